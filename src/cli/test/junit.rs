//! The report as JUnit XML, which graders and build servers read. Each family of scenes is a test.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::report::described;
use crate::checking::suite::{Report, Tally};

type Xml = Writer<Vec<u8>>;

pub(super) fn of_report(report: &Report) -> Vec<u8> {
    let (name, has_failed) = (format!("gjk-lab.{}d", report.suite.dimension.m()), |it: &Tally| {
        it.failed + it.skipped > 0
    });
    let counts =
        [report.families.len(), report.families.iter().filter(|it| has_failed(it)).count(), 0];
    document(&name, counts, report.score(), |xml| {
        for tally in &report.families {
            let case = xml
                .create_element("testcase")
                .with_attributes([("classname", &*name), ("name", tally.name)]);
            if !has_failed(tally) {
                case.write_empty()?;
                continue;
            }
            let failures = report.failures.iter().filter(|it| it.families.contains(&tally.name));
            let text: Vec<String> = failures.map(|it| described(it, true)).collect();
            case.write_inner_content(|xml| {
                problem(xml, "failure", &tally.result(), &text.join("\n\n"))
            })?;
        }
        xml.create_element("system-out").write_text_content(BytesText::new(&report.summary()))?;
        Ok(())
    })
}

/// For a program that could not be tested.
pub(super) fn of_error(message: &str) -> Vec<u8> {
    document("gjk-lab", [1, 0, 1], 0.0, |xml| {
        let case = xml
            .create_element("testcase")
            .with_attributes([("classname", "gjk-lab"), ("name", "start")]);
        case.write_inner_content(|xml| problem(xml, "error", message, message)).map(drop)
    })
}

fn problem(xml: &mut Xml, element: &str, message: &str, text: &str) -> io::Result<()> {
    // XML cannot hold these at all, and a program may print anything.
    let allowed = |text: &str| {
        text.replace(
            |c: char| c.is_control() && c != '\n' || matches!(c, '\u{FFFE}' | '\u{FFFF}'),
            "",
        )
    };
    let element = xml.create_element(element).with_attribute(("message", &*allowed(message)));
    element.write_text_content(BytesText::new(&allowed(text))).map(drop)
}

/// `counts` are those of the tests, the failures and the errors.
fn document(
    name: &str,
    counts: [usize; 3],
    score: f64,
    cases: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> Vec<u8> {
    let (mut xml, counts) =
        (Writer::new_with_indent(Vec::new(), b' ', 2), counts.map(|it| it.to_string()));
    let attributes =
        [("name", name), ("tests", &counts[0]), ("failures", &counts[1]), ("errors", &counts[2])];
    let suite = |xml: &mut Xml| {
        xml.create_element("properties").write_inner_content(|xml| {
            let property = [("name", "score"), ("value", &*score.to_string())];
            xml.create_element("property").with_attributes(property).write_empty().map(drop)
        })?;
        cases(xml)
    };
    let written =
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))).and_then(|()| {
            let all = xml.create_element("testsuites").with_attributes(attributes);
            all.write_inner_content(|xml| {
                xml.create_element("testsuite")
                    .with_attributes(attributes)
                    .write_inner_content(suite)
                    .map(drop)
            })
            .map(drop)
        });
    written.expect("writing to memory cannot fail");
    xml.into_inner()
}

//! The files of a homework set: a one-page worksheet for each student, a worked key, and tables.

mod tables;

pub(crate) use tables::marks;

use super::{Content, Document, Section, each_page, worksheet};
use crate::export::pdf::Binder;
use crate::export::{AnyLayer, ExportError, LayerChoice, Progress, report};
use crate::figure::Theme;
use crate::lesson::link::Link;
use crate::lesson::practice::homework::{Set, Sheet, key};
use crate::lesson::practice::table::listed;
use crate::scene::{Layer, Scene};
use crate::text::{excerpt, missing_letters, tr};

/// A longer name is cut, so that its sheet stays one page.
const LONGEST_NAME: usize = 120;

pub(crate) struct Homework {
    /// Each with its path in the set's folder. The key comes first.
    pub(crate) files: Vec<(String, Vec<u8>)>,
    /// What the user should be told about them.
    pub(crate) notes: Vec<String>,
}

impl Homework {
    pub(crate) const KEY: &str = "key.csv";
    pub(crate) const ANSWERS: &str = "answers.csv";
    pub(crate) const SHEETS: &str = "sheets.pdf";
    pub(crate) const WORKED_KEY: &str = "key.pdf";
}

/// `answers` is the table of answers that the folder has already, which may have been filled in.
pub(crate) fn homework(
    set: &Set,
    answers: Option<&[u8]>,
    progress: Progress<'_>,
) -> Result<Homework, ExportError> {
    let title = |key: &str| tr!(key, method = set.task.title(), seed = set.seed);
    let (title, key_title) = (title("homework.title"), title("homework.key_title"));
    let (mut sheets, mut keys) = (Binder::new(), Binder::new());
    let (mut rows, mut own_files) = (Vec::new(), Vec::new());
    for problem in set.problems() {
        let (sheet, scene) = problem.map_err(ExportError::Refused)?;
        let fragment = Link::Scene(Box::new(scene.clone())).write().unwrap_or_default();
        let (link, file) = (set.address.clone() + &fragment, file_name(sheet));
        let [task, mut worked] = pages(set, sheet, &scene, [&title, &key_title])?;
        // Without an address, a PDF has nothing to open the problem in.
        worked.link =
            (!set.address.is_empty()).then(|| [tr!("homework.open").into(), link.clone()]);
        bind(&worked, &mut [&mut keys])?;
        rows.push(key::row(set, sheet, &scene, &file, &link).map_err(ExportError::Refused)?);
        if !sheet.has_left {
            let mut own = Binder::new();
            bind(&task, &mut [&mut sheets, &mut own])?;
            own_files.push((file, own.finish(&scene.title)));
        }
        report(progress, rows.len(), set.sheets.len(), keys.bytes())?;
    }
    let mut notes = Vec::from_iter(unprinted(set));
    let mut files = vec![(Homework::KEY.to_owned(), tables::key(set, rows)?)];
    files.extend(
        tables::answers(set, answers, &mut notes)?.map(|it| (Homework::ANSWERS.to_owned(), it)),
    );
    files.push((Homework::SHEETS.to_owned(), sheets.finish(&title)));
    files.push((Homework::WORKED_KEY.to_owned(), keys.finish(&key_title)));
    files.extend(own_files);
    Ok(Homework { files, notes })
}

fn bind(document: &Document, binders: &mut [&mut Binder]) -> Result<(), ExportError> {
    each_page(document, |page, _, _| {
        binders.iter_mut().for_each(|binder| binder.add(page));
        Ok(())
    })
}

/// A student's sheet, and its page of the key.
fn pages(
    set: &Set,
    sheet: &Sheet,
    scene: &Scene,
    titles: [&str; 2],
) -> Result<[Document; 2], ExportError> {
    let Document { sections, answers, .. } = worksheet(scene)?;
    let loose = |title: &str, heading: String, sections: Vec<Section>, last: Option<Content>| {
        let items = sections.into_iter().flat_map(|section| section.items).chain(last).collect();
        let page = Section { heading: Some(heading), new_page: true, items };
        Document { is_booklet: false, ..Document::new(title, vec![page], Vec::new()) }
    };
    let who = printed(sheet);
    let heading = match &*who {
        "" => tr!("homework.heading_unnamed", sheet = scene.title),
        _ => tr!("homework.heading", sheet = scene.title, who = who),
    };
    let hand_in = [
        tr!(&format!("homework.hand_in.{}", set.task.name())).to_owned(),
        match &*sheet.student.id {
            "" => tr!("homework.hand_in.number", id = set.id_of(sheet)),
            _ => tr!("homework.hand_in.id").to_owned(),
        },
    ];
    let task = loose(titles[0], heading, sections, Some(Content::Task(hand_in.concat())));
    // K would tell at a glance whether the shapes overlap.
    let mut layers = LayerChoice::shapes_only();
    layers.set(AnyLayer::OfScene(Layer::Coordinates), true);
    let key = if sheet.has_left { "homework.key_heading_left" } else { "homework.key_heading" };
    let key = tr!(key, number = sheet.number);
    let heading =
        if who.is_empty() { key } else { tr!("homework.heading", sheet = key, who = who) };
    Ok([task.styled(Theme::default(), layers), loose(titles[1], heading, answers, None)])
}

fn is_printable(text: &str) -> bool {
    missing_letters(text).is_empty()
}

/// The student's name and ID, as far as the fonts have their letters.
fn printed(sheet: &Sheet) -> String {
    let mut student = sheet.student.clone();
    for text in [&mut student.name, &mut student.id] {
        *text = match is_printable(text) {
            true => text.chars().take(LONGEST_NAME).collect(),
            false => String::new(),
        };
    }
    student.label()
}

fn unprinted(set: &Set) -> Option<String> {
    let rows = set.enrolled().filter(|sheet| !is_printable(&sheet.student.label())).map(|sheet| {
        let (line, name) =
            (sheet.student.line.unwrap_or(sheet.number), excerpt(&sheet.student.label()));
        tr!("homework.no_font_row", line = line, name = name, sheet = sheet.number)
    });
    Some(listed(rows))
        .filter(|rows| !rows.is_empty())
        .map(|rows| tr!("homework.no_font", rows = rows))
}

/// Its number makes it unlike any other, and the rest is safe on every system.
fn file_name(sheet: &Sheet) -> String {
    let who = if sheet.student.id.is_empty() { &sheet.student.name } else { &sheet.student.id };
    let who: String = who.chars().take(40).collect();
    let words =
        who.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    format!(
        "students/{:03}{}.pdf",
        sheet.number,
        words.flat_map(|word| ["-", word]).collect::<String>()
    )
}

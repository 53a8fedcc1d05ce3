//! A lesson as a handout.

use super::{Content, Document, Section, tools};
use crate::export::{ExportError, Panes, Progress, report};
use crate::figure::Staging;
use crate::lesson::{Lesson, Page, Reading, Setting, Task, built_in};
use crate::methods::Runner;
use crate::scene::{Frame, Layers, Scene};
use crate::text::markup::{starts_with_list, with_addresses};
use crate::text::tr;

/// A page with up to this many steps shows every one of them.
const MAX_STEPS: usize = 12;

/// Every page with its figure and its task, and at the end the answers.
pub(crate) fn handout(lesson: &Lesson, progress: Progress<'_>) -> Result<Document, ExportError> {
    let mut runner = Runner::default();
    let section =
        |heading: String, items| Section { heading: Some(heading), new_page: false, items };
    let (mut sections, mut answers, mut printed) = (Vec::new(), Vec::new(), Vec::new());
    for (page, number) in lesson.pages.iter().zip(1..) {
        // The share stays at 0 until pages are drawn, but the work can be cancelled.
        report(progress, 0, 1, 0)?;
        let heading = tr!("course.numbered", number = number, title = page.title.get());
        sections.push(section(heading, items(page, &mut runner, &mut printed)));
        if let Some(task) = &page.task {
            answers.extend(answer(page, task, number, &mut runner));
        }
    }
    for item in sections.iter_mut().flat_map(|section| &mut section.items).chain(&mut answers) {
        if let Content::Prose(text) | Content::Caption(text) | Content::Task(text) = item {
            *text = with_addresses(text);
        }
    }
    let answers =
        (!answers.is_empty()).then(|| section(tr!("course.handout.answers").into(), answers));
    Ok(Document::new(lesson.title.get(), sections, answers.into_iter().collect()))
}

/// The handouts of all the built-in lessons, one after the other, with all the answers at the end.
pub(crate) fn whole_course(progress: Progress<'_>) -> Result<Document, ExportError> {
    let mut all = Document::new(tr!("course.handout.whole"), Vec::new(), Vec::new());
    for lesson in built_in::all().iter() {
        let (title, Document { sections, answers, .. }) =
            (lesson.numbered_title(), handout(lesson, progress)?);
        all.sections.push(Section {
            heading: Some(title.to_uppercase()),
            new_page: !all.sections.is_empty(),
            items: Vec::new(),
        });
        all.sections.extend(sections);
        let heading = Some(tr!("course.handout.answers_of", lesson = title));
        all.answers.extend(
            answers.into_iter().map(|section| Section { heading: heading.clone(), ..section }),
        );
    }
    Ok(all)
}

/// What there is to say about a task's solution, and its figure if that is not the question's.
fn answer(page: &Page, task: &Task, number: usize, runner: &mut Runner) -> Vec<Content> {
    let mut solved = page.solved(1.0);
    let (done, last) = page.read_as(&solved, runner, |reading| {
        (
            reading.prose(task.done.get()).join("\n\n"),
            page.frames(&reading.frame.run.timeline).pop().filter(|_| task.question.is_none()),
        )
    });
    solved.scene.view.frame = last.unwrap_or(solved.scene.view.frame);
    // A title is plain text.
    let title = page.title.get().replace(['$', '*'], "");
    let lead = tr!("course.handout.answer", number = number, title = title);
    let Setting { scene, staging } = solved;
    let figure = Content::Figure { scene, panes: Panes::Both.within(staging), staging };
    let is_new = task.question.is_none() || page.answer_figure().is_some();
    [Content::Prose(lead), Content::Prose(done)]
        .into_iter()
        .chain(is_new.then_some(figure))
        .collect()
}

/// `lead` and then `text`, on one line unless `text` is a list.
fn after(lead: &str, text: &str) -> String {
    [lead, if starts_with_list(text) { "\n\n" } else { " " }, text].concat()
}

/// `printed` has the figures of the pages before.
fn items(page: &Page, runner: &mut Runner, printed: &mut Vec<Printed>) -> Vec<Content> {
    page.read_as(&page.setting, runner, |reading| {
        let run = reading.frame.run;
        // A page's text is written to be read at its first step, and leads on to the last.
        let frames = page.frames(&run.timeline);
        let is_whole = page.caption && frames.len() <= MAX_STEPS;
        let ends = [tr!("export.first_step"), tr!("export.last_step")]
            .map(|it| Some(it).filter(|_| !is_whole && frames.len() > 1));
        let mut items = step(page, reading, frames[0], ends[0], printed, true);
        items.extend(reading.prose(page.text.get()).into_iter().map(Content::Prose));
        for (n, tex) in page.formulas.iter().enumerate() {
            let number = page.equation.as_ref().filter(|_| n == 0);
            let number =
                number.map(|number| format!(r"\qquad \text{{({})}}", number.replace('–', "--")));
            items.push(Content::Formula(reading.formula(tex) + &number.unwrap_or_default()));
        }
        for &frame in &frames[if is_whole { 1 } else { (frames.len() - 1).max(1) }..] {
            items.extend(step(page, reading, frame, ends[1], printed, false));
        }
        let last = run.at(frames[frames.len() - 1], page.setting.scene.view.layers);
        items.extend(page.tools.iter().flat_map(|&tool| tools::printed(tool, &last)));
        items.extend(
            page.more.iter().flat_map(|more| reading.prose(more.get())).map(Content::Prose),
        );
        let choices = page.question().into_iter().flat_map(|it| &it.choices);
        let choices: String = choices.map(|words| format!("\n\n- {}", words.get())).collect();
        let ask = page
            .task
            .as_ref()
            .map(|task| reading.prose(&[task.ask.get(), &choices].concat()).join("\n\n"));
        items.extend(ask.map(|ask| Content::Task(after(tr!("course.handout.task"), &ask))));
        items
    })
}

/// A figure of a handout, by all that it depends on.
type Printed = (Scene, Staging);

/// The figure at `frame`, with `which` step that is and its caption. Unless it `opens` its page, a
/// figure that is `printed` already is left out, and with it a caption that is not the page's own.
fn step(
    page: &Page,
    reading: &Reading<'_>,
    frame: Frame,
    which: Option<&str>,
    printed: &mut Vec<Printed>,
    opens: bool,
) -> Vec<Content> {
    let (mut scene, staging) = (page.setting.scene.clone(), page.setting.staging);
    scene.view.frame = frame;
    let shown = reading.frame.run.at(frame, scene.view.layers);
    let caption = page.caption.then(|| page.caption_of(&shown, reading).prose);
    // Another layer or two does not make another figure.
    let mut plain = (scene.clone(), staging);
    plain.0.view.layers = Layers::default();
    if !opens && printed.contains(&plain) {
        return caption
            .filter(|_| page.sentence(frame).is_some())
            .map(Content::Prose)
            .into_iter()
            .collect();
    }
    printed.push(plain);
    let words: Vec<&str> = which.into_iter().chain(caption.as_deref()).collect();
    let mut items = vec![Content::Figure { scene, panes: Panes::Both.within(staging), staging }];
    items.extend((!words.is_empty()).then(|| Content::Caption(words.join(" "))));
    items
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::scene::StepName;
    use crate::text::{Ink, Type};

    #[test]
    fn a_page_has_its_text_after_its_first_step_and_no_later_step_is_printed_twice() {
        let document =
            handout(&built_in::load("loop").unwrap(), &|_| ControlFlow::Continue(())).unwrap();
        let frames = |page: usize| -> Vec<Option<Frame>> {
            let frame = |item: &Content| match item {
                Content::Figure { scene, .. } => Some(Some(scene.view.frame)),
                Content::Prose(_) => Some(None),
                _ => None,
            };
            document.sections[page - 1].items.iter().filter_map(frame).collect()
        };
        assert_eq!(frames(1), [Some(Frame::START), None, None, None]);
        let [direction, support, subtract, test] =
            ["direction N", "support N", "subtract N", "test N"]
                .map(|it| Some(StepName(it).first()));
        let [mut second, mut third] = [frames(2), frames(3)];
        second.dedup();
        third.dedup();
        assert_eq!(second[..5], [direction, None, support, subtract, test]);
        assert_eq!(third, [direction, None]);
    }

    #[test]
    fn a_page_that_has_a_table_prints_it() {
        for (name, id, rows) in [
            ("simplex", "johnson-test", 8),
            ("unions", "closest-parts", 2),
            ("radii", "robot-arm", 2),
        ] {
            let lesson = built_in::load(name).unwrap();
            let document = handout(&lesson, &|_| ControlFlow::Continue(())).unwrap();
            let items = &document.sections[lesson.page_named(id).unwrap()].items;
            assert!(
                items.iter().any(|it| matches!(it, Content::Table(all) if all.len() == rows)),
                "{name}"
            );
        }
    }

    #[test]
    fn every_handout_has_its_pages_its_answers_and_sound_tex() {
        let style = Type::new(14.0, Ink::Text);
        for lesson in built_in::all().iter() {
            let document = handout(lesson, &|_| ControlFlow::Continue(())).unwrap();
            assert_eq!([document.sections.len(), document.answers.len()], [lesson.pages.len(), 1]);
            for item in document.all_sections().flat_map(|section| &section.items) {
                match item {
                    Content::Prose(text) | Content::Caption(text) | Content::Task(text) => {
                        assert!(!style.prose(text).faulty, "{text}")
                    }
                    Content::Formula(tex) => assert!(!style.formula(tex).faulty, "{tex}"),
                    Content::Figure { .. } | Content::Table(_) => {}
                }
            }
        }
    }
}

//! A lesson as a handout.

use super::{Content, Document, Section};

use crate::export::Panes;

use crate::lesson::{Lesson, Page, Reading};

use crate::text::tr;

/// Every page with its figure and its task, and at the end the answers.
pub(crate) fn handout(lesson: &Lesson) -> Document {
    let section =
        |heading: String, items| Section { heading: Some(heading), new_page: false, items };
    let (mut sections, mut answers) = (Vec::new(), Vec::new());
    for (page, number) in lesson.pages.iter().zip(1..) {
        let heading = tr!("course.numbered", number = number, title = page.title.get());
        sections.push(section(heading, items(page)));
        if let Some(task) = &page.task {
            let done = page.read(1.0, |reading| reading.prose(task.done.get()));
            let answer = tr!("course.numbered", number = number, title = done.join(" "));
            answers.push(Content::Prose(answer));
        }
    }
    if !answers.is_empty() {
        sections.push(section(tr!("course.handout.answers").into(), answers));
    }
    Document { title: lesson.title.get().to_owned(), sections }
}

fn items(page: &Page) -> Vec<Content> {
    page.read(0.0, |reading| {
        let mut items = vec![figure(page, reading)];
        items.extend(reading.prose(page.text.get()).into_iter().map(Content::Prose));
        for (n, tex) in page.formulas.iter().enumerate() {
            let number = page.equation.as_ref().filter(|_| n == 0);
            let number =
                number.map(|number| format!(r"\qquad \text{{({})}}", number.replace('–', "--")));
            items.push(Content::Formula(reading.formula(tex) + &number.unwrap_or_default()));
        }
        let ask = page.task.as_ref().map(|task| reading.prose(task.ask.get()).join(" "));
        items.extend(ask.map(|ask| Content::Prose(tr!("course.handout.task", ask = ask))));
        items
    })
}

/// The page's last step.
fn figure(page: &Page, reading: &Reading<'_>) -> Content {
    let (mut scene, staging) = (page.setting.scene.clone(), page.setting.staging);
    scene.view.frame =
        page.frames(&reading.analysis.timeline).last().copied().unwrap_or(scene.view.frame);
    Content::Figure { scene, panes: Panes::Both.within(staging), staging }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::built_in;
    use crate::text::{Ink, Type};

    #[test]
    fn every_handout_has_its_pages_its_answers_and_sound_tex() {
        let style = Type::new(14.0, Ink::Text);
        for lesson in built_in::all().iter() {
            let document = handout(lesson);
            assert_eq!(document.sections.len(), lesson.pages.len() + 1);
            for item in document.sections.iter().flat_map(|section| &section.items) {
                match item {
                    Content::Prose(text) => assert!(!style.prose(text).faulty, "{text}"),
                    Content::Formula(tex) => assert!(!style.formula(tex).faulty, "{tex}"),
                    Content::Figure { .. } | Content::Table(_) => {}
                }
            }
        }
    }
}

//! What is on the screen as plain text, for a screen reader.

use crate::app::model::{Model, TaskState};
use crate::export::spoken;
use crate::lesson::{Page, Reading};

/// The lesson's page and the caption, either of which may be empty. They are read out apart, so that
/// a step does not repeat the page.
pub(super) fn words(model: &Model) -> [String; 2] {
    let run = model.run();
    let page = model.page(&run);
    let caption = match &page {
        Some((page, _)) if !page.caption && model.live().is_none() => String::new(),
        _ => spoken(&model.caption().prose),
    };
    let solved = model.task_state().is_some_and(TaskState::meets_goal);
    let page = page.map(|(page, reading)| whole(page, &reading, solved));
    let program = model.live().into_iter().flat_map(|live| live.words()).map(|line| spoken(&line));
    [page.into_iter().chain(program).collect::<Vec<_>>().join("\n"), caption]
}

/// The title, the text, the formulas and the task, a line each.
fn whole(page: &Page, reading: &Reading<'_>, solved: bool) -> String {
    let mut prose = reading.prose(page.text.get());
    prose.extend(page.formulas.iter().map(|tex| format!("${}$", reading.formula(tex))));
    if let Some(task) = &page.task {
        let words = if solved { &task.done } else { &task.ask };
        prose.extend(reading.prose(words.get()));
        let choices =
            task.question.iter().flat_map(|question| &question.choices).filter(|_| !solved);
        prose.extend(choices.flat_map(|choice| reading.prose(choice.get())));
    }
    let lines = prose.iter().map(|markup| format!("\n{}", spoken(markup)));
    page.title.get().to_owned() + &lines.collect::<String>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_read_as_their_characters() {
        assert_eq!(spoken(r"Look along $\cEta{\eta} = -v_0$ next."), "Look along η=−v0 next.");
    }

    #[test]
    fn a_lesson_page_is_read_with_its_values_and_its_task() {
        let mut driver = crate::app::tests::Driver::new();
        let [page, caption] = words(driver.model());
        assert!(page.is_empty() && !caption.is_empty());

        driver.follow_to_page("loop", "direction");
        let [page, caption] = words(driver.model());
        assert!(page.contains("From v0=(−4,7)"), "{page}");
        assert!(caption.contains("η=(4,−7)"), "{caption}");

        driver.follow_to_page("loop", "next-support");
        let [page, caption] = words(driver.model());
        assert!(page.contains("starts from v1=(−4,0)") && caption.is_empty(), "{page}");
    }
}

//! `gjk-lab watch`, with the starter run by a real Python. `.ci/run` has that, and runs these.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers};
use glam::DVec3;

use crate::app::model::LiveCommand;
use crate::app::tests::Driver;
use crate::app::{Launch, Watched};
use crate::checking::replay::STEP;
use crate::checking::starter::{self, LANGUAGES, Task};
use crate::checking::suite::Part;
use crate::figure::Pane;
use crate::platform::Folder;

const RIGHT: &str = "Your program is right on these shapes";

fn python(task: Task, solution: bool) -> String {
    starter::text(&LANGUAGES[0], task, solution)
}

fn watching(file: &Path, text: &str) -> Driver {
    std::fs::write(file, text).unwrap();
    let command = vec!["python3".into(), file.into(), "2".into()];
    Driver::launch(Launch { watched: Some(Watched::new(command, None)), ..Launch::default() })
}

/// Until a screen reader would be told `line`.
fn wait_for(driver: &mut Driver, line: &str) {
    let words =
        |driver: &Driver| driver.model().live().unwrap().words().join("\n").replace('*', "");
    let began = Instant::now();
    while !words(driver).contains(line) {
        assert!(began.elapsed() < Duration::from_secs(90), "no `{line}` in\n{}", words(driver));
        std::thread::sleep(Duration::from_millis(20));
        driver.frame(0.05, Vec::new());
    }
}

#[test]
#[ignore = "it needs Python"]
fn a_watched_program_is_run_again_when_it_is_saved_and_when_the_shapes_move() {
    let folder = Folder::new("watch");
    let (file, solution) = (folder.0.join("gjk.py"), python(Task::Distance, true));
    let mut driver = watching(&file, &python(Task::Distance, false));
    wait_for(&mut driver, "Next: write support()");

    std::fs::write(
        &file,
        solution.replace(
            "t = -dot(a, ab) / dot(ab, ab)\n        if",
            "t = dot(a, ab) / dot(ab, ab)\n        if",
        ),
    )
    .unwrap();
    wait_for(&mut driver, "closest of a segment: a step is wrong");
    driver.app.apply(LiveCommand::ShowFailure(Part::Segment));
    wait_for(&mut driver, "Step 2 is wrong");
    assert_eq!(driver.shown_frame(), STEP.at(2));
    assert!(driver.model().caption().prose.contains("The segment test went wrong"));
    driver.press_with(Modifiers::COMMAND, Key::Z);

    std::fs::write(&file, &solution).unwrap();
    wait_for(&mut driver, "The loop stops in hard cases: works");
    let distance =
        |driver: &Driver| driver.model().live().unwrap().current.trial().unwrap().run.claim();
    let before = distance(&driver);
    let [from, to] = [3.5, 5.5].map(|x| driver.at(Pane::World, DVec3::new(x, -1.5, 0.0)));
    driver.drag(from, to);
    while distance(&driver) == before {
        driver.frame(0.01, Vec::new());
    }
    wait_for(&mut driver, RIGHT);

    std::fs::write(&file, solution.replace("def closest", "def def closest")).unwrap();
    wait_for(&mut driver, "Your program has an error\nOld picture");
    std::fs::write(
        &file,
        solution.replace("    a, edges =", "    while True: print('again')\n    a, edges ="),
    )
    .unwrap();
    wait_for(&mut driver, "does not stop");
    std::fs::write(&file, &solution).unwrap();
    wait_for(&mut driver, RIGHT);
}

#[test]
#[ignore = "it needs Python"]
fn a_watched_program_solves_every_task_for_code_only_once_it_is_written() {
    let (folder, mut tasks) = (Folder::new("watch-lessons"), 0);
    let file = folder.0.join("gjk.py");
    for lesson in crate::lesson::built_in::all().iter() {
        for (index, task) in
            lesson.pages.iter().enumerate().filter_map(|(i, page)| Some((i, page.code_task()?)))
        {
            let mut driver = watching(&file, &python(task.program, false));
            driver.open_lesson_page(lesson.name.unwrap(), index);
            wait_for(&mut driver, "left to write");
            assert!(!driver.model().course.is_done(lesson, &lesson.pages[index]));
            std::fs::write(&file, python(task.program, true)).unwrap();
            wait_for(&mut driver, RIGHT);
            if task.part.is_suite() {
                driver.choose("Run the tests");
            }
            wait_for(&mut driver, &format!("{}: works", task.part.title().replace('*', "")));
            assert!(driver.model().course.is_done(lesson, &lesson.pages[index]));
            tasks += 1;
        }
    }
    assert!(tasks >= 13);
}

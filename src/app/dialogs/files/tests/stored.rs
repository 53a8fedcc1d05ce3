//! Settings and progress: damaged, shared between copies, and from an earlier release.

use super::*;
use crate::app::model::files::DraftId;
use crate::app::model::{CourseCommand, Settings};
use crate::lesson::built_in;

impl Driver {
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.model().settings;
        change(&mut settings);
        self.app.apply(Command::Settings(settings));
        self.rest();
    }

    fn pages_done(&self, name: &str) -> usize {
        let lesson = built_in::load(name).unwrap();
        lesson.pages.iter().filter(|page| self.model().course.is_done(&lesson, page)).count()
    }
}

/// The titles in one of a lesson's lists in the progress file.
fn listed(progress: &str, lesson: &str, list: &str) -> usize {
    progress.parse::<toml_edit::DocumentMut>().unwrap()["lessons"][lesson][list]
        .as_array()
        .unwrap()
        .len()
}

fn copy_home_of_first_release() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/home-0.1");
    for file in fs::read_dir(home).unwrap().map(Result::unwrap) {
        storage::store(file.file_name().to_str().unwrap(), &fs::read(file.path()).unwrap())
            .unwrap();
    }
}

#[test]
fn what_the_first_release_stored_opens_whole() {
    copy_home_of_first_release();
    let folder = Folder::new("first-release");
    let recent = [folder.file("b.toml", BOXES), folder.file("a.toml", BOXES)];
    let list = format!("{}\n{}", recent[0].display(), recent[1].display());
    storage::store("recent.txt", list.as_bytes()).unwrap();
    let progress = storage::text("progress.toml");

    let mut driver = Driver::new();
    let Settings { theme, text_size, reduced_motion, language, .. } = driver.model().settings;
    assert!(theme.dark && theme.colour_blind && reduced_motion && language.is_some());
    assert_eq!((text_size, crate::app::model::files::recent_files()), (1.15, recent.to_vec()));
    for name in built_in::all().iter().filter_map(|lesson| lesson.name) {
        if progress.contains(&format!("[lessons.{name}]")) {
            assert_eq!(driver.pages_done(name), listed(&progress, name, "read"), "{name}");
        }
    }
    let labels: Vec<_> = driver.model().drafts().into_iter().map(|draft| draft.label).collect();
    assert_eq!(labels, ["homework.toml", "Two boxes", "Every key of format 1"]);
    for draft in driver.model().drafts() {
        let DraftId::Stored(name) = &draft.id else { panic!("nothing has been edited") };
        let scene = crate::methods::parse(&storage::text(name)).unwrap();
        driver.app.apply(FileCommand::Restore(draft.id));
        driver.finish_work();
        assert_eq!(
            (&driver.scene().bodies, &driver.scene().motion),
            (&scene.bodies, &scene.motion)
        );
    }
    driver.app.apply(FileCommand::AskForAddress);
    driver.rest();
    assert!(driver.says("https://example.org/lab/"));
    assert_eq!(storage::text("progress.toml"), progress);
    driver.app.apply(CourseCommand::Toggle);
    let lesson = driver.model().mode.page().unwrap();
    assert_eq!(lesson.lesson.name, Some("support"));
    assert!(lesson.index > 0 && driver.model().messages.notices.is_empty());
}

#[test]
fn a_bad_line_costs_only_itself_and_the_original_is_set_aside() {
    let bad_lines: [&[u8]; 6] =
        [b"oops", b"x = [1,", b"y = \"open", b"\xFF\xFE = 1", b"\0\0\0", b"format = 1"];
    for (bad, number) in bad_lines.into_iter().zip(1..) {
        copy_home_of_first_release();
        let whole = storage::text("progress.toml");
        let damaged = ["settings.toml", "progress.toml"].map(|file| {
            let text = storage::text(file);
            let (first, rest) = text.split_at(text.find('\n').unwrap() + 1);
            let bytes = [first.as_bytes(), bad, b"\n", rest.as_bytes()].concat();
            storage::store(file, &bytes).unwrap();
            (format!("damaged-{number}-{file}"), bytes)
        });
        let mut driver = Driver::new();
        assert!(driver.model().settings.theme.dark && driver.model().settings.reduced_motion);
        assert_eq!(storage::text("progress.toml"), whole);
        for (copy, bytes) in damaged {
            assert!(driver.take_notice().contains(&copy));
            assert_eq!(storage::load(&copy), Ok(Some(bytes)));
        }
        assert!(Driver::new().model().messages.notices.is_empty());
    }
}

#[test]
fn a_file_is_left_alone_if_it_is_newer_or_cannot_be_set_aside() {
    for (text, full, words) in
        [("format = 2\ndark = true", false, "newer"), ("dark = true\n?", true, "No space")]
    {
        storage::store("settings.toml", text.as_bytes()).unwrap();
        fill_disk(full);
        let mut driver = Driver::new();
        driver.change_settings(|settings| settings.reduced_motion = true);
        driver.wait();
        assert!(driver.model().settings.theme.dark && driver.take_notice().contains(words));
        assert!(driver.model().messages.notices.is_empty());
        assert_eq!(storage::text("settings.toml"), text);
    }
}

#[test]
fn two_copies_keep_each_others_settings_and_the_comments() {
    storage::store("settings.toml", b"# Mine\ndark = false  # for the projector\nnew = 1\n")
        .unwrap();
    let (mut first, mut second) = (Driver::new(), Driver::new());
    first.change_settings(|settings| settings.theme.dark = true);
    second.change_settings(|settings| settings.reduced_motion = true);
    first.change_settings(|settings| settings.text_size = 1.15);
    let Settings { theme, text_size, reduced_motion, .. } = Driver::new().model().settings;
    assert!(theme.dark && reduced_motion && text_size == 1.15);
    let start = "# Mine\ndark = true  # for the projector\nnew = 1\n";
    assert!(storage::text("settings.toml").starts_with(start));
}

#[test]
fn progress_that_could_not_be_written_is_merged_later() {
    let (mut first, mut second) = (Driver::new(), Driver::new());
    fill_disk(true);
    first.open_lesson_page("support", 1);
    assert!(first.take_notice().contains("No space left"));
    fill_disk(false);
    second.open_lesson_page("support", 2);
    second.open_lesson_page("loop", 0);
    first.wait();
    first.open_lesson_page("support", 3);
    let progress = storage::text("progress.toml");
    assert_eq!([listed(&progress, "support", "read"), listed(&progress, "loop", "read")], [4, 1]);
}

#[test]
fn progress_that_is_saved_to_a_file_is_added_to_that_of_another_machine() {
    let folder = Folder::new("progress");
    let (file, tour) = (folder.0.join("mine.toml"), crate::lesson::built_in::load("tour").unwrap());
    let read =
        |driver: &Driver| [0, 1, 2].map(|n| driver.model().course.is_done(&tour, &tour.pages[n]));
    let mut driver = Driver::new();
    driver.open_lesson_page("tour", 1);
    driver.choose("Lessons");
    driver.choose("Save my progress to a file…");
    driver.name_file(&file);
    let saved = read(&driver);
    assert!(saved[0]);

    storage::remove("progress.toml");
    let mut other = Driver::new();
    other.open_lesson_page("hulls", 0);
    assert_eq!(read(&other), [false; 3]);
    other.drop_file(&file);
    assert_eq!(read(&Driver::new()), saved);
    assert!(
        storage::text("progress.toml").contains("hulls")
            && other.model().messages.notices.is_empty()
    );
}

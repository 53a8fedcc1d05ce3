use std::rc::Rc;

use egui::{Key, vec2};
use glam::DVec3;

use crate::app::Launch;
use crate::app::model::{Command, CourseCommand, Solution, TaskState};
use crate::app::tests::Driver;
use crate::figure::{Form, Handle, Pane, Subject, Symbol};
use crate::geometry::Dimension;
use crate::lesson::{Lesson, built_in};
use crate::platform::{FontSearch, find_chinese_font, storage};
use crate::scene::Side;
use crate::text::{Ink, Language, Type};

/// `page` is from 0, as it was in the first release.
fn on_page(name: &str, page: usize) -> Driver {
    let mut driver = Driver::new();
    driver.follow_to_page(name, page + 1);
    driver.rest();
    driver
}

fn every_page() -> Vec<(&'static str, usize)> {
    let pages = |lesson: &Rc<Lesson>| {
        let name = lesson.name.unwrap();
        (0..lesson.pages.len()).map(move |page| (name, page))
    };
    built_in::all().iter().flat_map(pages).collect()
}

/// Painting panics on a missing string, bad TeX or a missing glyph.
fn draw_every_page(language: Language, present: bool) {
    let mut driver =
        Driver::launch(Launch { language: Some(language), present, ..Launch::default() });
    assert_eq!(Language::current(), language);
    driver.reduce_motion();
    let mut overflowing = Vec::new();
    for (name, page) in every_page() {
        driver.open_lesson_page(name, page);
        for command in [Command::First, Command::Last, Command::Course(CourseCommand::ShowSolution)]
        {
            driver.app.apply(command);
            let overflow = egui::Id::new(super::OVERFLOW);
            driver.ctx.data_mut(|data| data.remove::<()>(overflow));
            driver.frame(0.01, Vec::new());
            if driver.ctx.data(|data| data.get_temp::<()>(overflow)).is_some() {
                overflowing.push((name, page));
            }
            for item in &driver.app.stage.picture.items {
                assert!(
                    !matches!(&item.form, Form::Text { block, .. } if block.faulty),
                    "{name} {page}"
                );
            }
        }
    }
    overflowing.dedup();
    assert_eq!(overflowing, []);
}

#[test]
fn every_page_fits() {
    draw_every_page(Language::English, false);
}

#[test]
fn every_page_fits_when_presenting() {
    draw_every_page(Language::English, true);
}

#[test]
#[ignore = "needs a Chinese font on the system"]
fn every_chinese_page_has_its_glyphs_and_fits() {
    assert_eq!(find_chinese_font(), FontSearch::Found, "install fonts-noto-cjk");
    draw_every_page(Language::Chinese, false);
    draw_every_page(Language::Chinese, true);
}

#[test]
#[ignore = "needs a Chinese font on the system"]
fn a_bold_chinese_term_is_found_in_the_glossary() {
    assert_eq!(find_chinese_font(), FontSearch::Found, "install fonts-noto-cjk");
    Language::Chinese.make_current();
    let block = Type::new(14.0, Ink::Text).prose("称为**支撑函数**。");
    let term = super::page::term_at(&block, egui::pos2(3.5 * 14.0, block.baseline - 4.0));
    assert_eq!(term.map(|term| term.name()), Some("支撑函数"));
    assert_eq!(block.to_string(), "称为支撑函数。");
    let broken = Type::new(14.0, Ink::Text).within(60.0).prose("称为**支撑函数**，它是一个数。");
    let last = broken.letters().find(|glyph| glyph.character == '函').unwrap().at;
    assert!(last.y > broken.baseline);
    let term = super::page::term_at(&broken, last + vec2(7.0, -4.0));
    assert_eq!(term.map(|term| term.name()), Some("支撑函数"));
}

#[test]
fn a_clicker_goes_to_the_end_of_each_route_and_back() {
    let mut driver = Driver::launch(Launch { present: true, ..Launch::default() });
    driver.reduce_motion();
    let mut shown = 0;
    for (_, places) in built_in::ROUTES {
        driver.app.apply(CourseCommand::Begin(places.start));
        let mut pages = every_page();
        pages.retain(|page| places.contains(&built_in::position(page.0).unwrap()));
        let presses = 6 * pages.len();
        for (key, expected) in
            [(Key::PageDown, pages.clone()), (Key::PageUp, pages.into_iter().rev().collect())]
        {
            let (mut visited, mut solved) = (Vec::new(), Vec::new());
            for _ in 0..presses {
                let open = driver.model().mode.page().unwrap();
                visited.push((open.lesson.name.unwrap(), open.index));
                solved.extend(visited.last().copied().filter(|_| open.solution == Solution::Shown));
                driver.press(key);
            }
            visited.dedup();
            solved.dedup();
            assert_eq!(visited, expected);
            shown += if key == Key::PageDown { solved.len() } else { 0 };
        }
    }
    let lessons = built_in::all();
    let tasks = lessons.iter().flat_map(|lesson| &lesson.pages).filter(|page| page.task.is_some());
    assert_eq!(shown, tasks.count());
}

#[test]
fn the_tour_ends_by_offering_the_routes() {
    let mut driver = Driver::new();
    driver.follow_to_page("tour", "where-next");
    driver.press(Key::ArrowRight);
    driver.rest();
    assert!(driver.says("Finish") && driver.says("I want to read the paper"));
    driver.choose("I want to write it");
    assert_eq!(driver.model().lesson_page(), Some(("by-hand", 0)));
}

#[test]
fn a_question_has_its_direction_drawn_and_then_its_answer() {
    let mut driver = Driver::new();
    driver.follow_to_page("tour", "support-points");
    driver.rest();
    assert_eq!([driver.labels("asked"), driver.labels("h")], [vec!["(−1,2)".to_owned()], vec![]]);
    driver.keys("2, 4\n");
    assert_eq!([driver.labels("asked"), driver.labels("h")], [vec![], vec!["h=6".to_owned()]]);
    driver.app.apply(CourseCommand::Reset);
    driver.rest();
    assert_eq!(driver.labels("h"), [""; 0]);
}

#[test]
fn a_view_that_has_not_turned_far_enough_is_told_so() {
    let mut driver = Driver::new();
    driver.follow_to_page("space", "looks-enclosed");
    driver.rest();
    assert_eq!(driver.model().task_state(), Some(TaskState::Open));
    driver.drag(egui::pos2(40.0, 120.0), egui::pos2(80.0, 120.0));
    assert_eq!(driver.model().task_state(), Some(TaskState::NotYet));
}

#[test]
fn a_task_solved_by_hand_is_remembered_and_one_shown_is_not() {
    let lesson = built_in::load("tour").unwrap();
    let index = lesson.page_named("origin-inside").unwrap();
    let done = || Driver::new().model().course.is_done(&lesson, &lesson.pages[index]);
    let mut driver = on_page("tour", index);
    driver.type_text("s");
    driver.rest();
    driver.rest();
    assert_eq!((driver.scene().distance().distance, done()), (0.0, false));
    driver.type_text("r");
    driver.rest();
    let from = driver.handle(Handle::Move(Subject::Part(Side::B, 0)));
    driver.drag(from, driver.at(Pane::World, DVec3::new(-1.0, 1.0, 0.0)));
    assert!(done());
    let mut later = Driver::new();
    later.choose("Lessons");
    later.choose("Continue: GJK in ten minutes");
    assert_eq!(later.model().lesson_page(), Some(("tour", index)));
}

#[test]
fn the_tour_is_offered_until_it_is_skipped_or_begun() {
    let start = || {
        let mut driver = Driver::new();
        driver.app.apply(CourseCommand::OfferTour);
        driver.rest();
        driver
    };
    start().choose("Skip");
    assert!(!start().model().offers_tour());
    storage::store("progress.toml", b"").unwrap();
    let mut driver = start();
    driver.choose("Start the tour");
    assert_eq!(driver.model().lesson_page(), Some(("tour", 0)));
    assert!(!start().model().offers_tour());
}

#[test]
fn spoilt_progress_is_started_afresh_and_newer_keys_are_kept() {
    for (saved, kept) in
        [("[[", ""), ("lessons = 3\nlast = 'gone'", ""), ("novelty = 1", "novelty")]
    {
        storage::store("progress.toml", saved.as_bytes()).unwrap();
        let mut driver = Driver::new();
        driver.type_text("l");
        assert_eq!(driver.model().lesson_page(), Some(("tour", 0)));
        assert!(storage::text("progress.toml").contains(kept));
    }
}

#[test]
fn the_sandbox_is_untouched_until_a_page_is_taken_there() {
    let mut driver = Driver::on("capsule");
    let own = driver.scene().bodies.clone();
    driver.open_lesson_page("space", 0);
    driver.rest();
    driver.type_text("l");
    assert_eq!((driver.model().dimension(), &driver.scene().bodies), (Dimension::Two, &own));
    driver.open_lesson_page("unions", 0);
    driver.rest();
    driver.choose("Sandbox");
    assert!(!driver.model().in_lesson() && driver.scene().body(Side::A).is_union());
    driver.app.apply(Command::Undo);
    assert_eq!(driver.scene().bodies, own);
    assert!(!driver.open_lesson_page("unions", 99));
}

#[test]
fn nothing_is_shown_before_it_is_taught() {
    let mut driver = Driver::new();
    for (name, page) in
        every_page().into_iter().filter(|page| page.0 != "tour").take_while(|page| page.0 != "loop")
    {
        driver.open_lesson_page(name, page);
        driver.frame(0.01, Vec::new());
        for item in &driver.app.stage.picture.items {
            assert!(item.id.role != "K" || name == "difference", "{name} {page}");
            assert!(
                !matches!(&item.form, Form::Text { block, .. } if block.to_string().starts_with('w'))
            );
        }
    }
}

/// The numbered points and parts that `text` has in their colours, such as "w1".
fn numbered_symbols(text: &str) -> Vec<String> {
    let coloured =
        text.split(r"\c").skip(1).filter_map(|rest| rest.split_once('{')?.1.split('}').next());
    let words = coloured.flat_map(str::split_whitespace);
    let is_numbered = |word: &&str| matches!(word.as_bytes(), [_, b'_', b'0'..=b'9']);
    words.filter(is_numbered).map(|word| word.replace('_', "")).collect()
}

#[test]
fn the_numbered_symbols_of_a_text_are_in_its_figure() {
    let (mut driver, mut missing, mut count) = (Driver::new(), Vec::new(), 0);
    driver.reduce_motion();
    for (name, index) in every_page() {
        let page = &built_in::load(name).unwrap().pages[index];
        let mut wanted: Vec<String> = page
            .sentences()
            .chain([&page.text])
            .flat_map(|it| numbered_symbols(it.get()))
            .collect();
        count += wanted.len();
        driver.open_lesson_page(name, index);
        let frames = driver.model().page_frames().unwrap().0.into_iter().map(Command::Goto);
        for command in frames.chain([CourseCommand::ShowSolution.into()]) {
            if wanted.is_empty() {
                break;
            }
            driver.app.apply(command);
            (0..2).for_each(|_| driver.frame(0.01, Vec::new()));
            for item in &driver.app.stage.picture.items {
                if let Form::Text { block, .. } = &item.form {
                    wanted.retain(|symbol| !block.to_string().contains(symbol));
                }
            }
        }
        missing.extend(wanted.iter().map(|symbol| format!("{name} {}: {symbol}", index + 1)));
    }
    assert!(missing.is_empty() && count > 100, "{count}: {missing:?}");
}

#[test]
fn a_symbol_lights_its_own_mark() {
    let driver = on_page("stopping", 0);
    for (tex, own, other) in [
        (r"\cW{w_3}", ("w", 3), ("w", 2)),
        (r"\cA{s}", ("support", 0), ("A", 0)),
        ("O", ("origin", 0), ("v", 0)),
    ] {
        let block = Type::new(16.0, Ink::Text).prose(&format!("the point ${tex}$"));
        let symbol = Symbol::all_in(&block).next().unwrap();
        assert_eq!(Symbol::at(&block, symbol.place.center()).as_ref(), Some(&symbol));
        let mut items = driver.app.stage.picture.items.clone();
        symbol.light(&mut items);
        let lit = |id| {
            items.iter().any(|item| (item.id.role, item.id.index) == id && item.opacity == 1.0)
        };
        assert_eq!([lit(own), lit(other)], [true, false], "{tex}");
    }
}

#[test]
fn an_author_may_put_any_figure_on_any_scene() {
    let manual = include_str!("../../../docs/lessons.md");
    let names = |heading: &str| -> Vec<&str> {
        let rows = manual.split(heading).nth(1).unwrap().split("###").next().unwrap().lines();
        let cells = rows.filter_map(|row| row.strip_prefix("| ")?.split('|').next());
        cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
    };
    let quoted = |name: &&str| format!("%{{{}}} ", name.replace('N', "3"));
    let text: String = names("### Quantities").iter().map(quoted).collect();
    let mut driver = Driver::new();
    for scene in ["'robot-arm'", "'containment'", "{ a.points = [[0, 0]], b.points = [[0, 0]] }"] {
        for figure in names("### Figures") {
            let source = format!(
                "format = 1\ntitle = '🙂'\n[[pages]]\ntitle = ''\ntext = '🙂 {text}'\nscene = {scene}\n\
                 figure = '{figure}'\npanes = 'both'\ncaption = true\nselect = 'b'\n\
                 tools = ['pairs', 'algorithm', 'simplex', 'bounds', 'johnson', 'tolerance', 'iterations']"
            );
            match Lesson::from_bytes(source.as_bytes()) {
                Ok(lesson) => driver.app.apply(CourseCommand::Open(Rc::new(lesson))),
                Err(error) => assert!(error.to_string().contains("plane only"), "{error}"),
            }
            for key in [Key::Home, Key::End] {
                driver.press(key);
                assert!(!driver.app.stage.picture.items.is_empty(), "{figure} on {scene}");
            }
        }
    }
}

#[test]
fn every_page_bears_dragging_whatever_it_offers() {
    let mut driver = Driver::new();
    for (name, page) in every_page() {
        driver.open_lesson_page(name, page);
        driver.frame(0.01, Vec::new());
        let targets = &driver.app.stage.picture.targets;
        let Some(target) = targets.iter().find(|it| !matches!(it.handle, Handle::Locked(_))) else {
            continue;
        };
        let (opening, from) = (driver.scene().clone(), target.places()[0]);
        driver.drag(from, from + vec2(30.0, -90.0));
        assert_ne!(driver.scene(), &opening, "{name} {page}");
        driver.type_text("r");
        assert_eq!(driver.scene().bodies, opening.bodies);
    }
}

#[test]
fn a_phone_has_room_for_the_figure_and_the_buttons() {
    for (size, next) in [(vec2(390.0, 760.0), "Next step"), (vec2(800.0, 380.0), "→")] {
        let mut driver = on_page("loop", 1);
        driver.size = size;
        driver.rest();
        let [world, _] = driver.app.stage.panes.unwrap();
        assert!(world.size().min_elem() > 150.0, "{world:?} on {size:?}");
        let place = |name: &str| driver.texts().into_iter().rfind(|text| text.0 == name).unwrap().1;
        assert!(place("Sandbox").right() + 12.0 < place("←").left(), "{size:?}");
        let before = driver.shown_frame();
        driver.choose(next);
        assert_eq!(driver.shown_frame(), driver.model().run().timeline.step(before, 1));
        assert_ne!(driver.shown_frame(), before);
        assert!(driver.texts().iter().all(|text| text.0 != "3D"));
    }
}

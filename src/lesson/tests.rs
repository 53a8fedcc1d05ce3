use glam::DVec3;

use super::quantity::Quantity;
use super::*;
use crate::methods::Runner;
use crate::scene::StepName;

fn each_page(mut check: impl FnMut(&str, &Page)) {
    for lesson in built_in::all().iter() {
        for page in &lesson.pages {
            check(&format!("{:?}, {}", lesson.name, page.title.original()), page);
        }
    }
}

/// A lesson whose one page has `keys` from line 5 on.
fn with(keys: &str) -> Result<Lesson, LessonError> {
    Lesson::from_bytes(
        format!("format = 1\ntitle = 'T'\n[[pages]]\ntitle = 'P'\n{keys}").as_bytes(),
    )
}

#[test]
fn the_course_has_whole_lessons_in_both_languages() {
    for (name, text) in built_in::FILES {
        let lesson =
            Lesson::from_bytes(text.as_bytes()).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!((4..=18).contains(&lesson.pages.len()), "{name}");
        assert!(lesson.pages.iter().any(|page| page.task.is_some()), "{name} asks nothing");
        let mut words = vec![&lesson.title];
        for page in &lesson.pages {
            words.extend([&page.title, &page.text]);
            words.extend(
                page.task.iter().flat_map(|task| [&task.ask, &task.done]).chain(&page.more),
            );
            words.extend(page.task.iter().flat_map(|task| &task.not_yet));
            words.extend(page.sentences());
            for question in page.question().into_iter() {
                words.extend(question.choices.iter().chain(&question.hint));
                words.extend(question.mistakes.iter().map(|mistake| &mistake.1));
            }
        }
        for Words([english, chinese]) in words {
            let placeholders = |text: &Option<String>| {
                let pieces = text.as_ref().unwrap().split("%{").skip(1);
                let mut names: Vec<_> =
                    pieces.map(|piece| piece.split('}').next().map(str::to_owned)).collect();
                names.sort();
                names
            };
            assert_eq!(placeholders(english), placeholders(chinese), "{english:?}");
        }
    }
}

#[test]
fn every_task_starts_unsolved_accepts_its_solution_and_refuses_its_wrong_attempts() {
    let doubts = |lesson: &std::rc::Rc<Lesson>| {
        let doubts = lesson.doubts(lesson.pages.len()).into_iter();
        doubts.map(|doubt| format!("{:?}, {doubt}", lesson.name)).collect::<Vec<_>>()
    };
    assert_eq!(built_in::all().iter().flat_map(doubts).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_task_says_what_may_change_and_has_a_wrong_attempt_that_only_its_goal_refuses() {
    let (mut tasks, mut questions) = (0, 0);
    each_page(|name, page| {
        if let Some(question) = page.question() {
            assert!(page.may_change == Some(Vec::new()), "{name}");
            assert!(question.hint.is_some() && !question.mistakes.is_empty(), "{name}");
            questions += 1;
        } else if page.has_goal() {
            assert!(page.may_change.is_some() && page.wrong_attempts().count() >= 2, "{name}");
            assert!(page.wrong_attempts().any(|it| page.allows(&page.setting, &it)), "{name}");
            assert!(page.task.as_ref().is_some_and(|task| task.not_yet.is_some()), "{name}");
            tasks += 1;
        }
    });
    assert!(tasks > 10 && questions >= tasks, "{tasks} and {questions}");
}

#[test]
fn every_page_of_the_first_release_is_found_by_its_number_and_by_its_title() {
    for line in include_str!("fixtures/course-0.1.tsv").lines() {
        let [name, number, title] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let lesson = built_in::load(name).unwrap();
        let by_title = lesson.pages.iter().position(|page| page.is_called(title));
        assert!(by_title.is_some() && by_title == lesson.page_named(number), "{line}");
    }
    for lesson in built_in::all().iter() {
        for (index, page) in lesson.pages.iter().enumerate() {
            assert!(
                page.key()
                    .chars()
                    .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-'),
                "{}",
                page.key()
            );
            assert_eq!(lesson.page_named(page.key()), Some(index));
        }
    }
    assert_eq!(built_in::ROUTES[3].1.end, built_in::all().len());
}

#[test]
fn the_tour_is_short_and_keeps_the_pages_that_links_and_progress_name() {
    let tour = built_in::load("tour").unwrap();
    let released = "collision-detection all-pairs convex-shapes minkowski-difference origin-inside \
                    support-points support-of-difference simplex closing-in when-to-stop ten-lines";
    for (index, id) in released.split_whitespace().enumerate() {
        assert_eq!(
            [id, &(index + 1).to_string()].map(|name| tour.page_named(name)),
            [Some(index); 2]
        );
    }
    let texts = tour.pages.iter().flat_map(|page| {
        let task = page.task.iter().flat_map(|task| [&task.ask, &task.done]);
        [&page.text].into_iter().chain(page.sentences()).chain(task)
    });
    let count: usize = texts.map(|words| words.get().split_whitespace().count()).sum();
    assert!((600..=750).contains(&count), "{count}");
}

#[test]
fn a_page_that_steps_has_a_caption_for_each_step() {
    each_page(|name, page| {
        let tempo = crate::methods::of_view(&page.setting.scene.view).tempo(page.steps[0].step);
        let is_film = tempo == crate::methods::Tempo::RealTime;
        assert!(page.caption || is_film || page.steps[0] == page.steps[1], "{name}");
    });
}

/// The page that had this number, from 1, in the first release.
fn former(lesson: &str, number: usize) -> Page {
    let lesson = built_in::load(lesson).unwrap();
    lesson.pages[lesson.page_named(&number.to_string()).unwrap()].clone()
}

/// Changes at random whatever a page lets a reader change.
fn random_attempt(page: &Page, rng: &mut fastrand::Rng) -> Setting {
    let mut setting = page.setting.clone();
    let scene = &mut setting.scene;
    let plane: DVec3 = scene.dimension.axes().iter().sum();
    for &property in page.may_change.iter().flatten() {
        // Half of them are on the grid, where the ties are.
        let point = DVec3::from([(); 3].map(|()| 14.0 * rng.f64() - 7.0)) * plane;
        let point = if rng.bool() { point.round() } else { point };
        match property {
            Property::Position(side) => scene.body_mut(side).placement.position += point,
            Property::Rotation(side) => scene.body_mut(side).placement.degrees.z = 30.0 * point.x,
            Property::Radius(side) => scene.body_mut(side).parts[0].radius = point.x.abs() / 2.0,
            Property::Setting(key, i) if point != DVec3::ZERO => {
                let old = scene.view.settings.get(key).cloned();
                let new =
                    old.unwrap_or(crate::scene::setting::Value::Point(point)).with_point(i, point);
                scene.view.settings.set(key, new);
            }
            _ => {}
        }
    }
    setting
}

/// Each claim is what a success text says, in other terms than the task's goal.
#[test]
fn a_success_text_is_true_of_whatever_is_accepted() {
    let (mut rng, mut runner) = (fastrand::Rng::with_seed(12), Runner::default());
    for (lesson, number, claims) in [
        ("radii", 3, &["core_d <= r_a + r_b"][..]),
        ("hulls", 4, &["outside > 0"]),
        ("simplex", 1, &["p.x < 2", "carriers = 1", "lambda1 > 1"]),
        ("simplex", 2, &["lambda2 = 0", "lambda3 = 0"]),
        ("stopping", 4, &["upper = 0"]),
        ("depth", 4, &["normal.x < normal.y", "normal.x + normal.y < 0"]),
    ] {
        let page = &former(lesson, number);
        assert!(page.accepts(&page.solved(1.0), &mut runner), "{lesson}/{number}");
        let task = format!(
            "text = ''\ntask = {{ ask = '', done = '', goal = {claims:?}, solution = {{}} }}"
        );
        let claim = with(&task).unwrap().pages.remove(0).task.unwrap();
        let attempts = (0..150).map(|_| random_attempt(page, &mut rng)).chain([page.solved(1.0)]);
        for setting in attempts {
            if page.accepts(&setting, &mut runner) {
                let is_true = page.read_as(&setting, &mut runner, |now| claim.is_solved(now));
                assert!(is_true, "{lesson}/{number}: {setting:?}");
            }
        }
    }
}

#[test]
fn rotating_a_body_is_not_moving_it() {
    let allows = |free: &str, change: &str| {
        let task = format!("task = {{ ask = '', done = '', goal = 'd > 0', solution.{change} }}");
        let page = &with(&format!("text = ''\nmay_change = '{free}'\n{task}")).unwrap().pages[0];
        page.allows(&page.setting, &page.solved(1.0))
    };
    let changes = ["move_a = [1, 0]", "turn_a = 30", "radius_a = 1", "move_b = [1, 0]"];
    for (i, free) in ["move_a", "turn_a", "radius_a", "move_b", "nothing"].into_iter().enumerate() {
        assert_eq!(
            changes.map(|change| allows(free, change)),
            [0, 1, 2, 3].map(|j| i == j),
            "{free}"
        );
    }
}

#[test]
fn every_page_has_its_steps_and_its_numbers() {
    each_page(|name, page| {
        page.read(0.0, |reading| {
            assert!(page.steps.iter().all(|&step| reading.frame.run.timeline.has(step)), "{name}");
        });
        for t in [0.0, 1.0] {
            let mut texts = vec![page.text.get()];
            texts.extend(page.formulas.iter().map(String::as_str));
            texts.extend(
                page.task.iter().map(|task| if t > 0.0 { task.done.get() } else { task.ask.get() }),
            );
            texts.extend(page.says.iter().map(|said| said.1.get()));
            texts.extend(page.task.iter().flat_map(|task| &task.not_yet).map(Words::get));
            let filled = page.read(t, |reading| reading.formula(&texts.concat()));
            assert!(!filled.contains("{?}"), "{name}: {filled}");
        }
    });
}

#[test]
fn the_counterexamples_have_their_numbers() {
    for (lesson, page, text, expected) in [
        ("support", 2, "%{h_a} %{h_a_opposite}", "{3} {-1}"),
        ("difference", 2, "%{corners_k}", "{6}"),
        ("stopping", 1, "%{g0} %{g1} %{g2} %{g3} %{v2}", "{63} {16} {2.4} {0} {(-2.4, 1.2)}"),
        ("stopping", 4, "%{upper} %{d}", "{8.06} {2}"),
        ("simplex", 2, "%{lambda1} %{carriers}", "{0} {2}"),
        ("space", 3, "%{d} %{view_angle}", "{1} {0}"),
        ("depth", 1, "%{carriers} %{depth}", "{2} {1}"),
    ] {
        assert_eq!(former(lesson, page + 1).read(0.0, |reading| reading.formula(text)), expected);
    }
}

#[test]
fn format_1_still_opens() {
    let lesson = Lesson::from_bytes(include_bytes!("fixtures/format-1.toml")).unwrap();
    let text = |page: &Page| page.read(0.0, |reading| reading.prose(page.text.get()));
    assert_eq!(text(&lesson.pages[0]), ["The distance is ${2}$, and $v_1 = {(-4, 0)}$."]);
    assert_eq!(text(&lesson.pages[2]), ["The depth is ${0.5}$."]);
    assert_eq!(text(&lesson.pages[3]), ["${2}$ and ${3}$"]);
    let page = &lesson.pages[1];
    assert_eq!(page.steps, ["direction N", "reduce N"].map(|step| StepName(step).at(1)));
    let solved = |t| page.read(t, |reading| page.task.as_ref().unwrap().is_solved(reading));
    assert_eq!([solved(0.0), solved(1.0)], [false, true]);
}

#[test]
fn goals_add_subtract_and_compare() {
    for (goal, holds) in [
        ("d = 2", true),
        ("d != 2", false),
        ("d < 2", false),
        ("d - 1 = 4 - d - 1", true),
        ("0 > v.x + 1.5", true),
        ("w9.x < 100", false),
    ] {
        let task = format!(
            "text = ''\ntask = {{ ask = '', done = '', goal = '{goal}', solution = {{}} }}"
        );
        let page = &with(&task).unwrap().pages[0];
        assert_eq!(
            page.read(0.0, |reading| page.task.as_ref().unwrap().is_solved(reading)),
            holds,
            "{goal}"
        );
    }
}

#[test]
fn mistakes_get_a_line_and_a_cause() {
    let task = |goal: &str| {
        format!("text = ''\n[pages.task]\nask = ''\ndone = ''\ngoal = '{goal}'\nsolution = {{}}")
    };
    for (keys, line, cause) in [
        ("text = '''\nfine\n\nbut $\\frak{x$ no'''", 8, r"`\frak{x` is not TeX"),
        ("text = '''\nfine\n%{dpeth}'''", 7, "Did you mean `depth`?"),
        ("text = '%{d'", 5, "no closing brace"),
        ("text = 'costs $5'", 5, "no closing dollar"),
        ("text = \"$a \\times b$\"", 5, "single quotes"),
        (r"text = '$\def\a{\a}\a$'", 5, "is not TeX"),
        (&format!("text = '${}$'", "{".repeat(99)), 5, "too deeply nested"),
        ("text = { fr = 'x' }", 5, "en, zh"),
        ("text = ''\nfigrue = 'run'", 6, "Did you mean `figure`?"),
        ("text = ''\nscene = 'nowhere'", 6, "pentagon-triangle"),
        ("text = ''\nscene.a.box = [1, 1]\nscene.b.box = [1, 1, 1]", 7, "3D here"),
        ("text = ''\nsetup.move_a = [1, 1, 1]", 6, "3D here"),
        ("text = ''\nscene = 'ball-box'\nfigure = 'open'", 7, "plane only"),
        ("text = ''\nfigure = 'run'\nsteps = '1.tset'", 7, "not a step"),
        ("text = ''\nfigure = 'run'\nsteps = ['result', 'start']", 7, "Swap"),
        ("text = ''\nsteps = 'start'", 6, "no `steps`"),
        (
            "text = ''\nfigure = 'run'\nsays = [{ step = 'result', text = '' }, { step = 'start', text = '' }]",
            7,
            "in that order",
        ),
        ("text = ''\nmay_change = 'move'", 6, "move_a"),
        (&task("d<1"), 9, "not a comparison"),
        (&task("d < 1 <"), 9, "not a comparison"),
        (&task("v = 0"), 9, "is a point"),
    ] {
        let message = with(keys).unwrap_err().in_file("my.toml").to_string();
        assert!(
            message.starts_with(&format!("my.toml:{line}:")) && message.contains(cause),
            "{message}"
        );
    }
    let newer = Lesson::from_bytes(b"format = 2\nnovelty = 1").unwrap_err().to_string();
    assert!(newer.contains("newer GJK Lab"), "{newer}");
}

fn figure_names() -> impl Iterator<Item = &'static str> {
    crate::methods::METHODS.iter().flat_map(|method| method.figures()).map(|figure| figure.name)
}

#[test]
fn the_manual_names_every_figure_and_quantity_and_its_example_opens() {
    let manual = include_str!("../../docs/lessons.md");
    for name in figure_names().chain(Quantity::names()) {
        assert!(manual.contains(&format!("`{}`", name.replace('#', "N"))), "{name}");
    }
    let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let page = &Lesson::from_bytes(example.as_bytes()).unwrap().pages[0];
    assert!(page.read(1.0, |reading| page.task.as_ref().unwrap().is_solved(reading)));
}

#[test]
fn every_figure_and_every_method_can_be_shown_on_a_page() {
    let methods = crate::methods::METHODS.iter().map(|method| method.name());
    for name in figure_names().chain(methods) {
        let lesson = with(&format!("text = ''\nscene = 'overlap'\nfigure = '{name}'")).unwrap();
        assert_eq!(lesson.doubts(1), [""; 0], "{name}");
    }
}

#[test]
fn a_stored_lesson_may_spell_a_step_with_dots() {
    let steps = |written: &str| {
        with(&format!("text = ''\nfigure = 'run'\nsteps = {written}")).unwrap().pages[0].steps
    };
    assert_eq!(steps("['2.test', 'depth.0.face']"), steps("['test 2', 'depth_face 0']"));
    assert_eq!(steps("'depth.result'")[0].to_string(), "depth_result");
}

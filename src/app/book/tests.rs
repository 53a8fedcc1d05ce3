use std::collections::HashMap;

use serde_json::{Value, json};

use super::Book;
use super::session::Session;
use crate::app::model::files::Sharing;
use crate::app::model::{CourseCommand, FileCommand, Model, Number};
use crate::app::tests::Driver;
use crate::lesson::{Lesson, built_in};
use crate::platform::storage;

const OWN: &str = r#"
format = 1
title = '<script>t</script>'
[[pages]]
title = '"><script>p</script>'
text = 'See [Ericson](https://example.org/a?b=1&c=2), `dot(a, b)` and <script>x</script>. $d = %{d}$'
equation = '<script>'
formula = 'x < 1'
scene = { title = '<script>s</script>', a.box = [2, 2], b.points = [[4, 0]] }
figure = "gap"
task = { ask = '<script>a</script>', done = '<script>d</script>', answer = 2, choices = ['<script>', 'b'] }
"#;

fn files_of(book: &Book) -> HashMap<String, String> {
    book.files()
        .into_iter()
        .map(|(path, bytes)| (path, String::from_utf8_lossy(&bytes).into()))
        .collect()
}

fn reading(name: &str) -> Session {
    let mut session = Session::default();
    assert!(session.answer(&json!({ "name": name, "reducedMotion": true }))["error"].is_null());
    session
}

fn send(session: &mut Session, index: usize, events: Value) -> Value {
    session.answer(&json!({ "index": index, "size": [800, 380], "time": 0, "events": events }))
}

fn has_state(answer: &Value, word: &str) -> bool {
    answer["state"].as_str().unwrap().contains(word)
}

fn attribute_values<'a>(html: &'a str, name: &str) -> Vec<&'a str> {
    html.split(&format!(" {name}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn the_whole_book_has_every_page_no_broken_link_and_only_mathml() {
    let files = files_of(&Book::new(Vec::new(), Some("https://example.org/lab")));
    assert_eq!(storage::names(), [""; 0], "writing a book is not reading it");
    for (path, html) in files.iter().filter(|file| file.0.ends_with(".html")) {
        assert!(
            !html.contains("vertical-align") && !html.contains("%{"),
            "{path} has a formula that is not MathML"
        );
        for link in ["href", "src", "srcset"].iter().flat_map(|name| attribute_values(html, name)) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, "top"));
            let is_outside = file == "https://example.org/lab/" || file == "data:,";
            let target = files.get(if file.is_empty() { path.as_str() } else { file });
            let has_anchor =
                |it: &String| anchor == "top" || it.contains(&format!(" id=\"{anchor}\""));
            assert!(
                is_outside || target.is_some_and(has_anchor),
                "{path} has a broken link to {link}"
            );
        }
    }
    for lesson in built_in::all().iter() {
        let name = lesson.name.unwrap();
        let html = &files[&format!("{name}.html")];
        assert!(
            lesson
                .pages
                .iter()
                .all(|page| html.contains(&format!("<section id=\"{}\"", page.key())))
        );
        let first = [
            format!("{name}.html"),
            format!("figures/{name}-1-wide.svg"),
            "book.css".into(),
            "book.js".into(),
        ];
        let size =
            |path: &String| miniz_oxide::deflate::compress_to_vec(files[path].as_bytes(), 6).len();
        // The two fonts take 51 KB more.
        assert!(first.iter().map(size).sum::<usize>() < 95_000, "{name} is over its budget");
    }
}

#[test]
fn a_figure_comes_alive_as_the_very_picture_that_it_was() {
    let tour = built_in::load("tour").unwrap();
    let (files, mut session) =
        (files_of(&Book::new(vec![("tour".into(), tour.clone())], None)), reading("tour"));
    for index in 0..tour.pages.len() {
        let answer = send(&mut session, index, json!([]));
        let live =
            answer["parts"]["picture"].as_str().unwrap().replace(&format!("s{index}-live"), "wide");
        assert!(
            crate::export::web_figure::file(&live)
                == files[&format!("figures/tour-{}-wide.svg", index + 1)],
            "page {index}"
        );
    }
}

#[test]
fn every_task_can_be_solved_by_typing_and_the_app_then_has_it_as_solved() {
    let mut count = 0;
    for lesson in built_in::all().iter() {
        let mut session = reading(lesson.name.unwrap());
        for (index, page) in lesson
            .pages
            .iter()
            .enumerate()
            .filter(|it| it.1.has_goal() || it.1.question().is_some())
        {
            let typed =
                |values: Vec<f64>| values.iter().map(f64::to_string).collect::<Vec<_>>().join("; ");
            let events = match page.question() {
                Some(question) => vec![
                    json!({ "act": "answer", "text": typed(page.read(0.0, |it| question.answer(it)).unwrap()) }),
                ],
                None => {
                    let mut solved = super::figure::Figure::new(
                        CourseCommand::OpenAt(lesson.clone(), index),
                        false,
                        true,
                    );
                    solved.model.apply(CourseCommand::ShowSolution.into());
                    solved.draw([800.0, 380.0].into(), 0.0, "");
                    let event = |(field, it): (usize, Number)| json!({ "act": "number", "field": field, "text": typed(it.get(&solved.model)) });
                    Number::offered(&solved.model).into_iter().enumerate().map(event).collect()
                }
            };
            assert!(!has_state(&send(&mut session, index, json!([])), "solved"));
            let answer = send(&mut session, index, events.into());
            assert!(
                has_state(&answer, "solved") && answer["pagesDone"][index] == true,
                "{:?} {}",
                lesson.name,
                page.key()
            );
            assert!(Model::new(None, None, false).course.is_done(lesson, page));
            count += 1;
        }
    }
    assert!(count > 80, "{count}");
}

#[test]
fn a_drag_solves_a_task_and_one_that_turns_into_a_scroll_is_taken_back() {
    let mut session = reading("tour");
    let opening = send(&mut session, 4, json!([]));
    let handles = opening["parts"]["handles"].as_str().unwrap().to_owned();
    let middles = attribute_values(&handles, "d").into_iter().map(|path| {
        let numbers: Vec<f32> =
            path.split(['M', 'L', 'Z', ' ']).filter_map(|it| it.parse().ok()).collect();
        [0, 1].map(|axis| {
            2.0 * numbers.iter().skip(axis).step_by(2).sum::<f32>() / numbers.len() as f32
        })
    });
    let [a, b] = middles.take(2).collect::<Vec<_>>()[..] else { panic!("{handles}") };
    let drag = |end: &str| json!([{ "act": "press", "at": a }, { "act": "drag", "at": b }, { "act": end }]);
    assert_eq!(send(&mut session, 4, drag("cancel"))["values"], opening["values"]);
    assert!(has_state(&send(&mut session, 4, drag("release")), "solved"));
    assert_eq!(send(&mut session, 4, json!([{ "act": "reset" }]))["values"], opening["values"]);
}

#[test]
fn a_wrong_answer_and_a_bad_number_are_explained_and_steps_keep_to_their_page() {
    let mut session = reading("tour");
    let answer = send(&mut session, 5, json!([{ "act": "answer", "text": "(5, 2)" }]));
    assert!(answer["parts"]["reply"].as_str().unwrap().len() > 20 && !has_state(&answer, "solved"));
    for (text, reason) in [("(0, 0)", crate::text::tr!("number.no_direction")), ("up", "2 numbers")]
    {
        let answer = send(&mut session, 6, json!([{ "act": "number", "field": 0, "text": text }]));
        assert!(answer["parts"]["refusal"].as_str().unwrap().contains(reason), "{answer}");
    }
    let answer = send(&mut session, 7, vec![json!({ "act": "next" }); 9].into());
    assert_eq!(answer["parts"]["count"], "4 of 4");
    assert!(send(&mut session, 99, json!([]))["error"].is_string());
}

#[test]
fn what_a_lesson_says_stays_text() {
    let lesson = std::rc::Rc::new(Lesson::from_bytes(OWN.as_bytes()).unwrap());
    let files = files_of(&Book::new(vec![("Index".into(), lesson)], Some("../\"><script>")));
    let html = &files["index-2.html"];
    assert_eq!(
        [html, &files["index.html"]].map(|it| it.matches("<script").count()),
        [1, 1],
        "{html}"
    );
    assert!(html.contains(
        r#"<a href="https://example.org/a?b=1&amp;c=2">Ericson</a>, <code>dot(a, b)</code>"#
    ));
    let mut session = Session::default();
    session.answer(&json!({ "source": OWN }));
    let answer = send(&mut session, 0, json!([{ "act": "answer", "text": "2" }]));
    assert!(has_state(&answer, "solved") && !answer["parts"].to_string().contains("<script"));
}

#[test]
fn a_link_carries_ones_own_lesson_and_embed_code_shows_its_figure_and_stores_nothing() {
    let mut driver = Driver::new();
    driver.app.apply(CourseCommand::Open(Lesson::from_bytes(OWN.as_bytes()).unwrap().into()));
    let [link, code] = [Sharing::Link, Sharing::EmbedCode]
        .map(|it| it.text(driver.model(), "https://example.org/lab/index.html").unwrap());
    assert!(
        code.starts_with(
            r#"<iframe src="https://example.org/lab/?embed&amp;lang=en#v1/lesson-file/"#
        ) && !code.contains("<script"),
        "{code}"
    );
    driver.close_lesson();
    driver.app.apply(FileCommand::FollowLink(link.clone()));
    assert_eq!(driver.model().mode.page().unwrap().lesson.title.get(), "<script>t</script>");

    storage::names().iter().for_each(|name| storage::remove(name));
    let mut session = Session::default();
    assert!(
        session.answer(&json!({ "link": link }))["html"].as_str().unwrap().contains("<figure>")
    );
    assert!(
        send(&mut session, 0, json!([]))["description"]
            .as_str()
            .unwrap()
            .contains("B has the vertices (4, 0)")
    );
    assert_eq!(storage::names(), [""; 0]);
    let cut = Session::default().answer(&json!({ "link": link[..link.len() - 20] }));
    assert_eq!(cut["error"], crate::text::tr!("web.link.damaged"));
}

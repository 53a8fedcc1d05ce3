//! What a web page asks of the app, as JSON. `assets/web/book/messages.d.ts` has the fields.
//!
//! A book may be older than the app that it asks, so what is here may be added to but not changed.

use std::collections::HashMap;
use std::rc::Rc;

use egui::{Pos2, Vec2};
use serde_json::{Value, json};

use super::figure::Figure;
use super::parts::Parts;
use super::section;
use crate::app::model::{Command, Course, CourseCommand, FileCommand, Number, Refit};
use crate::export::html::{escaped, inline};
use crate::lesson::{Lesson, built_in, question};
use crate::text::{Language, tr};

#[derive(Default)]
pub(super) struct Session {
    /// That of the page, if it is a book's.
    lesson: Option<Rc<Lesson>>,
    /// The link of the one figure, if it is an embedded one.
    link: String,
    reduced_motion: bool,
    /// By the index of their pages.
    figures: HashMap<usize, Figure>,
}

fn pair(value: &Value) -> Vec2 {
    [0, 1].map(|i| value[i].as_f64().unwrap_or(0.0).clamp(-1e5, 1e5) as f32).into()
}

impl Session {
    pub(super) fn answer(&mut self, request: &Value) -> Value {
        let answer = match request["index"].as_u64() {
            Some(index) => self.update(index as usize, request),
            None => self.begin(request),
        };
        answer.unwrap_or_else(|error| json!({ "error": error }))
    }

    fn begin(&mut self, request: &Value) -> Result<Value, String> {
        let is_chinese = request["language"].as_str().is_some_and(|tag| tag.starts_with("zh"));
        if is_chinese { Language::Chinese } else { Language::English }.make_current();
        self.reduced_motion = request["reducedMotion"] == true;
        if let Some(link) = request["link"].as_str() {
            link.clone_into(&mut self.link);
            let figure = self.opened(0)?;
            let still = r#"<div data-part="picture"></div><div data-part="handles"></div>"#;
            let in_the_app =
                format!(r#"<a href="./{}" target="_blank">GJK Lab ↗</a>"#, escaped(link));
            let html =
                section::figure_html(&self.drawn(figure), &Parts::default(), still, &in_the_app);
            return Ok(json!({ "html": html, "colours": crate::export::web_figure::colours() }));
        }
        let lesson = match (request["source"].as_str(), request["name"].as_str()) {
            (Some(source), _) => Some(Lesson::from_bytes(source.as_bytes()).map(Rc::new)),
            (_, name) => name.map(built_in::load),
        };
        self.lesson = lesson.transpose().map_err(|error| error.to_string())?;
        Ok(self.progress(&Course::default()))
    }

    /// A figure knows its handles only once it has been drawn.
    fn drawn(&self, mut figure: Figure) -> Figure {
        figure.draw(Vec2::new(800.0, 400.0), 0.0, "");
        figure
    }

    /// The built-in lessons that are done, and the pages of this one.
    fn progress(&self, course: &Course) -> Value {
        let all = built_in::all();
        let done = all.iter().filter(|it| it.pages.iter().all(|page| course.is_done(it, page)));
        let pages =
            self.lesson.iter().flat_map(|it| it.pages.iter().map(|page| course.is_done(it, page)));
        json!({ "lessonsDone": done.map(|it| it.name).collect::<Vec<_>>(), "pagesDone": pages.collect::<Vec<_>>() })
    }

    fn opened(&self, index: usize) -> Result<Figure, String> {
        if let Some(lesson) = &self.lesson {
            lesson.pages.get(index).ok_or(tr!("web.link.no_lesson"))?;
            return Ok(Figure::new(
                CourseCommand::OpenAt(lesson.clone(), index),
                true,
                self.reduced_motion,
            ));
        }
        // Someone else's page keeps no progress. With no link, it shows the scene that the app opens with.
        let opening = match self.link.as_str() {
            "" | "#" => Command::Commit,
            link => FileCommand::FollowLink(link.into()).into(),
        };
        let figure = Figure::new(opening, false, self.reduced_motion);
        let fault = figure.model.messages.notices.first().filter(|_| !figure.model.in_lesson());
        fault.cloned().map_or(Ok(figure), Err)
    }

    fn update(&mut self, index: usize, request: &Value) -> Result<Value, String> {
        let (size, name) =
            (pair(&request["size"]).max(Vec2::splat(60.0)), format!("s{index}-live"));
        let now = request["time"].as_f64().unwrap_or(0.0);
        let is_new = !self.figures.contains_key(&index);
        let mut figure = self.figures.remove(&index).map_or_else(|| self.opened(index), Ok)?;
        // A page that plays by itself was still when the reader touched it.
        if is_new && figure.model.player.is_playing() && request["events"][0].is_object() {
            figure.model.apply(Command::First);
        }
        let mut refusal = None;
        for event in request["events"].as_array().into_iter().flatten() {
            if event["act"] == "reset" {
                figure = self.opened(index)?;
            }
            // A press picks from the picture as it is now.
            if event["act"] == "press" {
                figure.draw(size, now, &name);
            }
            let said = act(&mut figure, event).err();
            refusal = said.or(refusal).or((event["act"] != "drag").then(String::new));
        }
        let drawn = figure.draw(size, now, &name);
        let Parts { text, caption, count, tools, numbers, task, reply } = Parts::of(&figure, &name);
        let mut parts = json!({
            "picture": drawn.picture, "text": text, "caption": caption, "count": count, "tools": tools,
            "numbers": numbers, "task": task, "reply": reply,
        });
        // A finger must keep the handle that it came down on.
        if !figure.stage.is_held() {
            parts["handles"] = drawn.handles.into();
        }
        if let Some(refusal) = refusal {
            parts["refusal"] = inline(&refusal).into();
        }
        let mut answer = self.progress(&figure.model.course);
        let is_moving = figure.model.is_running() || figure.stage.is_animating(&figure.model);
        (answer["parts"], answer["state"]) = (parts, section::state(&figure).into());
        (answer["values"], answer["isMoving"]) =
            (section::values(&figure).into(), is_moving.into());
        answer["description"] = super::description::of(&figure).into();
        self.figures.insert(index, figure);
        Ok(answer)
    }
}

/// The error says why a typed number was not taken.
fn act(figure: &mut Figure, event: &Value) -> Result<(), String> {
    let (at, text) = (Pos2::ZERO + pair(&event["at"]), event["text"].as_str().unwrap_or_default());
    let ((index, count), frames) = (figure.place(), figure.model.offered_frames());
    let (plays, is_calm) =
        (figure.is_played((index + 1).min(count - 1)), figure.model.settings.reduced_motion);
    let command = match event["act"].as_str().unwrap_or_default() {
        "next" if plays && !is_calm => Command::TogglePlay,
        "next" if plays && index + 1 == count => Command::First,
        "next" if plays => Command::Last,
        "next" => Command::Goto(frames[(index + 1).min(count - 1)]),
        "back" => {
            Command::Goto(frames[(0..index).rev().find(|&n| !figure.is_played(n)).unwrap_or(0)])
        }
        "first" => Command::First,
        "last" => Command::Last,
        "solution" => CourseCommand::ShowSolution.into(),
        "answer" => CourseCommand::Answer(text.into()).into(),
        "number" => {
            return type_number(figure, event["field"].as_u64().unwrap_or(0) as usize, text);
        }
        pointer => {
            figure.run(|stage, model, commands| match pointer {
                "press" => stage.press_alone(model, commands, at),
                "drag" => stage.drag_alone(model, commands, at),
                _ => stage.release_alone(model, commands, pointer == "release"),
            });
            return Ok(());
        }
    };
    figure.model.apply(command);
    Ok(())
}

fn type_number(figure: &mut Figure, field: usize, typed: &str) -> Result<(), String> {
    let model = &mut figure.model;
    let Some(&number) = Number::offered(model).get(field) else { return Ok(()) };
    let values = match number.get(model).len() {
        1 => question::read(typed, 1).ok_or(tr!("course.type_number").to_owned()),
        count => question::read(typed, count).ok_or(tr!("course.type_vector", count = count)),
    };
    let command = values.and_then(|values| number.set(model, &values));
    model.apply(command.map_err(|reason| {
        tr!("book.number.refused", name = number.name(model), reason = reason)
    })?);
    let leads_to = model
        .shown(&model.run())
        .controls()
        .leads_to
        .filter(|_| matches!(number, Number::Setting(..)));
    model.apply(leads_to.map_or(Command::Refit(Refit::IfOutOfView), Command::Goto));
    Ok(())
}

/// The page calls this in place of `main`. With `make`, it is the web build that asks for a whole book.
#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code, reason = "an export can be declared in no other way")]
#[unsafe(no_mangle)]
extern "C" fn answer_request() {
    use crate::platform;
    thread_local!(static SESSION: std::cell::RefCell<Session> = Default::default());
    platform::answer_request(|request| {
        platform::find_chinese_font();
        let request: Value = serde_json::from_str(request).unwrap_or_default();
        let answer = SESSION.with_borrow_mut(|session| session.answer(&request));
        if request["make"].is_object() {
            let mut book = super::Book::new(Vec::new(), request["make"]["address"].as_str());
            book.translation = request["make"]["translation"].as_str().map(str::to_owned);
            book.files().iter().for_each(|(path, bytes)| platform::hand_over(path, bytes));
        }
        answer.to_string()
    });
}

//! The HTML round a figure's parts: its buttons and fields, and what stands in for them without a script.

use std::rc::Rc;

use egui::{Vec2, vec2};

use super::figure::Figure;
use super::parts::{self, Parts};
use crate::app::model::{Command, CourseCommand, Number};
use crate::export::html::{escaped, inline};
use crate::export::web_figure;
use crate::geometry::Dimension;
use crate::lesson::{Lesson, Page, Tool};
use crate::text::tr;

/// A figure is laid out in one of two sizes, and then scaled. `book.css` says when each is used.
const WIDE: Vec2 = vec2(800.0, 380.0);
/// For one pane, and for two that are stacked.
const NARROW: [Vec2; 2] = [vec2(360.0, 300.0), vec2(360.0, 480.0)];
/// Without a script, a page with up to this many steps lists their captions.
const MAX_LISTED_STEPS: usize = 40;

/// A path in the book's folder, and what the file holds.
pub(super) type File = (String, Vec<u8>);

fn place(name: &str, attributes: &str, html: &str) -> String {
    format!(r#"<div data-part="{name}"{attributes}>{html}</div>"#)
}

fn button(act: &str, class: &str, label: &str) -> String {
    format!(r#"<button type="button" data-act="{act}" class="{class}">{label}</button>"#)
}

/// What the style sheet and the script need to know of the figure, as words.
pub(super) fn state(figure: &Figure) -> String {
    let (model, (index, count)) = (&figure.model, figure.place());
    let states = [
        ("first", index == 0),
        ("last", index + 1 == count),
        ("film", figure.is_played((index + 1).min(count - 1))),
        ("playing", model.player.is_playing()),
        ("solved", model.task_state().is_some_and(|state| state.meets_goal())),
        ("space", model.dimension() == Dimension::Three),
    ];
    states.iter().filter(|it| it.1).map(|it| it.0).collect::<Vec<_>>().join(" ")
}

/// The figure with its buttons and its caption. `still` is what it shows until it is live.
pub(super) fn figure_html(figure: &Figure, parts: &Parts, still: &str, link: &str) -> String {
    let steps = match figure.place().1 {
        1 => String::new(),
        _ => {
            let back = format!(
                r#"<span aria-hidden="true">←</span><span class="unseen">{}</span>"#,
                tr!("book.back")
            );
            let labels = [("step", "book.next"), ("play", "book.play"), ("pause", "book.pause")];
            let next =
                labels.map(|(class, key)| format!(r#"<span class="{class}">{}</span>"#, tr!(key)));
            [button("back", "", &back), button("next", "main", &next.concat())].concat()
        }
    };
    let can_drag = !figure.stage.picture.targets.is_empty();
    let hint = match figure.model.dimension() {
        _ if can_drag => tr!("book.drag"),
        Dimension::Three => tr!("book.orbit"),
        Dimension::Two => "",
    };
    let can_change = !hint.is_empty() || !parts.numbers.is_empty() || figure.model.shows_question();
    let reset =
        if can_change { button("reset", "quiet", tr!("course.reset")) } else { String::new() };
    let count = place("count", "", &parts.count);
    let caption = place("caption", r#" aria-live="polite""#, &parts.caption);
    format!(
        r#"<figure><div class="stage">{still}</div>
<div class="buttons needs-app">{steps}{count}<span class="hint">{hint}</span>{reset}{link}</div>
<figcaption>{caption}</figcaption></figure>"#
    )
}

/// One page of a lesson, whose pictures are added to `files` under names that start with `stem`.
pub(super) struct Section<'a> {
    pub(super) lesson: &'a Rc<Lesson>,
    pub(super) index: usize,
    pub(super) anchor: &'a str,
    pub(super) stem: String,
    /// The same page in the app.
    pub(super) in_the_app: Option<String>,
    /// Links to the routes, for a page that offers them.
    pub(super) routes: &'a str,
}

impl Section<'_> {
    fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }

    fn opened(&self) -> Figure {
        Figure::new(CourseCommand::OpenAt(self.lesson.clone(), self.index), false, true)
    }

    /// The page's picture and its handles in both sizes, after `then`, and the wide figure itself.
    fn still(
        &self,
        then: Option<Command>,
        suffix: &str,
        files: &mut Vec<File>,
    ) -> ([String; 2], Figure) {
        let mut handles = String::new();
        let [(narrow, _), (wide, figure)] =
            [("narrow", self.narrow()), ("wide", WIDE)].map(|(name, size)| {
                let mut figure = self.opened();
                let mut drawn = figure.draw(size, 0.0, name);
                if let Some(command) = then.clone() {
                    figure.model.apply(command);
                    // The camera follows a solution on the frame after it.
                    figure.draw(size, 0.0, name);
                    drawn = figure.draw(size, 0.0, name);
                }
                handles += &drawn.handles;
                let path = format!("figures/{}{suffix}-{name}.svg", self.stem);
                files.push((path.clone(), web_figure::file(&drawn.picture).into()));
                (path, figure)
            });
        let (lazy, alt) = (
            if self.index > 0 { "lazy" } else { "eager" },
            escaped(&super::description::of(&figure)),
        );
        let picture = format!(
            r#"<picture><source media="screen and (max-width: 640px)" srcset="{narrow}"><img src="{wide}" alt="{alt}" loading="{lazy}"></picture>"#
        );
        ([picture, handles], figure)
    }

    fn narrow(&self) -> Vec2 {
        NARROW[usize::from(self.page().setting.staging.only.is_none())]
    }

    pub(super) fn html(&self, files: &mut Vec<File>) -> String {
        let ([picture, handles], figure) = self.still(None, "", files);
        let (page, parts) = (self.page(), Parts::of(&figure, &format!("s{}", self.index)));
        let (anchor, index, state, title) =
            (self.anchor, self.index, state(&figure), escaped(page.title.get()));
        let link = |words: &str| {
            self.in_the_app
                .as_ref()
                .map(|to| format!(r#"<a href="{to}">{words}</a>"#))
                .unwrap_or_default()
        };
        let still = place("picture", "", &picture) + &place("handles", "", &handles);
        let run = figure.model.run();
        let more = page.more.as_ref().zip(figure.model.page(&run)).map(|(more, (_, reading))| {
            fold("", tr!("course.more"), &parts::prose(more, &reading))
        });
        let pieces = [
            place("text", "", &parts.text),
            more.unwrap_or_default(),
            figure_html(&figure, &parts, &still, &link(tr!("book.in_the_app"))),
            self.steps(files),
            place("tools", "", &parts.tools),
            self.task(&figure, &parts, &link(tr!("book.in_the_editor")), files),
            self.numbers(&figure, &parts),
            if page.tools.contains(&Tool::Routes) { self.routes.to_owned() } else { String::new() },
        ];
        let (pieces, height) = (pieces.join("\n"), self.narrow().y);
        format!(
            r##"<section id="{anchor}" aria-label="{title}" data-index="{index}" data-state="{state}" style="--narrow-height:{height}">
<h2><a href="#{anchor}">{title}</a></h2>
{pieces}</section>
"##
        )
    }

    /// For a reader with no script, and on paper: each step's caption, and the last step's picture.
    fn steps(&self, files: &mut Vec<File>) -> String {
        let mut figure = self.opened();
        let frames = figure.model.offered_frames();
        if frames.len() == 1 {
            return String::new();
        }
        let stepped: Vec<_> =
            frames.into_iter().filter(|&it| !figure.model.is_continuous(it)).collect();
        let mut item = |&frame: &_| {
            figure.model.apply(Command::Goto(frame));
            format!("<li>{}</li>", parts::caption(&figure.model))
        };
        let is_listed = self.page().caption && (2..=MAX_LISTED_STEPS).contains(&stepped.len());
        let list = if is_listed {
            format!("<ol>{}</ol>", stepped.iter().map(&mut item).collect::<String>())
        } else {
            String::new()
        };
        let ([picture, _], _) = self.still(Some(Command::Last), "-end", files);
        fold(
            "without-app steps",
            tr!(if is_listed { "book.steps" } else { "book.ending" }),
            &format!(r#"{list}<div class="stage">{picture}</div>"#),
        )
    }

    fn task(&self, figure: &Figure, parts: &Parts, editor: &str, files: &mut Vec<File>) -> String {
        let (page, run) = (self.page(), figure.model.run());
        let (Some(task), Some((_, reading))) = (&page.task, figure.model.page(&run)) else {
            return String::new();
        };
        let choice = |(words, number): (&crate::lesson::Words, usize)| {
            let words = inline(&reading.prose(words.get()).join(" "));
            format!(
                r#"<label><input type="radio" name="answer" value="{number}" required><span>{words}</span></label>"#
            )
        };
        let show = button("solution", "quiet needs-app", tr!("course.show"));
        let check = format!(r#"<button class="needs-app">{}</button>"#, tr!("course.check"));
        let form = match page.question() {
            Some(question) if question.choices.is_empty() => {
                let count = question.answer(&reading).map_or(1, |answer| answer.len());
                let example = ["", "", "(x, y)", "(x, y, z)"].get(count).unwrap_or(&"");
                let label = tr!(if question.marks.is_empty() {
                    "course.your_answer"
                } else {
                    "book.mark_or_type"
                });
                format!(
                    r#"<label class="needs-app"><span>{label}</span><input name="answer" placeholder="{example}" autocomplete="off" required></label>{check}{show}"#
                )
            }
            Some(question) => {
                let choices: String = question.choices.iter().zip(1..).map(choice).collect();
                format!(
                    r#"<fieldset><legend class="unseen">{}</legend>{choices}</fieldset>{check}{show}"#,
                    tr!("course.your_answer")
                )
            }
            None if page.code_task().is_some() => editor.to_owned(),
            None => show,
        };
        let (asked, reply) = (
            place("task", r#" aria-live="polite" tabindex="-1""#, &parts.task),
            place("reply", r#" role="status""#, &parts.reply),
        );
        format!(
            r#"<div class="task">{asked}<form class="answer">{form}</form>{reply}{}</div>"#,
            self.answer(task, files)
        )
    }

    /// Folded away, for a reader with no script.
    fn answer(&self, task: &crate::lesson::Task, files: &mut Vec<File>) -> String {
        let (page, mut pictures) = (self.page(), Vec::new());
        let ([picture, _], solved) =
            self.still(Some(CourseCommand::ShowSolution.into()), "-answer", &mut pictures);
        let run = solved.model.run();
        let mut html =
            solved.model.page(&run).map(|it| parts::prose(&task.done, &it.1)).unwrap_or_default();
        if page.has_goal() || page.answer_figure().is_some() {
            html += &format!(r#"<div class="stage">{picture}</div>"#);
            files.append(&mut pictures);
        }
        fold("without-app", tr!("book.answer"), &html)
    }

    /// What has no handle in the figure is always out.
    fn numbers(&self, figure: &Figure, parts: &Parts) -> String {
        let offered = Number::offered(&figure.model);
        let form = format!(
            r#"<form class="numbers">{}<button>{}</button>{}</form>"#,
            place("numbers", "", &parts.numbers),
            tr!("book.apply"),
            place("refusal", r#" role="status""#, "")
        );
        match offered.iter().any(|it| it.is_switch() || *it == Number::Tolerance)
            || self.page().tools.contains(&Tool::Settings)
        {
            _ if offered.is_empty() => String::new(),
            true => format!(r#"<div class="needs-app">{}</div>"#, with_values(form, figure)),
            false => fold("needs-app", tr!("book.type"), &with_values(form, figure)),
        }
    }
}

fn fold(class: &str, summary: &str, html: &str) -> String {
    format!(r#"<details class="{class}"><summary>{summary}</summary>{html}</details>"#)
}

/// Each number as it would be typed. A switch is "1" or "0".
pub(super) fn values(figure: &Figure) -> Vec<String> {
    let numbers = crate::text::Numbers::plain(figure.model.dimension(), 0.0).with_decimals(3);
    let written = |number: Number| {
        let each: Vec<String> =
            number.get(&figure.model).iter().map(|&x| numbers.exact(x)).collect();
        if each.len() == 1 { each.concat() } else { format!("({})", each.join(", ")) }
    };
    Number::offered(&figure.model).into_iter().map(written).collect()
}

fn with_values(form: String, figure: &Figure) -> String {
    values(figure).iter().enumerate().fold(form, |form, (index, value)| {
        let field = format!(r#"<input name="{index}""#);
        form.replace(
            &field,
            &format!(r#"{field} value="{value}"{}"#, if value == "1" { " checked" } else { "" }),
        )
    })
}

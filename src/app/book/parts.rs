//! The pieces of a page that change as it is used, as HTML.

use super::figure::Figure;
use crate::app::model::{Model, Number, TaskState};
use crate::export::html::{self, escaped, inline};
use crate::export::{spoken, web_figure};
use crate::lesson::glossary::Term;
use crate::lesson::{Lesson, Page, Reading, Tool, Words};
use crate::methods::RunFrame;
use crate::methods::readout::{Chart, PointRow, Series};
use crate::text::{breakable, tr};

/// All but the pictures. The page has a place for each, under its field's name.
#[derive(Default)]
pub(super) struct Parts {
    pub(super) text: String,
    pub(super) caption: String,
    pub(super) count: String,
    pub(super) tools: String,
    pub(super) numbers: String,
    pub(super) task: String,
    pub(super) reply: String,
}

impl Parts {
    /// `name` is the figure's.
    pub(super) fn of(figure: &Figure, name: &str) -> Self {
        let (model, (index, count)) = (&figure.model, figure.place());
        let count = match count > 1 && !figure.is_played(index) {
            true => tr!(
                "book.step_of",
                step = index + 1,
                steps = (0..count).filter(|&n| !figure.is_played(n)).count()
            ),
            false => String::new(),
        };
        let run = model.run();
        let (Some(open), Some((page, reading))) = (model.mode.page(), model.page(&run)) else {
            let verdict = model.shown(&run).verdict();
            let (class, word, amount) = (verdict.ink.name(), verdict.word, inline(&verdict.amount));
            let caption = format!(
                r#"<p><strong class="{class}">{word}</strong> {amount}</p>{}"#,
                caption(model)
            );
            return Self { caption, count, ..Self::default() };
        };
        let tool = |&tool: &Tool| self::tool(tool, &model.shown(&run), name);
        let is_open = model.task_state().is_some_and(|state| !state.meets_goal());
        let reply = model.reply_to_answer().filter(|_| is_open).unwrap_or_default();
        Self {
            text: text(page, &reading, &mut new_terms(&open.lesson, open.index)),
            caption: if page.caption { caption(model) } else { String::new() },
            count,
            tools: page.tools.iter().map(tool).collect(),
            numbers: numbers(model),
            task: task(model, page, &reading).unwrap_or_default(),
            reply: html::prose(&reply, &mut Vec::new()),
        }
    }
}

pub(super) fn prose(words: &Words, reading: &Reading<'_>) -> String {
    html::prose(&reading.prose(words.get()).join("\n\n"), &mut Vec::new())
}

/// The terms that no earlier page of the lesson has. Linking every mention would clutter the text.
fn new_terms(lesson: &Lesson, index: usize) -> Vec<&'static Term> {
    let earlier: String =
        lesson.pages[..index].iter().map(|it| it.text.get().to_lowercase()).collect();
    let text = lesson.pages[index].text.get().to_lowercase();
    let is_new = |term: &&Term| {
        let name = term.name().to_lowercase();
        !earlier.contains(&name) || text.contains(&format!("**{name}"))
    };
    Term::in_order().into_iter().filter(is_new).collect()
}

fn text(page: &Page, reading: &Reading<'_>, terms: &mut Vec<&Term>) -> String {
    let text = html::prose(&reading.prose(page.text.get()).join("\n\n"), terms);
    if page.formulas.is_empty() {
        return text;
    }
    let lines: String =
        page.formulas.iter().map(|tex| formula_line(&reading.formula(tex))).collect();
    let number = page.equation.as_ref().map(|number| tr!("caption.equation", number = number));
    let number = number.map(|it| format!("<small>{}</small>", escaped(&it))).unwrap_or_default();
    format!(r#"{text}<div class="formulas scrolls" tabindex="0">{lines}{number}</div>"#)
}

/// It may break between its clauses, as it must on a phone.
fn formula_line(tex: &str) -> String {
    if tex.is_empty() {
        String::new()
    } else {
        format!(r#"<p class="formula">{}</p>"#, inline(&breakable(tex)))
    }
}

pub(super) fn caption(model: &Model) -> String {
    let caption = model.caption();
    format!("<p>{}</p>{}", inline(&caption.prose), formula_line(&caption.formula))
}

fn tool(tool: Tool, frame: &RunFrame<'_>, name: &str) -> String {
    let titled = |title: &str, html: String| format!("<h3>{}</h3>{html}", inline(title));
    match tool {
        Tool::Simplex => frame.readout(|it| it.points).map_or_else(String::new, |points| {
            let row = |it: &PointRow| {
                formula_line(&format!(
                    r"{} = {} \quad {}",
                    it.name,
                    frame.numbers().point(it.vertex.w),
                    it.value
                ))
            };
            titled(points.title, points.rows.iter().map(row).collect())
        }),
        Tool::Bounds => frame.readout(|it| it.bounds).map_or_else(String::new, |bounds| {
            titled(
                bounds.title,
                format!("<p>{}</p>", inline(&bounds.so_far(&bounds.name, &frame.numbers()))),
            )
        }),
        Tool::Tolerance => frame.readouts().tolerance.map_or_else(String::new, |it| {
            let (tolerance, iterations) = (frame.numbers().exact(it.gap), it.iterations);
            format!(
                "<p>{}</p>",
                inline(&tr!("side.tolerance", tolerance = tolerance, iterations = iterations))
            )
        }),
        Tool::Chart | Tool::Iterations => {
            let charts = frame.readouts().charts.into_iter();
            let drawn = |chart: Chart| {
                let lines = web_figure::chart(
                    &chart,
                    |top| frame.numbers().exact(top),
                    &format!("{name}{}", chart.name),
                );
                let key = |it: &Series| {
                    Some(format!(
                        r#"<p><b class="{}" aria-hidden="true">―</b> {}</p>"#,
                        it.ink.name(),
                        inline(it.legend.as_ref()?)
                    ))
                };
                titled(
                    chart.title,
                    lines + &chart.series.iter().filter_map(key).collect::<String>(),
                )
            };
            charts.filter(|it| tool == Tool::Chart || it.name == "iterations").map(drawn).collect()
        }
        // The routes are links, which the site makes, and the settings are among the numbers.
        Tool::Routes | Tool::Settings => String::new(),
        Tool::Pairs | Tool::Algorithm | Tool::Johnson => html::tool(tool, frame),
    }
}

/// A field for each, named by its place. The values come apart, so that typing is not disturbed.
fn numbers(model: &Model) -> String {
    let field = |(index, number): (usize, Number)| {
        let (name, spoken) = (inline(&number.name(model)), escaped(&spoken(&number.name(model))));
        let input = format!(r#"<input name="{index}" aria-label="{spoken}""#);
        match number.is_switch() {
            true => format!(r#"<label>{input} type="checkbox"><span>{name}</span></label>"#),
            false => format!(
                r#"<label><span>{name}</span>{input} autocomplete="off" enterkeyhint="done"></label>"#
            ),
        }
    };
    Number::offered(model).into_iter().enumerate().map(field).collect()
}

fn task(model: &Model, page: &Page, reading: &Reading<'_>) -> Option<String> {
    let (state, task) = (model.task_state()?, page.task.as_ref()?);
    let words = match state {
        // The question stays, since a page is read again long after it was answered.
        _ if state.meets_goal() => Some(&task.done),
        TaskState::NotYet => task.not_yet.as_ref(),
        _ => None,
    };
    let outcome = words.map(|words| prose(words, reading)).unwrap_or_default();
    Some(format!("<h3>{}</h3>{}{outcome}", state.heading(), prose(&task.ask, reading)))
}

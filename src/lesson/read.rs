//! The lesson format: which keys there are and what they mean. Whatever one release reads, every
//! later one must read.

use super::change::Change;
use super::error::Read;
use super::examples;
use super::figures::{self, Figure};
use super::goal::Condition;
use super::question::{self, Question};
use super::{
    FormerPage, Lesson, LessonError, Page, Setting, Task, Tool, Words, markup, permissions,
};
use crate::checking::starter;
use crate::checking::suite::Part;
use crate::figure::Pane;
use crate::geometry::Dimension;
use crate::methods;
use crate::scene::reader::{Field, Reader, Table};
use crate::scene::{Expected, Frame, Layer, Scene, Side, decode, tree};
use crate::text::{Language, tr};

/// The newest format that this release reads.
const FORMAT: u32 = 1;
pub(crate) const MAX_BYTES: usize = 1 << 20;
const MAX_PAGES: usize = 200;
/// The most formulas, goals, tools, layers or wrong attempts of a page.
const MAX_ITEMS: usize = 12;

const PAGE_KEYS: [&str; 23] = [
    "id",
    "was",
    "more",
    "title",
    "text",
    "formula",
    "equation",
    "scene",
    "setup",
    "figure",
    "steps",
    "says",
    "panes",
    "show",
    "hide",
    "caption",
    "tools",
    "plays",
    "snap",
    "hide_answer",
    "select",
    "may_change",
    "task",
];
const QUESTION_KEYS: [&str; 10] = [
    "ask",
    "done",
    "answer",
    "choices",
    "marks",
    "marks_in",
    "hint",
    "mistakes",
    "direction",
    "solved",
];
const PANES: [(&str, Option<Pane>); 3] =
    [("both", None), ("world", Some(Pane::World)), ("difference", Some(Pane::K))];
const TOOLS: [(&str, Tool); 10] = [
    ("pairs", Tool::Pairs),
    ("algorithm", Tool::Algorithm),
    ("simplex", Tool::Simplex),
    ("bounds", Tool::Bounds),
    ("johnson", Tool::Johnson),
    ("tolerance", Tool::Tolerance),
    ("iterations", Tool::Iterations),
    ("routes", Tool::Routes),
    ("chart", Tool::Chart),
    ("settings", Tool::Settings),
];

impl Lesson {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Read<Self> {
        if bytes.len() > MAX_BYTES {
            return Err(LessonError::new(tr!("course.error.too_large", limit = MAX_BYTES >> 20)));
        }
        let text = decode::with_plain_line_ends(&decode::decode(bytes));
        let (node, reader) = (tree::parse(&text)?, Reader::new(&text));
        lesson(&reader.root(&node), &text).map_err(|error| error.pinpointed(&text))
    }
}

fn lesson(root: &Field<'_>, source: &str) -> Read<Lesson> {
    let need = |key: &str| {
        root.peek(key).ok_or_else(|| LessonError::at(root, tr!("course.error.missing", key = key)))
    };
    // Before the keys are checked: a newer format may well have keys that this one lacks.
    let format = need("format")?;
    match format.number()? {
        number if number < 1.0 || number.fract() != 0.0 => Err(format.wrong(Expected::Format))?,
        number if number > f64::from(FORMAT) => {
            let cause = tr!("course.error.newer_format", format = number, known = FORMAT);
            Err(LessonError::at(&format, cause))?
        }
        _ => root.table(&["format", "title", "pages"])?,
    };
    let title = words(&need("title")?, markup::plain)?;
    let (mut scene, mut pages) = (examples::load(examples::OPENING[0])?, Vec::new());
    for field in need("pages")?.list(Expected::Tables, MAX_PAGES)? {
        let table = field.table(&PAGE_KEYS)?;
        // A page with no scene of its own has that of the page before.
        scene = optional(&table, "scene", read_scene)?.unwrap_or(scene);
        pages.push(page(&table, scene.clone())?);
    }
    Ok(Lesson { name: None, file: None, source: source.into(), title, pages })
}

fn read_scene(field: &Field<'_>) -> Read<Scene> {
    if field.text().is_err() {
        return Ok(Scene::from_field(field, methods::view_names())?);
    }
    let names: Vec<_> = examples::names().map(|name| (name, name)).collect();
    Ok(examples::load(field.choice(&names)?)?)
}

/// The figure that `table` asks for, in place of `usual`, with its steps, and `scene` set up for it.
fn picture(table: &Table<'_>, usual: Figure, mut scene: Scene) -> Read<(Figure, Setting)> {
    let mut figure = optional(table, "figure", figures::figure)?.unwrap_or(usual);
    if let Some(field) = table.get("figure")
        && figure.needs_plane()
        && scene.dimension != Dimension::Two
    {
        return Err(LessonError::in_words(&field, "course.error.needs_plane", field.text()?));
    }
    figure.steps = optional(table, "steps", |field| steps(field, &figure))?.unwrap_or(figure.steps);
    if let Some(only) = table.optional("panes", |field| field.choice(&PANES))? {
        figure.staging.only = only;
    }
    (scene.view.method, scene.view.frame) = (figure.method.name(), figure.steps[0]);
    // The answer would give away what most pages are leading up to.
    scene.view.layers.set(Layer::Answer, false);
    for (key, on) in [("show", true), ("hide", false)] {
        for layer in each(table, key, |field| Ok(field.choice(&Layer::NAMES)?))? {
            scene.view.layers.set(layer, on);
        }
    }
    let dimension = scene.dimension;
    let mut setting = Setting { scene, staging: figure.staging };
    let setup = optional(table, "setup", |field| Change::read(field, dimension))?;
    setup.unwrap_or_default().apply(&mut setting, 1.0);
    Ok((Figure { staging: setting.staging, ..figure }, setting))
}

fn page(table: &Table<'_>, scene: Scene) -> Read<Page> {
    let (figure, mut setting) = picture(table, Figure::usual(), scene)?;
    let says = says(table, &figure)?;
    let steps =
        says.first().zip(says.last()).map_or(figure.steps, |(first, last)| [first.0, last.0]);
    setting.scene.view.frame = steps[0];
    let last = Figure { steps: [steps[1]; 2], ..figure };
    let task = optional(table, "task", |field| task(field, last, &setting.scene))?;
    if let Some(field) = table.get("task").and_then(|task| task.peek("direction")) {
        field.apart(|field| field.shows(setting.scene.dimension))?;
        setting.staging.asked = Some(field.direction()?);
    }
    Ok(Page {
        id: optional(table, "id", markup::plain)?,
        was: optional(table, "was", |field| {
            let was = field.table(&["title", "page", "task"])?;
            Ok(FormerPage {
                title: markup::plain(&was.need("title")?)?,
                number: was.need("page")?.number()? as usize,
                had_task: was.optional("task", Field::switch)?.unwrap_or(false),
            })
        })?,
        more: optional(table, "more", |field| words(field, markup::prose))?,
        title: words(&table.need("title")?, markup::plain)?,
        text: words(&table.need("text")?, markup::prose)?,
        formulas: each(table, "formula", markup::formula)?,
        equation: optional(table, "equation", markup::plain)?,
        setting,
        steps,
        steps_line: table.get("steps").or(table.get("says")).unwrap_or(table.field).place().0,
        caption: table
            .optional("caption", Field::switch)?
            .unwrap_or(steps[0] != steps[1] || !says.is_empty()),
        says,
        tools: each(table, "tools", |field| Ok(field.choice(&TOOLS)?))?,
        plays: table.optional("plays", Field::switch)?.unwrap_or(false),
        snap: table.optional("snap", Field::switch)?.unwrap_or(false),
        hide_answer: table.optional("hide_answer", Field::switch)?.unwrap_or(false),
        select: table
            .optional("select", |field| field.choice(&[("a", Side::A), ("b", Side::B)]))?,
        may_change: optional(table, "may_change", |field| {
            permissions::read(&items(field, permissions::names().len())?)
        })?,
        task,
    })
}

/// One step, or the first and the last.
fn steps(field: &Field<'_>, figure: &Figure) -> Read<[Frame; 2]> {
    if figure.staging.sketch.is_some() {
        return Err(LessonError::at(field, tr!("course.error.no_steps").into()));
    }
    let step = |field: &Field<'_>| figures::step(field, figure);
    let order = |frame: Frame| figure.method.order(frame);
    match items(field, 2)?.iter().map(step).collect::<Read<Vec<_>>>()?[..] {
        [only] => Ok([only; 2]),
        [first, last] if order(first) <= order(last) => Ok([first, last]),
        _ => Err(LessonError::at(field, tr!("course.error.backwards").into())),
    }
}

/// The steps that have a sentence of their own.
fn says(table: &Table<'_>, figure: &Figure) -> Read<Vec<(Frame, Words)>> {
    let Some(field) = table.get("says") else { return Ok(Vec::new()) };
    let said = |field: &Field<'_>| {
        let table = field.table(&["step", "text"])?;
        Ok((steps(&table.need("step")?, figure)?[0], words(&table.need("text")?, markup::prose)?))
    };
    let all =
        field.list(Expected::Tables, MAX_ITEMS)?.iter().map(said).collect::<Read<Vec<_>>>()?;
    let order = |said: &(Frame, Words)| figure.method.order(said.0);
    match table.get("steps").is_none() && all.is_sorted_by(|p, q| order(p) < order(q)) {
        true => Ok(all),
        false => Err(LessonError::at(&field, tr!("course.error.says").into())),
    }
}

/// `figure` and `scene` are the page's, at its last step.
fn task(field: &Field<'_>, figure: Figure, scene: &Scene) -> Read<Task> {
    let dimension = scene.dimension;
    if field.peek("answer").is_some() {
        return question(&field.table(&QUESTION_KEYS)?, figure, scene);
    }
    if field.peek("passes").is_some() {
        return code_task(&field.table(&["ask", "done", "passes", "program"])?);
    }
    let table = field.table(&["ask", "done", "not_yet", "goal", "solution", "wrong"])?;
    table.need("goal")?;
    let wrong = table.optional("wrong", |field| field.list(Expected::Tables, MAX_ITEMS))?;
    Ok(Task {
        ask: words(&table.need("ask")?, markup::prose)?,
        done: words(&table.need("done")?, markup::prose)?,
        not_yet: optional(&table, "not_yet", |field| words(field, markup::prose))?,
        question: None,
        code: None,
        goal: each(&table, "goal", Condition::read)?,
        solution: Change::read(&table.need("solution")?, dimension)?,
        wrong: wrong.iter().flatten().map(|it| Change::read(it, dimension)).collect::<Read<_>>()?,
    })
}

fn code_task(table: &Table<'_>) -> Read<Task> {
    let (passes, named) =
        (table.need("passes")?, table.optional("program", |it| it.choice(&starter::Task::NAMES))?);
    let program = named.unwrap_or(starter::Task::Distance);
    let possible = [
        Part::all(Some(program), &[Dimension::Two, Dimension::Three]),
        vec![Part::Disc, Part::Placed],
    ]
    .concat();
    let names: Vec<_> = Part::NAMES.into_iter().filter(|it| possible.contains(&it.1)).collect();
    Ok(Task {
        ask: words(&table.need("ask")?, markup::prose)?,
        done: words(&table.need("done")?, markup::prose)?,
        not_yet: None,
        question: None,
        code: Some(super::CodeTask { part: passes.choice(&names)?, program }),
        goal: Vec::new(),
        solution: Change::default(),
        wrong: Vec::new(),
    })
}

fn question(table: &Table<'_>, figure: Figure, scene: &Scene) -> Read<Task> {
    let prose = |field: &Field<'_>| words(field, markup::prose);
    let list = |key: &str| {
        table
            .optional(key, |field| field.list(Expected::Tables, MAX_ITEMS))
            .map(Option::unwrap_or_default)
    };
    let mistake = |field: &Field<'_>| {
        let table = field.table(&["answer", "says"])?;
        Ok((question::numbers(&table.need("answer")?)?, prose(&table.need("says")?)?))
    };
    let point =
        |numbers: Vec<f64>| [0, 1, 2].map(|axis| numbers.get(axis).copied().unwrap_or(0.0)).into();
    let solved = |field: &Field<'_>| {
        let table = field.table(&["scene", "setup", "figure", "steps", "panes", "show", "hide"])?;
        let scene = optional(&table, "scene", read_scene)?.unwrap_or_else(|| scene.clone());
        let (Figure { steps: [_, last], .. }, mut setting) = picture(&table, figure, scene)?;
        setting.scene.view.frame = last;
        Ok(Box::new(setting))
    };
    let question = Question {
        solved: optional(table, "solved", solved)?,
        choices: list("choices")?.iter().map(prose).collect::<Read<_>>()?,
        marks: list("marks")?
            .iter()
            .map(|mark| question::numbers(mark).map(point))
            .collect::<Read<_>>()?,
        marks_in: table
            .optional("marks_in", |field| field.choice(&PANES[1..]))?
            .flatten()
            .unwrap_or(Pane::World),
        answer: question::Answer::read(&table.need("answer")?)?,
        hint: optional(table, "hint", prose)?,
        mistakes: list("mistakes")?.iter().map(mistake).collect::<Read<_>>()?,
    };
    let (ask, done) = (prose(&table.need("ask")?)?, prose(&table.need("done")?)?);
    Ok(Task {
        ask,
        done,
        not_yet: None,
        question: Some(question),
        code: None,
        goal: Vec::new(),
        solution: Change::default(),
        wrong: Vec::new(),
    })
}

/// One text for every language, or a table with one for each.
fn words(field: &Field<'_>, read: fn(&Field<'_>) -> Read<String>) -> Read<Words> {
    let mut words = Words(Default::default());
    if let Ok(table) = field.table(&Language::NAMES.map(|name| name.0)) {
        for (code, language) in Language::NAMES {
            words.0[language as usize] = optional(&table, code, read)?;
        }
    } else if field.text().is_ok() {
        words.0[0] = Some(read(field)?);
    }
    if words.0.iter().all(Option::is_none) {
        return Err(LessonError::at(field, tr!("course.error.words", key = field.key)));
    }
    Ok(words)
}

fn optional<T>(
    table: &Table<'_>,
    key: &str,
    read: impl FnOnce(&Field<'_>) -> Read<T>,
) -> Read<Option<T>> {
    table.get(key).as_ref().map(read).transpose()
}

/// The items under `key`, if it is there.
fn each<T>(table: &Table<'_>, key: &str, read: impl Fn(&Field<'_>) -> Read<T>) -> Read<Vec<T>> {
    let fields = table.get(key).map(|field| items(&field, MAX_ITEMS)).transpose()?;
    fields.iter().flatten().map(read).collect()
}

/// A list of texts, where a single one needs no brackets.
fn items<'a>(field: &Field<'a>, limit: usize) -> Read<Vec<Field<'a>>> {
    Ok(if field.text().is_ok() { vec![*field] } else { field.list(Expected::Text, limit)? })
}

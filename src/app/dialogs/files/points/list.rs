//! A list of points as text, with how it is read and the shape that this gives.

use std::task::Poll;

use egui::{Event, Id, ScrollArea, TextEdit, Ui};

use super::preview;
use super::table::{self, Choice};
use crate::app::dialogs::dialog;
use crate::app::widgets;
use crate::figure::ink_of;
use crate::geometry::{DVec3, Dimension, PolygonFault, Pose, Shape};
use crate::platform::{self, Task};
use crate::scene::import::table::{Doubt, DoubtKind, Layout, Listing, Mark};
use crate::scene::{Part, SceneError, Side};
use crate::text::{Ink, Numbers, sentence, tr};

/// A longer text is read in the background, and only its start is shown: egui lays out all the
/// text of a field.
const LONG_TEXT: usize = 20_000;
/// How many points, and how many doubts, the summary spells out.
const LISTED_POINTS: usize = 8;
const LISTED_DOUBTS: usize = 3;

pub(super) struct PointList {
    text: String,
    /// What the user has chosen in place of the suggestions.
    mark: Option<Mark>,
    layout: Option<Layout>,
    /// `None` while there is no text, or the task is still at work.
    outcome: Option<Outcome>,
    task: Option<Task<Outcome>>,
    /// Where the points are a concave outline too, their hull is wanted.
    wants_hull: bool,
    wants_focus: bool,
    has_focus: bool,
}

struct Outcome {
    table: Option<table::Table>,
    /// The convex hull of the points.
    shape: Result<(Part, Dimension), SceneError>,
    /// The polygon that they are, if they are in 2D and some are inside their hull.
    outline: Option<Result<Part, PolygonFault>>,
}

impl Outcome {
    fn of(listing: Result<Listing, SceneError>) -> Self {
        let points = listing.as_ref().map_err(Clone::clone).and_then(Listing::points);
        let shape =
            points.map(|(points, dimension)| (Part::new(Shape::points(points), 0.0), dimension));
        let has_inner =
            |it: &&(Part, Dimension)| it.1 == Dimension::Two && it.0.remark(it.1).is_some();
        let outline = shape.as_ref().ok().filter(has_inner).map(|it| it.0.as_outline());
        Self { table: listing.ok().map(table::Table::new), shape, outline }
    }
}

impl PointList {
    pub(super) fn new(text: String, wants_focus: bool) -> Self {
        let (mark, layout, outcome, task) = (None, None, None, None);
        let mut list = Self {
            text,
            mark,
            layout,
            outcome,
            task,
            wants_hull: false,
            wants_focus,
            has_focus: false,
        };
        list.read();
        list
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// The chosen shape, if the points can be read.
    pub(super) fn shape(&self) -> Option<(&Part, Dimension)> {
        match self.outcome.as_ref()? {
            Outcome { outline: Some(Ok(outline)), .. } if !self.wants_hull => {
                Some((outline, Dimension::Two))
            }
            Outcome { shape, .. } => {
                shape.as_ref().ok().map(|(hull, dimension)| (hull, *dimension))
            }
        }
    }

    /// A bracket is left open, so the last point would be left out.
    pub(super) fn is_unfinished(&self) -> bool {
        let doubts = self.outcome.iter().flat_map(|it| &it.table).flat_map(|table| table.doubts());
        let count = |brackets: [char; 4]| self.text.matches(brackets).count();
        doubts.into_iter().any(|doubt| doubt.kind == DoubtKind::Incomplete)
            && count(['(', '[', '{', '（']) > count([')', ']', '}', '）'])
    }

    /// The vertices of `part`, where `pose` puts them.
    pub(super) fn of(part: &Part, pose: Pose, dimension: Dimension, wants_focus: bool) -> Self {
        let written = |point: &DVec3| {
            let coordinates = dimension.coordinates(pose.apply(*point));
            let coordinates: Vec<String> = coordinates.iter().map(f64::to_string).collect();
            format!("({})", coordinates.join(", "))
        };
        let text = part.shape.given_points().iter().map(written).collect::<Vec<_>>().join(" ");
        Self { wants_hull: part.concave_in_use().is_none(), ..Self::new(text, wants_focus) }
    }

    pub(super) fn has_two_shapes(&self) -> bool {
        matches!(self.outcome, Some(Outcome { outline: Some(Ok(_)), .. }))
    }

    /// The outline and the hull side by side, if the points can be either.
    pub(super) fn choose_shape(&mut self, ui: &mut Ui, side: Side) {
        let Some(Outcome { shape: Ok((hull, _)), outline: Some(Ok(outline)), .. }) = &self.outcome
        else {
            return;
        };
        dialog::remark(ui, &tr!("hull_choice.which", body = side.letter()), Ink::Text);
        ui.columns(2, |columns| {
            let choices = [
                (false, outline, tr!("hull_choice.outline")),
                (true, hull, tr!("hull_choice.hull")),
            ];
            for (ui, (is_hull, part, name)) in columns.iter_mut().zip(choices) {
                ui.spacing_mut().item_spacing.y = 2.0;
                if preview::thumbnail(ui, part, ink_of(side), self.wants_hull == is_hull).clicked()
                {
                    self.wants_hull = is_hull;
                }
                ui.radio_value(&mut self.wants_hull, is_hull, name);
            }
        });
    }

    pub(super) fn has_table(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.table.is_some())
    }

    /// Takes the result of the work in the background, once there is one.
    pub(super) fn poll(&mut self, ctx: &egui::Context) {
        if let Some(task) = &mut self.task {
            ctx.request_repaint();
            if let Poll::Ready(outcome) = task.poll() {
                (self.outcome, self.task) = (outcome.ok(), None);
            }
        }
    }

    /// The box for the text, `rows` high. Says whether the whole text was replaced.
    pub(super) fn text_box(&mut self, ui: &mut Ui, id: Id, example: &str, rows: usize) -> bool {
        if let Some(pasted) = take_long_paste(ui, id) {
            self.text = pasted;
            self.read_afresh();
            return true;
        }
        if self.text.len() > LONG_TEXT {
            if dialog::plain_button(ui, tr!("points.clear")) {
                *self = Self::new(String::new(), true);
            }
            return false;
        }
        // A box that is reached by the keyboard has its text selected, so that typing replaces it.
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        if has_focus && !self.has_focus {
            widgets::select_all(ui.ctx(), id);
        }
        let selected = TextEdit::load_state(ui.ctx(), id).and_then(|it| it.cursor.char_range());
        let selected = selected.map_or(0, |it| it.primary.index.abs_diff(it.secondary.index));
        let is_all_selected = selected > 0 && selected >= self.text.chars().count();
        let height = rows as f32 * ui.text_style_height(&egui::TextStyle::Body) + 13.0;
        let scroll = ScrollArea::vertical().id_salt(id).max_height(height).drag_to_scroll(false);
        let field = TextEdit::multiline(&mut self.text).id(id).desired_rows(rows);
        let example = egui::RichText::new(example).color(crate::app::paint::tint(Ink::Muted, 0.7));
        let show = |ui: &mut Ui| dialog::field(ui, field.hint_text(example));
        let response = scroll.min_scrolled_height(height).show(ui, show).inner;
        // A dialog cannot keep the focus on its first frame, so it is asked for until it is had.
        self.wants_focus &= !(has_focus && response.has_focus());
        if self.wants_focus {
            response.request_focus();
        }
        self.has_focus = has_focus || response.is_pointer_button_down_on() || response.clicked();
        if response.changed() {
            self.read_afresh();
        }
        response.changed() && is_all_selected
    }

    /// The numbers that were found, with the controls for reading them in another way.
    pub(super) fn table(&mut self, ui: &mut Ui) {
        let Some(table) = self.outcome.as_mut().and_then(|it| it.table.as_mut()) else { return };
        match table.show(ui, self.text.contains(',')) {
            Some(Choice::Mark(mark)) => self.mark = Some(mark),
            Some(Choice::Layout(layout)) => self.layout = Some(layout),
            Some(Choice::Cells) => {
                if let Some(table) = self.outcome.take().and_then(|outcome| outcome.table) {
                    self.work(move || Outcome::of(Ok(table.into_listing())));
                }
                return ui.ctx().request_repaint();
            }
            None => return,
        }
        self.read();
        ui.ctx().request_repaint();
    }

    /// What was read, what was left out and what is in doubt; or else what is wrong.
    pub(super) fn summary(&self, ui: &mut Ui, with_points: bool) {
        ui.spacing_mut().item_spacing.y = 3.0;
        if self.task.is_some() {
            dialog::remark(ui, tr!("files.stage.reading"), Ink::Muted);
        }
        let Some(Outcome { table, shape, outline }) = &self.outcome else { return };
        // Half a point is no mistake while it is being typed.
        let is_being_typed = self.has_focus && with_points;
        match shape {
            Ok((shape, dimension)) => {
                dialog::remark(
                    ui,
                    &described(shape, *dimension, with_points, !self.has_two_shapes()),
                    Ink::Simplex,
                );
                if let Some(Err(fault)) = outline {
                    dialog::remark(ui, &tr!("hull_choice.no_outline", fault = fault), Ink::Muted);
                }
            }
            Err(error) if is_being_typed => return dialog::remark(ui, &message(error), Ink::Muted),
            Err(error) => dialog::remark(ui, &message(error), Ink::V),
        }
        let Some(table) = table else { return };
        let worded = |doubt: &Doubt| tr!("points.doubt", line = doubt.line, doubt = doubt);
        let open = table.doubts().iter().find(|doubt| doubt.kind == DoubtKind::Incomplete);
        if let Some(open) = open.filter(|_| is_being_typed) {
            return dialog::remark(ui, &worded(open), Ink::Muted);
        }
        if shape.is_ok() && table.lines_left_out() > 0 {
            dialog::remark(ui, &tr!("points.left_out", count = table.lines_left_out()), Ink::Muted);
        }
        for doubt in table.doubts().iter().take(LISTED_DOUBTS) {
            dialog::remark(ui, &worded(doubt), Ink::B);
        }
    }

    fn read_afresh(&mut self) {
        (self.mark, self.layout) = (None, None);
        self.read();
    }

    fn read(&mut self) {
        (self.outcome, self.task) = (None, None);
        if !self.text.trim().is_empty() {
            platform::find_font_for(&self.text);
            let (text, mark, layout) = (self.text.clone(), self.mark, self.layout);
            self.work(move || Outcome::of(Listing::chosen(&text, mark, layout)));
        }
    }

    fn work(&mut self, work: impl FnOnce() -> Outcome + Send + 'static) {
        if self.text.len() > LONG_TEXT {
            self.task = Some(Task::spawn(work));
        } else {
            self.outcome = Some(work());
        }
    }
}

/// Takes a long paste before the field `id` lays it out.
fn take_long_paste(ui: &Ui, id: Id) -> Option<String> {
    ui.memory(|memory| memory.has_focus(id)).then_some(())?;
    ui.input_mut(|input| {
        input.events.iter_mut().find_map(|event| match event {
            Event::Text(text) | Event::Paste(text) if text.len() > LONG_TEXT => {
                Some(std::mem::take(text))
            }
            _ => None,
        })
    })
}

fn described(hull: &Part, dimension: Dimension, with_points: bool, is_only_shape: bool) -> String {
    let Shape::Points(polytope) = &hull.shape else { return String::new() };
    let (points, vertices) = (&polytope.points, polytope.hull.vertices.len());
    let key = if points.len() == 1 { "points.found_one" } else { "points.found" };
    let mut text = tr!(key, count = points.len(), dimension = dimension.m());
    if with_points {
        let numbers = Numbers::plain(dimension, 0.0).with_decimals(4);
        let listed = points.iter().take(LISTED_POINTS).map(|&point| numbers.point(point));
        let more = (points.len() > LISTED_POINTS).then(|| "…".to_owned());
        let listed = listed.map(|point| point.replace(' ', "\u{A0}")).chain(more);
        text = tr!("points.listed", found = text, points = listed.collect::<Vec<_>>().join(" "));
    }
    if is_only_shape && vertices < points.len() {
        text = format!("{text}\n{}", tr!("points.hull", count = vertices));
    }
    text
}

/// The message follows only its line, or stands alone.
fn message(error: &SceneError) -> String {
    let message = SceneError { place: None, ..error.clone() }.to_string();
    if let Some(line) = error.line() {
        return tr!("points.doubt", line = line, doubt = message);
    }
    sentence(&message)
}

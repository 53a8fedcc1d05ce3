//! Every line of a list as a row of a table, where the user chooses what counts as a coordinate.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Button, Checkbox, FontId, Frame, Rect, RichText, ScrollArea, Sense, Ui, pos2, vec2};

use crate::app::dialogs::dialog;
use crate::app::layout;
use crate::app::paint::{colour, tint};
use crate::geometry::Dimension;
use crate::scene::import::table::{Content, Doubt, Layout, Listing, Mark, Row};
use crate::text::{Ink, Numbers, tr};

/// The room for a row's tick box and line number, and that for a cell.
const MARGIN: f32 = 66.0;
const CELL: f32 = 84.0;
const ROWS_IN_SIGHT: usize = 8;
const MAX_COLUMNS: usize = 64;

/// What the user has changed.
pub(super) enum Choice {
    Mark(Mark),
    Layout(Layout),
    /// The columns of the axes, or the rows that count.
    Cells,
}

pub(super) struct Table {
    listing: Listing,
    /// The columns that are not empty, each with whether it has a number.
    columns: Vec<(usize, bool)>,
    /// The rows that are not counted.
    left_out: Vec<usize>,
}

impl Table {
    pub(super) fn new(listing: Listing) -> Self {
        let mut found = [None; MAX_COLUMNS];
        for row in listing.table.rows.iter().filter(|row| !row.is_note()) {
            for (has_number, cell) in found.iter_mut().zip(&row.cells) {
                // `None` is less than `Some(false)`, and that is less than `Some(true)`.
                let is_number = matches!(cell.content, Content::Number(_));
                *has_number = (*has_number).max((!cell.text.is_empty()).then_some(is_number));
            }
        }
        let columns = (0..).zip(found).filter_map(|(column, found)| Some((column, found?)));
        let counted = &listing.reading.counted;
        let left_out = (0..counted.len()).filter(|&row| !counted[row]).collect();
        Self { columns: columns.collect(), left_out, listing }
    }

    pub(super) fn into_listing(self) -> Listing {
        self.listing
    }

    pub(super) fn doubts(&self) -> &[Doubt] {
        &self.listing.doubts
    }

    pub(super) fn lines_left_out(&self) -> usize {
        self.left_out.len()
    }

    /// Without `has_commas`, there is no decimal mark to choose.
    pub(super) fn show(&mut self, ui: &mut Ui, has_commas: bool) -> Option<Choice> {
        let choice = self.layout_and_mark(ui, has_commas);
        // In a long table, what is left out could go unnoticed.
        let (id, rows) = (ui.id().with("only left out"), self.listing.table.rows.len());
        let can_filter = rows > ROWS_IN_SIGHT && !self.left_out.is_empty();
        let mut is_filtered = can_filter && ui.data(|data| data.get_temp(id)) == Some(true);
        let frame = Frame::new().stroke((1.0, colour(Ink::Rule))).corner_radius(6).inner_margin(4);
        let scroll = ScrollArea::horizontal().auto_shrink([false, true]);
        let changed = frame.show(ui, |ui| scroll.show(ui, |ui| self.grid(ui, is_filtered)).inner);
        if can_filter {
            ui.checkbox(&mut is_filtered, tr!("points.only_left_out"));
        }
        ui.data_mut(|data| data.insert_temp(id, is_filtered));
        choice.or(changed.inner.then_some(Choice::Cells))
    }

    fn layout_and_mark(&self, ui: &mut Ui, has_commas: bool) -> Option<Choice> {
        let reading = &self.listing.reading;
        let (mut layout, mut mark) = (reading.layout, reading.mark);
        let layouts = [
            (Layout::Rows, tr!("points.rows")),
            (Layout::Columns, tr!("points.columns")),
            (Layout::Run(Dimension::Two), tr!("points.twos")),
            (Layout::Run(Dimension::Three), tr!("points.threes")),
        ];
        let marks = [(Mark::Point, "1.5"), (Mark::Comma, "1,5")];
        let widths = [ui.available_width() - if has_commas { 82.0 } else { 0.0 }, 76.0];
        let column = |ui: &mut Ui, width: f32, add: &mut dyn FnMut(&mut Ui)| {
            let downwards = egui::Layout::top_down(egui::Align::LEFT);
            ui.allocate_ui_with_layout(vec2(width, 0.0), downwards, add);
        };
        ui.horizontal_top(|ui| {
            column(ui, widths[0], &mut |ui| {
                dialog::choice(ui, tr!("points.layout"), &mut layout, &layouts);
            });
            if has_commas {
                column(ui, widths[1], &mut |ui| {
                    dialog::choice(ui, tr!("points.mark"), &mut mark, &marks);
                });
            }
        });
        let mark = (mark != reading.mark).then_some(Choice::Mark(mark));
        (layout != reading.layout).then_some(Choice::Layout(layout)).or(mark)
    }

    /// Says whether anything was changed.
    fn grid(&mut self, ui: &mut Ui, is_filtered: bool) -> bool {
        ui.spacing_mut().item_spacing.y = 0.0;
        let width = (MARGIN + CELL * self.columns.len() as f32).max(ui.available_width());
        let (mut changed, height) = (self.header(ui, width), layout::target(23.0).min(32.0));
        let count = if is_filtered { self.left_out.len() } else { self.listing.table.rows.len() };
        // Half a row shows that the table goes on.
        let room = height * (ROWS_IN_SIGHT as f32 + 0.5);
        let scroll = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
        scroll.show_rows(ui, height, count, |ui, shown| {
            for n in shown {
                let index = if is_filtered { self.left_out[n] } else { n };
                let (place, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
                changed |= self.row(ui, place, index);
            }
        });
        changed
    }

    /// Over each column of numbers, a button for each axis that it can be.
    fn header(&mut self, ui: &mut Ui, width: f32) -> bool {
        let height = layout::target(24.0).min(32.0);
        let (place, _) = ui.allocate_exact_size(vec2(width, height + 4.0), Sense::hover());
        write(ui, place.with_max_x(place.left() + MARGIN), tr!("points.line"), Ink::Muted);
        let (before, axes) = (self.listing.reading.axes, &mut self.listing.reading.axes);
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(place));
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().interact_size.y) = (2.0, height);
        for (n, &(column, _)) in self.columns.iter().enumerate().filter(|(_, column)| column.1) {
            for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
                let is_chosen = axes[axis] == Some(column);
                let (ink, fill) = match is_chosen {
                    true => (Ink::Paper, colour(Ink::A)),
                    false => (Ink::Muted, tint(Ink::K, 0.1)),
                };
                let button = Button::new(RichText::new(name).color(colour(ink))).fill(fill);
                let left = place.left() + MARGIN + CELL * n as f32 + 24.0 * axis as f32;
                let square = Rect::from_min_size(pos2(left, place.top()), vec2(23.0, height));
                if ui.put(square, button).clicked() {
                    *axes = axes.map(|other| other.filter(|&other| other != column));
                    axes[axis] = (!is_chosen).then_some(column);
                }
            }
        }
        *axes != before
    }

    fn row(&mut self, ui: &mut Ui, place: Rect, index: usize) -> bool {
        let Listing { table, reading, doubts } = &mut self.listing;
        let (row, counted) = (&table.rows[index], &mut reading.counted[index]);
        // Where one line holds all the points, marking that line would say nothing.
        let is_one_line =
            table.rows.first().map(|it| it.line) == table.rows.last().map(|it| it.line);
        if !is_one_line && doubts.iter().any(|doubt| doubt.line == row.line) {
            ui.painter().rect_filled(place, 0.0, tint(Ink::B, 0.1));
        } else if index.is_multiple_of(2) {
            ui.painter().rect_filled(place, 0.0, tint(Ink::K, 0.06));
        }
        let span = |from: f32, width: f32| {
            Rect::from_min_size(place.min + vec2(from, 0.0), vec2(width, place.height()))
        };
        write(ui, span(22.0, MARGIN - 16.0), &row.line.to_string(), Ink::Muted);
        if row.is_note() || row.cells.len() == 1 && !*counted {
            write(ui, span(MARGIN, place.width() - MARGIN), &row.text(), Ink::Muted);
            return false;
        }
        for (n, &(column, _)) in self.columns.iter().enumerate() {
            let is_used = *counted && reading.axes.contains(&Some(column));
            let (text, ink) = cell(row, column, is_used);
            write(ui, span(MARGIN + CELL * n as f32, CELL), &text, ink);
        }
        let builder = egui::UiBuilder::new().id_salt(index).max_rect(span(2.0, 22.0));
        let mut ui = ui.new_child(builder);
        ui.spacing_mut().interact_size.y = place.height();
        ui.put(span(2.0, 22.0), Checkbox::without_text(counted)).changed()
    }
}

/// A coordinate is shown as it was read, and anything else as it was written.
fn cell(row: &Row, column: usize, is_used: bool) -> (String, Ink) {
    match row.cells.get(column).map(|cell| (cell.content, cell.text.to_string())) {
        Some((Content::Number(x), _)) if is_used && x.is_finite() => {
            (Numbers::plain(Dimension::Two, 0.0).with_decimals(4).exact(x), Ink::Text)
        }
        None | Some((Content::Empty, _)) if is_used => ("?".to_owned(), Ink::V),
        Some((_, text)) => (text, if is_used { Ink::V } else { Ink::Muted }),
        None => (String::new(), Ink::Muted),
    }
}

/// One line of the user's text, cut short to fit `place`.
fn write(ui: &Ui, place: Rect, text: &str, ink: Ink) {
    let text = text.chars().take(200).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let mut job = LayoutJob::simple_singleline(text, FontId::proportional(13.0), colour(ink));
    job.wrap = TextWrapping::truncate_at_width(place.width() - 10.0);
    let galley = ui.painter().layout_job(job);
    let at = place.left_center() + vec2(6.0, -galley.size().y / 2.0);
    ui.painter().galley(at, galley, colour(ink));
}

//! A table of words, with controls over its columns and beside its rows.

use egui::{Checkbox, Frame, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::legible;
use crate::app::paint::{colour, tint};
use crate::app::{layout, widgets};
use crate::scene::import::table::text::TextTable;
use crate::text::{Ink, Type};

/// The room for a row's tick box and line number, and that for a cell.
const MARGIN: f32 = 62.0;
const CELL: f32 = 142.0;
/// Half a row shows that the table goes on.
const ROWS_IN_SIGHT: f32 = 6.5;

pub(super) struct Grid<'a> {
    pub(super) table: &'a TextTable,
    /// The columns that are read.
    pub(super) used: Vec<usize>,
    /// Which rows are ticked, if rows can be.
    pub(super) counted: Option<&'a [bool]>,
    pub(super) doubted: Vec<usize>,
}

impl Grid<'_> {
    /// `over` adds the controls for a column. Gives the row whose box was clicked.
    pub(super) fn show(&self, ui: &mut Ui, mut over: impl FnMut(&mut Ui, usize)) -> Option<usize> {
        let (columns, height) = (self.table.width(), layout::target(23.0).min(32.0));
        let mut clicked = None;
        let grid = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
            let width = (MARGIN + CELL * columns as f32).max(ui.available_width());
            let (head, _) = ui.allocate_exact_size(vec2(width, height + 10.0), Sense::hover());
            for column in (0..columns)
                .filter(|&column| ui.is_rect_visible(cell(head, column)))
                .collect::<Vec<_>>()
            {
                let builder =
                    UiBuilder::new().id_salt(column).max_rect(cell(head, column).shrink(3.0));
                over(
                    &mut ui.new_child(builder.layout(Layout::left_to_right(egui::Align::Center))),
                    column,
                );
            }
            let room = height * ROWS_IN_SIGHT;
            let scroll = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            scroll.show_rows(ui, height, self.table.rows.len(), |ui, shown| {
                for index in shown {
                    let (place, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
                    clicked = clicked.or(self.row(ui, place, index, columns).then_some(index));
                }
            });
        };
        let frame = Frame::new().stroke((1.0, colour(Ink::Rule))).corner_radius(6).inner_margin(4);
        frame.show(ui, |ui| ScrollArea::horizontal().auto_shrink([false, true]).show(ui, grid));
        clicked
    }

    fn row(&self, ui: &mut Ui, place: Rect, index: usize, columns: usize) -> bool {
        let row = &self.table.rows[index];
        let mut counts = self.counted.map_or(index >= self.table.first_row(), |it| it[index]);
        if self.doubted.contains(&index) {
            ui.painter().rect_filled(place, 0.0, tint(Ink::B, 0.14));
        } else if index.is_multiple_of(2) {
            ui.painter().rect_filled(place, 0.0, tint(Ink::K, 0.06));
        }
        widgets::in_row(ui, place, 28.0, &widgets::NOTE.plain(&row.line.to_string()));
        for column in (0..columns)
            .filter(|&column| ui.is_rect_visible(cell(place, column)))
            .collect::<Vec<_>>()
        {
            let ink = if counts && self.used.contains(&column) { Ink::Text } else { Ink::Muted };
            let style = Type::new(13.0, ink);
            let style = if self.table.header == Some(index) { style.bold() } else { style };
            let text = legible(&row.cell(column).chars().take(60).collect::<String>());
            // A cell may run on over empty ones, as in a spreadsheet.
            let next = (column + 1..columns).find(|&next| !row.cell(next).is_empty());
            let right = next.map_or(place.right(), |next| cell(place, next).left() - 6.0);
            let mut inside = ui.new_child(UiBuilder::new().max_rect(place));
            inside.shrink_clip_rect(place.with_max_x(right));
            widgets::in_row(&inside, cell(place, column), 4.0, &style.plain(&text));
        }
        let tick = Rect::from_min_size(place.min + vec2(2.0, 0.0), vec2(22.0, place.height()));
        let mut ui = ui.new_child(UiBuilder::new().id_salt(index).max_rect(tick));
        ui.spacing_mut().interact_size.y = place.height();
        self.counted.is_some() && ui.put(tick, Checkbox::without_text(&mut counts)).changed()
    }
}

fn cell(row: Rect, column: usize) -> Rect {
    Rect::from_min_size(
        row.min + vec2(MARGIN + CELL * column as f32, 0.0),
        vec2(CELL, row.height()),
    )
}

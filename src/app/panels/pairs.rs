//! The table of d_ij for unions (eq. 8).

use egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::app::Command;
use crate::app::paint::{colour, tint};
use crate::app::state::State;
use crate::app::widgets::{self, MATH};
use crate::figure::{self, Shot};
use crate::scene::Layer;
use crate::text::{Ink, Type, tr};

const CELL: egui::Vec2 = vec2(58.0, 22.0);

pub(in crate::app) fn show(ui: &mut Ui, state: &mut State, shot: &Shot<'_>) {
    let (analysis, n) = (shot.analysis, shot.numbers());
    let rounded = analysis.parts.iter().flatten().any(|part| part.radius > 0.0);
    widgets::heading(ui, if rounded { tr!("pairs.title_rounded") } else { tr!("pairs.title") });
    // The body with more parts goes along the top if it fits there, which saves height.
    let counts = analysis.parts.each_ref().map(Vec::len);
    let a_on_top = counts[0] > counts[1] && counts[0] <= 4;
    let (columns, rows) = if a_on_top { (counts[0], counts[1]) } else { (counts[1], counts[0]) };
    let names = [r"\cA{A_{", r"\cB{B_{"];
    ScrollArea::both().id_salt("pairs").max_height(5.5 * CELL.y).show(ui, |ui| {
        let (area, _) = ui.allocate_exact_size(
            vec2(36.0 + columns as f32 * CELL.x, (rows + 1) as f32 * CELL.y),
            Sense::hover(),
        );
        let place = |column: usize, row: usize| {
            Rect::from_min_size(
                area.min + vec2(36.0 + column as f32 * CELL.x, (row + 1) as f32 * CELL.y),
                CELL,
            )
        };
        let visible = |rect: Rect| ui.is_rect_visible(rect);
        let shown_columns: Vec<usize> = (0..columns)
            .filter(|&column| {
                visible(place(column, 0).with_min_y(area.top()).with_max_y(area.bottom()))
            })
            .collect();
        let shown_rows: Vec<usize> = (0..rows)
            .filter(|&row| visible(place(0, row).with_min_x(area.left()).with_max_x(area.right())))
            .collect();
        let name = |on_top: bool, index: usize| {
            MATH.formula(&format!("{}{}}}}}", names[usize::from(on_top != a_on_top)], index + 1))
        };
        for &column in &shown_columns {
            widgets::aligned(
                ui,
                place(column, 0).center() - vec2(0.0, CELL.y),
                Align2::CENTER_CENTER,
                &name(true, column),
            );
        }
        for &row in &shown_rows {
            widgets::aligned(
                ui,
                place(0, row).left_center() - vec2(16.0, 0.0),
                Align2::CENTER_CENTER,
                &name(false, row),
            );
            for &column in &shown_columns {
                cell(
                    ui,
                    state,
                    shot,
                    place(column, row),
                    if a_on_top { [column, row] } else { [row, column] },
                );
            }
        }
    });
    ui.add_space(2.0);
    if ui.checkbox(&mut shot.layers.has(Layer::SingleHull), tr!("pairs.single_hull")).clicked() {
        state.run(Command::ToggleLayer(Layer::SingleHull));
    }
    if let Some(single) = &analysis.single_hull {
        let said = figure::verdict(&single.contact, &n);
        let same = said.amount == figure::verdict(&analysis.answer.contact, &n).amount;
        let text = tr!(
            if same { "pairs.hull_agrees" } else { "pairs.hull_wrong" },
            word = said.word,
            amount = said.amount
        );
        widgets::block(
            ui,
            &Type::new(13.0, if same { Ink::Muted } else { Ink::V })
                .within(ui.available_width())
                .prose(&text),
        );
    }
}

/// The winner is tinted and starred; the pair that is being stepped is outlined.
fn cell(ui: &Ui, state: &mut State, shot: &Shot<'_>, place: Rect, pair: [usize; 2]) {
    let analysis = shot.analysis;
    let (signed, wins) = (analysis.answer.table[pair[0]][pair[1]], pair == analysis.answer.parts);
    let response = ui
        .interact(place, ui.id().with(pair), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    let fill = if wins {
        tint(Ink::Simplex, 0.18)
    } else if response.hovered() {
        colour(Ink::Rule)
    } else {
        colour(Ink::Paper)
    };
    let outline = if pair == analysis.pair {
        Stroke::new(1.6, colour(Ink::Text))
    } else {
        Stroke::new(1.0, colour(Ink::Rule))
    };
    ui.painter().rect(place.shrink(1.0), 4.0, fill, outline, StrokeKind::Inside);
    let tex = format!(
        "{}{}",
        shot.numbers().length(signed.max(0.0)),
        if wins { r"\,{\star}" } else { "" }
    );
    widgets::aligned(
        ui,
        place.center(),
        Align2::CENTER_CENTER,
        &MATH.fitted(CELL - vec2(6.0, 0.0), |style| style.formula(&tex)),
    );
    if response
        .on_hover_text(if wins { tr!("pairs.winner_hint") } else { tr!("pairs.hint") })
        .clicked()
    {
        state.run(Command::Pair((!wins).then_some(pair)));
    }
}

//! The table of d_ij for unions (eq. 8).

use egui::{Align2, CursorIcon, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::model::{Command, Commands, Edit};
use crate::app::paint::{colour, tint};
use crate::app::widgets::{self, MATH};
use crate::figure::{self, FrameContext};
use crate::geometry::Union;
use crate::gjk::distance;
use crate::scene::{Layer, Side};
use crate::text::{Ink, Type, tr};

const CELL: Vec2 = vec2(58.0, 22.0);
/// A concave shape with more convex parts than this has no table, which would be mostly out of sight.
const MAX_CUT_PARTS: usize = 4;

pub(in crate::app) fn show(ui: &mut Ui, commands: &mut Commands, cx: &FrameContext<'_>) {
    let (analysis, counts) = (cx.analysis, cx.analysis.bodies.each_ref().map(Union::part_count));
    if analysis.bodies.iter().any(Union::has_concave) && counts[0].max(counts[1]) > MAX_CUT_PARTS {
        let [first, second] = Side::BOTH.map(|side| figure::symbol::part(cx, side));
        ui.add_space(6.0);
        return widgets::note(
            ui,
            &tr!("pairs.counts", a = counts[0], b = counts[1], first = first, second = second),
        );
    }
    let rounded = analysis.parts.iter().flatten().any(|part| part.radius > 0.0);
    widgets::heading(ui, if rounded { tr!("pairs.title_rounded") } else { tr!("pairs.title") });
    let scroll = ScrollArea::both().id_salt("pairs").max_height(5.5 * CELL.y * widgets::zoom(ui));
    scroll.show(ui, |ui| table(ui, commands, cx));
    // A single concave shape has its own switch.
    if analysis.parts.iter().any(|parts| parts.len() > 1) {
        single_hull(ui, commands, cx);
    }
}

/// Only the cells in sight are drawn, since there may be 65,536.
fn table(ui: &mut Ui, commands: &mut Commands, cx: &FrameContext<'_>) {
    let (zoom, counts) = (widgets::zoom(ui), cx.analysis.bodies.each_ref().map(Union::part_count));
    let (size, corner) = (CELL * zoom, vec2(36.0, CELL.y) * zoom);
    // A's parts go along the top while they fit there, which saves height.
    let [top, left] = if (2..=4).contains(&counts[0]) { [0, 1] } else { [1, 0] };
    let cells = vec2(counts[top] as f32, counts[left] as f32);
    let (area, _) = ui.allocate_exact_size(corner + cells * size, Sense::hover());
    let origin = area.min + corner;
    let in_sight = |axis: usize, count: usize| {
        let at = |edge: Pos2| (edge[axis] - origin[axis]) / size[axis];
        at(ui.clip_rect().min) as usize..(at(ui.clip_rect().max).ceil() as usize).min(count)
    };
    let (columns, rows) = (in_sight(0, counts[top]), in_sight(1, counts[left]));
    let place = |column: usize, row: usize| {
        Rect::from_min_size(origin + vec2(column as f32, row as f32) * size, size)
    };
    let name = |side: usize, index: usize, at: Pos2| {
        let tex = format!(r"\c{0}{{{0}_{{{1}}}}}", ["A", "B"][side], index + 1);
        widgets::aligned(ui, at, Align2::CENTER_CENTER, &MATH.times(zoom).formula(&tex));
    };
    for column in columns.clone() {
        name(top, column, place(column, 0).center() - vec2(0.0, size.y));
    }
    for row in rows {
        name(left, row, place(0, row).left_center() - vec2(0.45 * corner.x, 0.0));
        for column in columns.clone() {
            let pair = if top == 0 { [column, row] } else { [row, column] };
            cell(ui, commands, cx, place(column, row), pair);
        }
    }
}

/// The switch for the wrong answer, and that answer.
fn single_hull(ui: &mut Ui, commands: &mut Commands, cx: &FrameContext<'_>) {
    let (analysis, n) = (cx.analysis, cx.numbers());
    ui.add_space(2.0);
    if ui.checkbox(&mut cx.layers.has(Layer::SingleHull), tr!("pairs.single_hull")).clicked() {
        commands.push(Command::ToggleLayer(Layer::SingleHull));
    }
    if let Some(single) = &analysis.single_hull {
        let said = figure::verdict(&single.contact, &n);
        let same = said.amount == figure::verdict(&analysis.answer.contact, &n).amount;
        let text = tr!(
            if same { "pairs.hull_agrees" } else { "pairs.hull_wrong" },
            word = said.word,
            amount = said.amount
        );
        let style =
            Type::new(13.0, if same { Ink::Muted } else { Ink::V }).times(widgets::zoom(ui));
        widgets::block(ui, &style.within(ui.available_width()).prose(&text));
    }
}

/// The winner is tinted and starred; the pair that is being stepped is outlined.
fn cell(ui: &Ui, commands: &mut Commands, cx: &FrameContext<'_>, place: Rect, pair: [usize; 2]) {
    let analysis = cx.analysis;
    let [a, b] = analysis.both().pair(pair);
    let (d, wins) = (distance(&a, &b).distance, pair == analysis.answer.parts);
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
    let tex = format!("{}{}", cx.numbers().length(d), if wins { r"\,{\star}" } else { "" });
    let (style, room) = (MATH.times(widgets::zoom(ui)), place.size() - vec2(6.0, 0.0));
    let value = style.fitted(room, |style| style.formula(&tex));
    widgets::aligned(ui, place.center(), Align2::CENTER_CENTER, &value);
    if response
        .on_hover_text(if wins { tr!("pairs.winner_hint") } else { tr!("pairs.hint") })
        .clicked()
    {
        commands.push(Edit::Pair((!wins).then_some(pair)));
    }
}

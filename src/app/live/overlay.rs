//! Telling the page where its editor goes and how it looks. It lies over the canvas, so it must
//! leave holes for the app's menus.

use egui::{Context, Id, Order, Rect};
use serde_json::{Map, Value, json};

use crate::app::model::Model;
use crate::app::model::live::{Live, Status};
use crate::app::paint::colour;
use crate::checking::program::Failed;
use crate::platform::editor;
use crate::text::{Ink, tr};

const TYPE_SIZE: f32 = 13.0;
/// The editor's own words, which it knows in English.
const PHRASES: [&str; 11] = [
    "Your program",
    "Find",
    "Replace",
    "next",
    "previous",
    "all",
    "match case",
    "regexp",
    "by word",
    "replace",
    "replace all",
];

fn id() -> Id {
    Id::new("editor's place")
}

pub(super) fn reserve(ctx: &Context, place: Rect) {
    ctx.data_mut(|data| data.insert_temp(id(), Some(place)));
}

/// Hides the editor unless a place has been reserved in this frame.
pub(super) fn place(ctx: &Context, model: &Model) {
    let place = ctx.data_mut(|data| data.remove_temp::<Option<Rect>>(id())).flatten();
    let (Some(place), Some(live)) = (place, model.live()) else {
        return editor::place(&Value::Null);
    };
    let screen = ctx.screen_rect().size();
    let shares = |it: Rect| {
        [it.left() / screen.x, it.top() / screen.y, it.width() / screen.x, it.height() / screen.y]
    };
    let (covers, is_modal) = ctx.memory(|memory| {
        let layers = memory
            .layer_ids()
            .filter(|it| it.order > Order::Background && memory.areas().is_visible(it));
        let covers: Vec<_> =
            layers.filter_map(|it| Some((it.order, memory.area_rect(it.id)?))).collect();
        (covers, memory.top_modal_layer().is_some())
    });
    let uncovered = covers.iter().fold(vec![place], |pieces, cover| {
        pieces.into_iter().flat_map(|piece| without(piece, cover.1)).collect()
    });
    let colours: Map<_, _> =
        Ink::ALL.iter().map(|&ink| (ink.name(), colour(ink).to_hex().into())).collect();
    let phrase = |phrase: &&str| (phrase.to_string(), tr!(&format!("live.editor.{phrase}")).into());
    editor::place(&json!({
        "box": shares(place),
        "uncovered": uncovered.into_iter().map(shares).collect::<Vec<_>>(),
        "type": TYPE_SIZE * model.text_scale() / screen.y,
        "isBehind": is_modal || covers.iter().any(|cover| cover.0 == Order::Foreground),
        "isDimmed": is_modal,
        "colours": colours,
        "phrases": PHRASES.iter().map(phrase).collect::<Map<_, _>>(),
        "mark": mark(live),
    }));
}

fn mark(live: &Live) -> Value {
    let Status::Failed(failed, Some(line)) = live.status() else { return Value::Null };
    let message = match failed {
        Failed::ToWrite(name) => &tr!("live.write_here", name = name),
        Failed::Error(message) => message,
        Failed::Endless => tr!("live.stopped_here"),
        Failed::OutOfMemory => tr!("live.memory"),
    };
    json!({ "line": line, "message": message, "isError": !matches!(failed, Failed::ToWrite(_)), "run": live.source.runs })
}

/// What is left of `piece`: above `hole`, below it, and on its two sides.
fn without(piece: Rect, hole: Rect) -> Vec<Rect> {
    let hole = hole.intersect(piece);
    if !hole.is_positive() {
        return vec![piece];
    }
    let band = Rect::from_x_y_ranges(piece.x_range(), hole.y_range());
    let all = [
        piece.with_max_y(hole.top()),
        piece.with_min_y(hole.bottom()),
        band.with_max_x(hole.left()),
        band.with_min_x(hole.right()),
    ];
    all.into_iter().filter(Rect::is_positive).collect()
}

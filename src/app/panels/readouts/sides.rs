//! Which side of each face the origin is on.

use egui::{Align2, Rect, Sense, Ui, vec2};

use crate::app::paint::tint;
use crate::app::widgets::{self, MATH};
use crate::methods::readout::Sides;
use crate::text::{Ink, Type, tr};

pub(super) fn show(ui: &mut Ui, sides: Option<Sides>) {
    let (Some(sides), zoom) = (sides, widgets::zoom(ui)) else { return };
    widgets::heading(ui, sides.title);
    for side in &sides.rows {
        let (row, _) = widgets::row(ui, 21.0 * zoom, Sense::hover());
        let (ink, style, word) = match side.outside {
            true => (Ink::V, Type::new(13.0, Ink::Text).bold(), tr!("sides.outside")),
            false if side.distance == "0" => {
                (Ink::Eta, Type::new(13.0, Ink::Text), tr!("drawn.on_face"))
            }
            false => (Ink::Simplex, Type::new(13.0, Ink::Muted), tr!("sides.inside")),
        };
        let swatch = Rect::from_center_size(row.left_center() + vec2(8.0, 0.0), vec2(11.0, 11.0));
        ui.painter().rect_filled(swatch, 2.0, tint(ink, 0.4));
        let fitted = |tex: &str| {
            MATH.times(zoom).fitted(vec2(0.34 * row.width(), row.height()), |it| it.formula(tex))
        };
        widgets::in_row(ui, row, 20.0, &fitted(&side.face));
        widgets::in_row(ui, row, 0.44 * row.width(), &fitted(&side.distance));
        let end = row.right_center() - vec2(5.0, 0.0);
        widgets::aligned(ui, end, Align2::RIGHT_CENTER, &style.times(zoom).prose(word));
    }
    widgets::note(ui, sides.note);
}

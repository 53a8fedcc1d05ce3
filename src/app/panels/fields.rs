//! Rows of exact numbers.

use egui::{Button, Sense, Ui};
use glam::DVec3;

use crate::app::model::Model;
use crate::app::number_field::NumberField;
use crate::app::rounding::rounded;
use crate::app::widgets::fields;
use crate::geometry::{Dimension, mean};
use crate::scene::Placement;
use crate::text::tr;

/// How fast dragging changes an angle, in degrees a point.
const TURNING: f64 = 0.5;

/// Each method that edits says whether it changed anything. A row is known by its name, so two rows
/// of one name need `Ui::push_id` round them.
#[derive(Clone, Copy)]
pub(in crate::app) struct Fields {
    dimension: Dimension,
    /// The width of a pane, which sets how fast dragging a number changes it.
    span: f64,
}

impl Fields {
    pub(in crate::app) fn of(model: &Model) -> Self {
        Self { dimension: model.dimension(), span: model.scene().view.camera.span }
    }

    fn speed(self) -> f64 {
        self.span / 500.0
    }

    pub(in crate::app) fn point(self, ui: &mut Ui, name: &str, point: &mut DVec3) -> bool {
        self.limited_point(ui, name, point, tr!("number.not_allowed"))
    }

    /// `reason` is shown if the point is not taken as it was typed.
    pub(super) fn limited_point(
        self,
        ui: &mut Ui,
        name: &str,
        point: &mut DVec3,
        reason: &str,
    ) -> bool {
        self.row(ui, name, NumberField::any(self.speed()), point, reason)
    }

    pub(super) fn lengths(self, ui: &mut Ui, name: &str, lengths: &mut DVec3) -> bool {
        self.row(ui, name, NumberField::length(self.speed()), lengths, tr!("number.not_allowed"))
    }

    pub(in crate::app) fn length(self, ui: &mut Ui, name: &str, length: &mut f64) -> bool {
        let id = self.id(ui, name);
        fields(ui, name, |ui| NumberField::length(self.speed()).show(ui, id, length))
    }

    pub(super) fn between(self, ui: &mut Ui, name: &str, x: &mut f64, range: [f64; 2]) {
        let id = self.id(ui, name);
        fields(ui, name, |ui| NumberField::between(range).show(ui, id, x));
    }

    /// A new rotation leaves the local point `pivot` where it is, as the ring does.
    pub(super) fn placement(self, ui: &mut Ui, placement: &mut Placement, pivot: DVec3) {
        self.point(ui, tr!("inspector.position"), &mut placement.position);
        let before = placement.pose().apply(pivot);
        if self.rotation(ui, &mut placement.degrees) && pivot != DVec3::ZERO {
            let position = placement.position + before - placement.pose().apply(pivot);
            let grain = 10f64.powf((1e-13 * (before.length() + pivot.length())).log10().ceil());
            placement.position = position.to_array().map(|x| rounded(x, grain)).into();
        }
    }

    pub(in crate::app) fn rotation(self, ui: &mut Ui, degrees: &mut DVec3) -> bool {
        let (name, field) = (tr!("inspector.rotation"), NumberField::any(TURNING));
        let id = self.id(ui, name);
        match self.dimension {
            Dimension::Two => fields(ui, name, |ui| field.show(ui, id, &mut degrees.z)),
            Dimension::Three => self.row(ui, name, field, degrees, tr!("number.not_allowed")),
        }
    }

    /// A row for each point, and buttons that keep their number between 1 and `most`.
    pub(super) fn points(
        self,
        ui: &mut Ui,
        points: &mut Vec<DVec3>,
        most: usize,
        name: impl Fn(usize) -> String,
    ) {
        let (count, mut removed) = (points.len(), None);
        let field = NumberField::any(self.speed());
        // In a scope, so that the buttons keep the focus when the number of rows changes.
        let rows = ui.scope(|ui| {
            for (i, point) in points.iter_mut().enumerate() {
                let id = self.id(ui, &name(i));
                fields(ui, &name(i), |ui| {
                    field.show_row(ui, id, point, self.dimension, tr!("number.not_allowed"));
                    // Tab passes over the cross, to the next row.
                    let cross = Button::new("×").frame(false).sense(Sense::CLICK);
                    let cross = cross.min_size(egui::vec2(20.0, 22.0));
                    if count > 1
                        && ui.add(cross).on_hover_text(tr!("inspector.remove_point")).clicked()
                    {
                        removed = Some(i);
                    }
                });
            }
            self.id(ui, &name(count))
        });
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(count < most, Button::new(tr!("inspector.add_point"))).clicked() {
                points.push(self.beside(points));
                ui.memory_mut(|memory| memory.request_focus(NumberField::id_in_row(rows.inner, 0)));
            }
            if ui.add_enabled(count > 1, Button::new(tr!("inspector.remove_last"))).clicked() {
                removed = Some(count - 1);
            }
        });
        if let Some(index) = removed {
            points.remove(index);
        }
    }

    fn row(
        self,
        ui: &mut Ui,
        name: &str,
        field: NumberField,
        value: &mut DVec3,
        reason: &str,
    ) -> bool {
        let id = self.id(ui, name);
        fields(ui, name, |ui| field.show_row(ui, id, value, self.dimension, reason))
    }

    fn id(self, ui: &Ui, name: &str) -> egui::Id {
        ui.id().with((name, self.dimension.m()))
    }

    /// A place for one more point: round about the others, and outside them.
    pub(super) fn beside(self, points: &[DVec3]) -> DVec3 {
        let centre = mean(points);
        let reach =
            points.iter().map(|point| point.distance(centre)).fold(self.span / 6.0, f64::max);
        // The golden angle never comes back to the same place.
        let (sin, cos) = (2.4 * points.len() as f64).sin_cos();
        let depth = if self.dimension == Dimension::Three { sin * cos * 2.0 } else { 0.0 };
        let place = centre + reach * DVec3::new(cos, sin, depth).normalize() * 1.05;
        let grain = 10f64.powf((reach / 5.0).log10().floor());
        place.to_array().map(|x| rounded(x, grain)).into()
    }
}

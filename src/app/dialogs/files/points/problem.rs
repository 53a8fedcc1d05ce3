//! The dialog for typing a whole problem: the points of A and those of B.

use egui::{Align, Button, Context, Id, Layout, Ui, vec2};

use super::list::PointList;
use super::{Column, WIDTH, preview, two_columns};
use crate::app::dialogs::dialog::{self, Form, Next};
use crate::app::model::{Commands, FileCommand, Model};
use crate::app::number_field::NumberField;
use crate::app::widgets;
use crate::figure::verdict;
use crate::geometry::{DVec3, Dimension};
use crate::gjk::{Contact, Solver, Status};
use crate::lesson::question;
use crate::platform;
use crate::scene::{Body, Cause, MAX_NUMBER, MIN_SIZE, Part, Scene, SceneError, Side};
use crate::text::{Ink, Numbers, Type, tr};

const INKS: [Ink; 2] = [Ink::A, Ink::B];

/// What was typed last. It is there again when the dialog is reopened, to be corrected or replaced.
#[derive(Clone, Default)]
struct LastTyped {
    texts: [String; 2],
    radii: [f64; 2],
    direction: String,
    /// The scene that it gave, or else the one that was on the screen.
    scene: Option<Scene>,
}

pub(in crate::app::dialogs) struct Problem {
    lists: [PointList; 2],
    radii: [f64; 2],
    /// The start direction, or nothing for the usual one.
    direction: String,
    /// The list whose table is shown in place of the boxes.
    in_table: Option<Side>,
    /// The scene of the last frame with its answer, which is kept until the scene changes.
    solved: Option<(Scene, Contact)>,
}

impl Form for Problem {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        let mut opened = None;
        self.lists.iter_mut().for_each(|list| list.poll(ctx));
        let next = dialog::card(ctx, tr!("problem.title"), WIDTH, |ui| {
            two_columns(ui, |ui, column| match (column, self.in_table) {
                (Column::Input, None) => self.boxes(ui),
                (Column::Input, Some(side)) => self.table(ui, side),
                (Column::Preview { height }, _) => self.preview(ui, height),
            });
            let scene = self.solved.as_ref().map(|solved| &solved.0);
            dialog::confirm(ui, tr!("problem.confirm"), scene.is_some(), || {
                if let Some(scene) = scene {
                    commands.push(FileCommand::OpenProblem(Box::new(scene.clone())));
                    opened = Some(scene.clone());
                }
            })
        });
        if next == Next::Close {
            let texts = self.lists.each_ref().map(|list| list.text().to_owned());
            let scene = opened.or_else(|| Some(model.scene().clone()));
            let last =
                LastTyped { texts, radii: self.radii, direction: self.direction.clone(), scene };
            ctx.data_mut(|data| data.insert_temp(Id::NULL, last));
        }
        next
    }
}

impl Problem {
    /// A typed problem that has been edited since is shown as it is now.
    pub(in crate::app::dialogs) fn new(ctx: &Context, now: &Scene) -> Self {
        let LastTyped { texts: [a, b], mut radii, mut direction, scene } =
            ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        let is_listed = |body: &Body| {
            !body.is_union()
                && !body.parts[0].shape.is_curved()
                && !body.parts[0].is_concave_surface()
        };
        let is_edited = scene.is_none_or(|it| {
            (&it.bodies, it.start_direction) != (&now.bodies, now.start_direction)
        });
        let mut lists = [PointList::new(a, true), PointList::new(b, false)];
        if now.title == tr!("problem.name") && is_edited && now.bodies.iter().all(is_listed) {
            let list = |side: Side| {
                PointList::of(
                    &now.body(side).parts[0],
                    now.body(side).part(0).pose,
                    now.dimension,
                    side == Side::A,
                )
            };
            (lists, radii) =
                (Side::BOTH.map(list), now.bodies.each_ref().map(|it| it.parts[0].radius));
            let eta =
                now.start_direction.into_iter().flat_map(|eta| now.dimension.coordinates(eta));
            direction = eta.map(|x| x.to_string()).collect::<Vec<_>>().join(", ");
        }
        Self { lists, radii, direction, in_table: None, solved: None }
    }

    /// Tab goes from A's box straight to B's, so whatever else takes the focus is added after both.
    fn boxes(&mut self, ui: &mut Ui) {
        let intro =
            if platform::is_touch_screen() { "problem.intro_touch" } else { "problem.intro" };
        dialog::remark(ui, tr!(intro), Ink::Muted);
        let headings = Side::BOTH.map(|side| {
            let (index, name) = (side as usize, side.letter());
            let (heading, _) = widgets::row(ui, 20.0, egui::Sense::hover());
            let title =
                Type::new(14.0, INKS[index]).bold().plain(&tr!("problem.points", body = name));
            widgets::in_row(ui, heading, 0.0, &title);
            let example = [tr!("problem.example_a"), tr!("problem.example_b")][index];
            let rows = if ui.available_width() < 400.0 { 2 } else { 3 };
            ui.add_space(-4.0);
            if self.lists[index].text_box(ui, Id::new(("problem", side)), example, rows) {
                // The radius belonged to the shape that has been typed over.
                self.radii[index] = 0.0;
            }
            ui.scope(|ui| {
                ui.set_min_height(18.0);
                self.lists[index].summary(ui, true);
            });
            heading
        });
        widgets::fields(ui, tr!("problem.radius"), |ui| {
            for (side, radius) in Side::BOTH.into_iter().zip(&mut self.radii) {
                widgets::block(
                    ui,
                    &Type::new(14.0, INKS[side as usize]).bold().plain(side.letter()),
                );
                NumberField::length(0.02).show(ui, Id::new(("radius", side)), radius);
                ui.add_space(10.0);
            }
        });
        dialog::remark(ui, tr!("problem.radius_note"), Ink::Muted);
        widgets::fields(ui, r"$\cEta{\eta}$", |ui| {
            let field = egui::TextEdit::singleline(&mut self.direction).char_limit(80);
            dialog::field(ui, field.hint_text(tr!("problem.direction")));
        });
        for (side, heading) in Side::BOTH.into_iter().zip(headings) {
            let builder = egui::UiBuilder::new().id_salt(side).max_rect(heading);
            let mut ui = ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
            ui.spacing_mut().interact_size.y = heading.height();
            let button =
                Button::new(egui::RichText::new(tr!("problem.as_table")).size(12.5)).small();
            if self.lists[side as usize].has_table() && ui.add(button).clicked() {
                self.in_table = Some(side);
            }
        }
    }

    fn table(&mut self, ui: &mut Ui, side: Side) {
        if dialog::plain_button(ui, tr!("problem.back")) {
            self.in_table = None;
        }
        let list = &mut self.lists[side as usize];
        list.table(ui);
        ui.scope(|ui| list.summary(ui, false));
    }

    fn preview(&mut self, ui: &mut Ui, height: f32) {
        let scene = self.scene();
        if scene.as_ref().ok() != self.solved.as_ref().map(|solved| &solved.0) {
            let solve = |scene: &Scene| (scene.clone(), scene.solve(Solver::default()).contact);
            self.solved = scene.as_ref().ok().map(solve);
        }
        let dimensions = self.lists.iter().filter_map(|list| Some(list.shape()?.1));
        let dimension = dimensions.max_by_key(|it| it.m()).unwrap_or(Dimension::Two);
        let shapes: Vec<_> =
            (0..2).filter_map(|index| Some((self.part(index)?, INKS[index]))).collect();
        let apart = self.solved.iter().find(|(_, contact)| contact.status == Status::Separated);
        let closest = apart.map(|(_, contact)| [contact.closest.point_a, contact.closest.point_b]);
        // The choices between an outline and a hull take some of its room.
        let choices = self.lists.iter().filter(|list| list.has_two_shapes()).count() as f32;
        preview::show(ui, (height - 60.0 * choices).max(126.0), dimension, &shapes, closest);
        ui.scope(|ui| {
            ui.set_min_height(38.0);
            match (&self.solved, scene) {
                (Some((scene, contact)), _) => {
                    let verdict = verdict(contact, &Numbers::tex(dimension, scene.size()));
                    widgets::verdict(ui, &verdict, vec2(ui.available_width(), 38.0), 17.0);
                }
                (None, Err(Some(fault))) => dialog::remark(ui, &fault, Ink::V),
                _ => {}
            }
        });
        for (list, side) in self.lists.iter_mut().zip(Side::BOTH) {
            ui.push_id(side, |ui| list.choose_shape(ui, side));
        }
    }

    fn part(&self, index: usize) -> Option<Part> {
        Some(Part { radius: self.radii[index], ..self.lists[index].shape()?.0.clone() })
    }

    /// The error is `None` if a box is empty, or has a message of its own.
    fn scene(&self) -> Result<Scene, Option<String>> {
        let (a, b) = (self.lists[0].shape().ok_or(None)?, self.lists[1].shape().ok_or(None)?);
        if a.1 != b.1 {
            return Err(Some(tr!("problem.mixed", a = a.1.m(), b = b.1.m())));
        }
        let parts = [self.part(0).ok_or(None)?, self.part(1).ok_or(None)?];
        if let Some(side) =
            Side::BOTH.into_iter().find(|&side| self.lists[side as usize].is_unfinished())
        {
            return Err(Some(tr!("problem.unfinished", body = side.letter())));
        }
        let eta = question::read(&self.direction, a.1.m())
            .map(|eta| DVec3::from([0, 1, 2].map(|i| eta.get(i).copied().unwrap_or(0.0))));
        let start_direction =
            eta.filter(|&eta| eta != DVec3::ZERO && eta.abs().max_element() <= MAX_NUMBER);
        if start_direction.is_none() && !self.direction.trim().is_empty() {
            return Err(Some(tr!("problem.bad_direction", count = a.1.m())));
        }
        let title = tr!("problem.name").into();
        let scene = Scene { title, start_direction, ..Scene::of(a.1, parts.map(Body::single)) };
        match scene.size() {
            size if size > 0.0 && size < MIN_SIZE => {
                Err(Some(SceneError::new(Cause::TooSmall).to_string()))
            }
            _ => Ok(scene),
        }
    }
}

//! What `cargo bench --bench frame` needs from inside the crate. No part of the API.

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect};
use glam::DVec3;

use super::model::{Command, CourseCommand, Edit};
use super::style;
use super::viewer::{App, Launch};
use crate::geometry::Dimension;
use crate::lesson::built_in;
use crate::lesson::examples;
use crate::platform::Opened;
use crate::scene::{Scene, Side};
use crate::text::Language;

/// The whole interface with no window, in which A is rotated as if by a drag.
pub struct RotatingScene {
    app: App,
    ctx: Context,
    frames: usize,
}

impl RotatingScene {
    /// On `scene`.
    pub fn on(scene: Scene) -> Self {
        Self::after(Some(Opened::new(scene, None)), [])
    }

    /// On each built-in example, with its name.
    pub fn examples() -> impl Iterator<Item = (String, Self)> {
        examples::names().map(|name| (name.to_owned(), Self::after(None, [Command::Example(name)])))
    }

    /// On each page of each built-in lesson, with its name.
    pub fn pages() -> impl Iterator<Item = (String, Self)> {
        let lessons = built_in::all().to_vec().into_iter();
        lessons.flat_map(|lesson| {
            (0..lesson.pages.len()).map(move |page| {
                let name = format!("{} {}", lesson.name.unwrap_or_default(), page + 1);
                let commands = [CourseCommand::Open(lesson.clone()), CourseCommand::Page(page)];
                (name, Self::after(None, commands.map(Command::Course)))
            })
        })
    }

    /// All the CPU work of one frame in which A turns a little. Every tenth is on the next frame
    /// of the timeline, so that all kinds are met. Gives the number of vertices to be drawn.
    pub fn turn(&mut self) -> usize {
        let mut scene = self.app.model().scene().clone();
        let turn =
            if scene.dimension == Dimension::Two { DVec3::Z } else { DVec3::new(0.3, 0.8, 0.5) };
        let turn = glam::DMat3::from_axis_angle(turn.normalize(), 0.01);
        let body = scene.body_mut(Side::A);
        body.placement = body.placement.turned(turn, body.centre());
        self.app.apply(Edit::Scene(Box::new(scene)));
        if self.frames.is_multiple_of(10) && !self.app.model().in_lesson() {
            let frames = &self.app.model().run().timeline.frames;
            self.app.apply(Command::Goto(frames[self.frames / 10 % frames.len()]));
        }
        self.frame(Vec::new())
    }

    fn after(opened: Option<Opened>, commands: impl IntoIterator<Item = Command>) -> Self {
        let ctx = Context::default();
        let mut app = App::new(
            &ctx,
            Launch { opened, language: Some(Language::English), ..Launch::default() },
        );
        commands.into_iter().for_each(|command| app.apply(command));
        let mut rotating = Self { app, ctx, frames: 0 };
        rotating.frame(Vec::new());
        // With a button held, as in a drag, no undo step is recorded and the camera stays.
        let (pos, button, modifiers) =
            (Pos2::new(2.0, 2.0), PointerButton::Primary, Modifiers::NONE);
        rotating.frame(vec![Event::PointerButton { pos, button, pressed: true, modifiers }]);
        rotating
    }

    fn frame(&mut self, events: Vec<Event>) -> usize {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, style::DESIGN_SIZE));
        let input =
            RawInput { screen_rect, time: Some(self.frames as f64), events, ..RawInput::default() };
        let output = self.ctx.run(input, |ctx| self.app.frame(ctx));
        let meshes = self.ctx.tessellate(output.shapes, output.pixels_per_point);
        let vertices = |mesh: &egui::ClippedPrimitive| match &mesh.primitive {
            egui::epaint::Primitive::Mesh(mesh) => mesh.vertices.len(),
            egui::epaint::Primitive::Callback(_) => 0,
        };
        meshes.iter().map(vertices).sum()
    }
}

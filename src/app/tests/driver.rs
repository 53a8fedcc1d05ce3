//! Sends input to the whole interface, and reads what it paints.

use egui::epaint::ClippedShape;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, Vec2};
use glam::DVec3;

use crate::app::model::{Command, CourseCommand, Edit, Model, Settings};
use crate::app::style;
use crate::app::viewer::{App, Launch};
use crate::figure::{Form, Handle, Pane, Projection};
use crate::lesson::built_in;
use crate::lesson::examples;
use crate::platform::Opened;
use crate::scene::{Frame, Scene};

pub(in crate::app) struct Driver {
    pub(in crate::app) app: App,
    pub(in crate::app) ctx: Context,
    pub(in crate::app) size: Vec2,
    pub(in crate::app) modifiers: Modifiers,
    /// What the last frame painted.
    pub(in crate::app) shapes: Vec<ClippedShape>,
    /// The name under which each frame notes the place, as the window does.
    pub(in crate::app) place: Option<&'static str>,
    time: f64,
}

impl Driver {
    pub(in crate::app) fn launch(launch: Launch) -> Self {
        let mut driver = Self::unstarted(launch);
        driver.rest();
        driver
    }

    /// Before its first frame.
    pub(in crate::app) fn unstarted(launch: Launch) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, launch);
        let (size, modifiers) = (style::DESIGN_SIZE, Modifiers::NONE);
        Self { app, ctx, size, modifiers, shapes: Vec::new(), place: None, time: 0.0 }
    }

    pub(in crate::app) fn new() -> Self {
        Self::launch(Launch::default())
    }

    /// On a built-in example, or on the scene that `source` spells out.
    pub(in crate::app) fn on(source: &str) -> Self {
        let example = examples::names().find(|&name| name == source);
        let scene = example.map_or_else(|| crate::methods::parse(source), examples::load).unwrap();
        Self::launch(Launch { opened: Some(Opened::new(scene, example)), ..Launch::default() })
    }

    /// One frame, `seconds` after the last.
    pub(in crate::app) fn frame(&mut self, seconds: f64, events: Vec<Event>) {
        self.time += seconds;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            time: Some(self.time),
            modifiers: self.modifiers,
            events,
            ..RawInput::default()
        };
        self.shapes = self.ctx.run(input, |ctx| self.app.frame(ctx)).shapes;
        if let Some(name) = self.place {
            self.app.note_place(&self.ctx, name.into());
        }
        if self.app.keyboard.is_behind() {
            self.frame(0.0, Vec::new());
        }
    }

    /// Lets every animation finish.
    pub(in crate::app) fn rest(&mut self) {
        for seconds in [0.01, 0.01, 1.0] {
            self.frame(seconds, Vec::new());
        }
    }

    pub(in crate::app) fn press(&mut self, key: Key) {
        self.frame(0.01, self.stroke(key));
    }

    fn stroke(&self, key: Key) -> Vec<Event> {
        let modifiers = self.modifiers;
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        vec![event(true), event(false)]
    }

    pub(in crate::app) fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.modifiers = modifiers;
        self.press(key);
        self.modifiers = Modifiers::NONE;
    }

    pub(in crate::app) fn type_text(&mut self, text: &str) {
        self.frame(0.01, vec![Event::Text(text.into())]);
    }

    /// Types so fast that all the keys fall into one frame. `\t` is Tab and `\n` is Enter.
    pub(in crate::app) fn keys(&mut self, keys: &str) {
        let events = keys.chars().flat_map(|typed| match typed {
            '\t' => self.stroke(Key::Tab),
            '\n' => self.stroke(Key::Enter),
            _ => vec![Event::Text(typed.into())],
        });
        self.frame(0.01, events.collect());
        self.rest();
    }

    pub(in crate::app) fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.0.contains(words))
    }

    pub(in crate::app) fn point(&mut self, at: Pos2) {
        self.frame(0.01, vec![Event::PointerMoved(at)]);
    }

    pub(in crate::app) fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.frame(
            0.01,
            vec![Event::PointerButton { pos, button, pressed, modifiers: self.modifiers }],
        );
    }

    pub(in crate::app) fn drag(&mut self, from: Pos2, to: Pos2) {
        self.point(from);
        self.button(from, PointerButton::Primary, true);
        self.point(from.lerp(to, 0.5));
        self.point(to);
        self.button(to, PointerButton::Primary, false);
        self.rest();
    }

    pub(in crate::app) fn click(&mut self, at: Pos2) {
        self.drag(at, at);
    }

    /// Every piece of egui's own text on the screen, such as buttons and menu items.
    pub(in crate::app) fn texts(&self) -> Vec<(String, Rect)> {
        let text = |clipped: &ClippedShape| match &clipped.shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect())),
            _ => None,
        };
        self.shapes.iter().filter_map(text).collect()
    }

    /// Clicks the topmost button or menu item with this text.
    pub(in crate::app) fn choose(&mut self, name: &str) {
        let found = self.texts().into_iter().rfind(|text| text.0 == name);
        self.click(found.unwrap_or_else(|| panic!("no `{name}` on the screen")).1.center());
    }

    /// The words of the figure's marks with this role.
    pub(in crate::app) fn labels(&self, role: &str) -> Vec<String> {
        let marks = self.app.stage.picture.items.iter().filter(|item| item.id.role == role);
        marks
            .filter_map(|item| match &item.form {
                Form::Text { block, .. } => Some(block.to_string()),
                _ => None,
            })
            .collect()
    }

    pub(in crate::app) fn scene(&self) -> &Scene {
        self.model().scene()
    }

    pub(in crate::app) fn model(&self) -> &Model {
        self.app.model()
    }

    pub(in crate::app) fn shown_frame(&self) -> Frame {
        self.model().shown_frame()
    }

    pub(in crate::app) fn edit(&mut self, change: impl FnOnce(&mut Scene)) {
        let mut scene = self.scene().clone();
        change(&mut scene);
        self.app.apply(Edit::Scene(Box::new(scene)));
    }

    pub(in crate::app) fn reduce_motion(&mut self) {
        let settings = Settings { reduced_motion: true, ..self.model().settings };
        self.app.apply(Command::Settings(settings));
    }

    /// Opens a page, from 0, of a built-in lesson. Says whether there is such a page.
    pub(in crate::app) fn open_lesson_page(&mut self, name: &str, page: usize) -> bool {
        self.app.apply(CourseCommand::Open(built_in::load(name).unwrap()));
        self.app.apply(CourseCommand::Page(page));
        self.model().lesson_page() == Some((name, page))
    }

    /// Opens a page as a link does: by its id, or by the number that it had in the first release.
    pub(in crate::app) fn follow_to_page(&mut self, lesson: &str, page: impl std::fmt::Display) {
        self.app.apply(crate::app::model::FileCommand::FollowLink(format!(
            "#v1/lesson/{lesson}/{page}"
        )));
        assert_eq!(self.model().lesson_page().map(|open| open.0), Some(lesson));
    }

    pub(in crate::app) fn close_lesson(&mut self) {
        if self.model().in_lesson() {
            self.app.apply(CourseCommand::Toggle);
        }
    }

    /// Dismisses the notice on the screen, and gives its text.
    pub(in crate::app) fn take_notice(&mut self) -> String {
        let notice = self.model().messages.notices[0].clone();
        self.app.apply(Command::DismissNotice);
        notice
    }

    /// Where a point of space is on the screen.
    pub(in crate::app) fn at(&self, pane: Pane, point: DVec3) -> Pos2 {
        Projection::new(&self.scene().view.camera, self.app.stage.panes.unwrap(), pane)
            .project(point)
    }

    /// A place where a press takes hold of `handle`.
    pub(in crate::app) fn handle(&self, handle: Handle) -> Pos2 {
        let picture = &self.app.stage.picture;
        let mut places = picture
            .targets
            .iter()
            .filter(|target| target.handle == handle)
            .flat_map(|target| target.places());
        let free = |at: &Pos2| picture.pick(*at).is_some_and(|target| target.handle == handle);
        places.find(free).unwrap_or_else(|| panic!("{handle:?} cannot be reached"))
    }
}

//! Everything that the viewer remembers.

use std::rc::Rc;

use glam::DVec3;

use super::course::Course;
use super::document::Document;
use super::files::Files;
use super::platform::Opened;
use super::practice::Practice;
use super::settings::Settings;
use crate::analysis::{Analysis, Pace};
use crate::figure::{Shot, Subject};
use crate::geometry::Dimension;
use crate::gjk::Vertex;
use crate::scene::{Frame, Layer, Scene, View, examples};
use crate::text::Language;

pub(super) const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Steps,
    Shapes,
    Code,
}

/// What the camera should do about the scene, once the panes' size is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Refit {
    No,
    /// Glide to fit, if the camera is not the user's own and something has left its pane.
    IfLost,
    Glide,
    /// Fit at once: it is another scene.
    Jump,
}

pub(super) struct State {
    /// The 2D scene and the 3D scene. Switching loses neither.
    documents: [Document; 2],
    pub(super) dimension: Dimension,
    pub(super) selected: Option<Subject>,
    /// The point of the selected part that was last taken hold of, for the Delete key.
    pub(super) corner: Option<usize>,
    pub(super) snap: bool,
    pub(super) tab: Tab,
    pub(super) help: bool,
    /// While playing, the time at which the present frame came up.
    pub(super) playing: Option<f64>,
    /// An index into `SPEEDS`.
    pub(super) speed: usize,
    pub(super) refit: Refit,
    pub(super) pace: Pace,
    /// The support points that the η dial has visited.
    pub(super) trail: Vec<DVec3>,
    /// The row of the simplex table under the pointer.
    pub(super) lit: Option<Vertex>,
    /// Messages that wait to be dismissed. They may hold a user's own words.
    pub(super) notices: Vec<String>,
    pub(super) settings: Settings,
    /// Asked for at launch. It stands in for the saved language until another is chosen.
    pub(super) language: Option<Language>,
    pub(super) presenting: bool,
    pub(super) files: Files,
    pub(super) course: Course,
    pub(super) practice: Practice,
}

impl State {
    pub(super) fn new(opened: Option<Opened>) -> Self {
        let mut documents = examples::OPENING.map(|name| {
            Document::new(examples::load(name).expect("the tests load every example"), Some(name))
        });
        let (mut dimension, mut notices) = (Dimension::Two, Vec::new());
        if let Some(Opened { scene, example, notes }) = opened {
            dimension = scene.dimension;
            documents[dimension as usize] = Document::new(scene, example);
            notices.extend(notes.iter().map(ToString::to_string));
        }
        Self {
            documents,
            dimension,
            selected: None,
            corner: None,
            snap: false,
            tab: Tab::Steps,
            help: false,
            playing: None,
            speed: 2,
            refit: Refit::Jump,
            pace: Pace::Resting,
            trail: Vec::new(),
            lit: None,
            notices,
            settings: Settings::load(),
            language: None,
            presenting: false,
            files: Files::default(),
            course: Course::default(),
            practice: Practice::default(),
        }
    }

    pub(super) fn document(&mut self) -> &mut Document {
        match &mut self.course.open {
            Some(page) => &mut page.document,
            None => &mut self.documents[self.dimension as usize],
        }
    }

    pub(super) fn scene(&self) -> &Scene {
        let page = self.course.open.as_ref().map(|page| &page.document);
        &page.unwrap_or(&self.documents[self.dimension as usize]).scene
    }

    pub(super) fn scene_mut(&mut self) -> &mut Scene {
        &mut self.document().scene
    }

    pub(super) fn view(&mut self) -> &mut View {
        &mut self.scene_mut().view
    }

    pub(super) fn analysis(&mut self) -> Rc<Analysis> {
        let pace = self.pace;
        self.document().analysis(pace)
    }

    /// `analysis` must be the present one.
    pub(super) fn shot<'a>(&self, analysis: &'a Analysis) -> Shot<'a> {
        let view = &self.scene().view;
        let mut layers = view.layers;
        if self.is_practising() {
            // These would give the answers away.
            layers.set(Layer::Answer, false);
            layers.set(Layer::AllIterations, false);
        }
        Shot::of(analysis, view.frame, layers)
    }

    pub(super) fn ask_refit(&mut self, refit: Refit) {
        self.refit = self.refit.max(refit);
    }

    /// Ends a gesture.
    pub(super) fn settle(&mut self) {
        if !self.course.is_moving() && self.document().settle() {
            self.ask_refit(Refit::IfLost);
        }
    }

    /// How many seconds `frame` stays up while playing.
    pub(super) fn dwell(&self, frame: Frame) -> f64 {
        let seconds = match frame {
            Frame::Time(_) => 0.08,
            Frame::Sweep(_) | Frame::Slide(_) => 0.25,
            _ => 1.8,
        };
        seconds / SPEEDS[self.speed]
    }

    /// Moves on to the next frame when it is time.
    pub(super) fn play(&mut self, ctx: &egui::Context) {
        let Some(since) = self.playing else { return };
        let (now, analysis) = (ctx.input(|input| input.time), self.analysis());
        let frame = self.shot(&analysis).frame;
        self.playing = Some(since.min(now));
        if now - since >= self.dwell(frame) {
            let next = analysis.timeline.step(frame, 1);
            self.view().frame = next;
            self.playing = (next != analysis.timeline.last()).then_some(now);
        }
        ctx.request_repaint();
    }
}

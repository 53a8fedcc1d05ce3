//! One figure of a web page, and what the reader can do to it.

use egui::{Pos2, Rect, Vec2};

use crate::app::course::marks;
use crate::app::model::{Command, Commands, Model, Settings};
use crate::app::{layout, stage::Stage};
use crate::export::web_figure;

pub(super) struct Figure {
    pub(super) model: Model,
    pub(super) stage: Stage,
}

/// The SVG of the marks, and that of the handles over them.
pub(super) struct Drawn {
    pub(super) picture: String,
    pub(super) handles: String,
}

impl Figure {
    /// `opening` shows a lesson's page or follows a link.
    pub(super) fn new(
        opening: impl Into<Command>,
        keeps_progress: bool,
        reduced_motion: bool,
    ) -> Self {
        let mut model = Model::for_a_figure(keeps_progress);
        model.apply(Command::Settings(Settings { reduced_motion, ..model.settings }));
        model.apply(opening.into());
        Self { model, stage: Stage::default() }
    }

    /// Applies the commands that `part` queues.
    pub(super) fn run<T>(
        &mut self,
        part: impl FnOnce(&mut Stage, &Model, &mut Commands) -> T,
    ) -> T {
        let mut commands = Commands::default();
        let result = part(&mut self.stage, &self.model, &mut commands);
        commands.into_iter().for_each(|command| self.model.apply(command));
        result
    }

    /// The figure at the time `now`. `name` is one that no other picture of its page has.
    pub(super) fn draw(&mut self, size: Vec2, now: f64, name: &str) -> Drawn {
        let (room, pointer_down) = (Rect::from_min_size(Pos2::ZERO, size), self.stage.is_held());
        let halves = self.model.staging().only.is_none().then(|| layout::split(room));
        self.model.apply(Command::BeginFrame { pointer_down, is_wide: true });
        if !pointer_down {
            self.model.apply(Command::Commit);
        }
        self.model.apply(Command::AdvanceTo(now));
        self.run(|stage, model, commands| {
            let border = halves.map(|[p, q]| p.intersect(q)).map(|line| [line.min, line.max]);
            let (items, marks) = stage.paint_alone(model, commands, room, now);
            let picture = web_figure::picture(items, border, size, name);
            let ring =
                |&(point, place): &(_, Rect)| (marks::as_typed(model, point), place.center());
            let rings: Vec<_> = marks.iter().map(ring).collect();
            let class = name.rsplit('-').next().unwrap_or_default();
            Drawn {
                picture,
                handles: web_figure::handles(&stage.picture.targets, &rings, size, class),
            }
        })
    }

    /// The index of the frame that is shown, and how many there are to step through.
    pub(super) fn place(&self) -> (usize, usize) {
        let (frames, shown) = (self.model.offered_frames(), self.model.shown_frame());
        (frames.iter().position(|&frame| frame == shown).unwrap_or(0), frames.len())
    }

    /// Whether the frame with this index is one of a film's many, which are played and not stepped.
    pub(super) fn is_played(&self, index: usize) -> bool {
        self.model.offered_frames().get(index).is_some_and(|&frame| self.model.is_continuous(frame))
    }
}

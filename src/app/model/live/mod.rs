//! The user's own program, run on the shapes as they are dragged. In a browser it is written in the
//! page; on a desktop it is a command, whose files are watched. Both kinds of `Source` offer the same.

#[cfg(any(target_arch = "wasm32", test))]
mod code;
mod current;
mod progress;
#[cfg(not(target_arch = "wasm32"))]
#[path = "watched.rs"]
pub(crate) mod source;
#[cfg(target_arch = "wasm32")]
#[path = "written.rs"]
pub(crate) mod source;
mod status;

use super::files::titled;
use crate::checking::replay;
use std::rc::Rc;

pub(crate) use progress::Row;
pub(crate) use source::Source;
pub(crate) use status::Status;

use super::{Activity, Command, Model, Refit};
use crate::checking::log::Terms;
use crate::checking::starter::Task;
use crate::checking::suite::{Part, Problem, State};
use crate::lesson::{CodeTask, built_in};
use crate::methods::{self, Group};
use crate::scene::{Body, Frame, Scene};
use crate::text::tr;
use current::Current;
use progress::Progress;

/// A change is run once it has rested for this long, so that half a word or half a file is not.
const REST_SECONDS: f64 = 0.35;

#[derive(Clone)]
pub(crate) enum LiveCommand {
    Open,
    Close,
    /// Whether the screen is large enough for the source's panel.
    Room(bool),
    Run,
    Test,
    StopTest,
    /// Opens the small scene on which this part fails.
    ShowFailure(Part),
    /// Opens the lesson's page on which this part is written.
    ShowLesson(Part),
    Source(source::SourceCommand),
}

impl From<LiveCommand> for Command {
    fn from(command: LiveCommand) -> Self {
        Self::Live(command)
    }
}

pub(crate) struct Live {
    pub(crate) source: Source,
    pub(crate) current: Current,
    pub(crate) progress: Progress,
    is_open: bool,
    has_room: bool,
    /// After a reload or a link, nothing runs until the user edits it or asks.
    is_paused: bool,
    /// When the program last changed, until it is run.
    changed_at: Option<f64>,
    /// The failing scene that was opened, with the very input and terms that it failed on.
    case: Option<([Body; 2], Problem, Terms)>,
    /// Which scene is on the screen. A picture of another is of no use, however old it is marked.
    place: (usize, usize, Option<usize>),
    /// The frame that was last gone to for the user. While they stay on it, it follows the fault.
    followed: Option<Frame>,
}

impl Live {
    fn new(source: Source) -> Self {
        let (current, progress, changed_at, case, place, followed) = Default::default();
        let (is_open, has_room, is_paused) = (true, true, false);
        Self {
            source,
            current,
            progress,
            is_open,
            has_room,
            is_paused,
            changed_at,
            case,
            place,
            followed,
        }
    }

    /// Nothing that is known of the program holds any longer.
    fn start_again(&mut self) {
        self.current.outdate();
        self.progress.outdate();
        (self.is_paused, self.changed_at, self.followed) = (false, None, None);
        if let Some((.., terms)) = &mut self.case {
            terms.chosen = None;
        }
    }

    /// The same for another program altogether.
    fn start_afresh(&mut self) {
        (self.current, self.progress, self.case) = Default::default();
        self.start_again();
    }

    fn pause(&mut self) {
        self.start_afresh();
        self.is_paused = true;
    }

    fn problem(&self, scene: &Scene) -> Result<(Problem, Terms), String> {
        match &self.case {
            Some((bodies, problem, terms))
                if *bodies == scene.bodies && problem.dimension == scene.dimension =>
            {
                Ok((problem.clone(), *terms))
            }
            _ => Ok((Problem::of_scene(scene)?, Terms::of_task(self.source.task()))),
        }
    }
}

/// The lesson and the page on which `part` is written for `task`.
fn lesson_on(part: Part, task: Option<Task>) -> Option<(Rc<crate::lesson::Lesson>, usize)> {
    let wanted = Some(CodeTask { part, program: task.unwrap_or(Task::Distance) });
    let page_in = |lesson: &Rc<crate::lesson::Lesson>| {
        Some((lesson.clone(), lesson.pages.iter().position(|page| page.code_task() == wanted)?))
    };
    built_in::all().iter().find_map(page_in)
}

impl Model {
    /// `Some` while the figure is drawn by the user's program.
    pub(crate) fn live(&self) -> Option<&Live> {
        self.wanted_live().filter(|live| live.has_room)
    }

    /// The same, even where there is no room for it.
    pub(crate) fn wanted_live(&self) -> Option<&Live> {
        let suits = match &self.mode.activity {
            Activity::Reading(open) => open.page().code_task().is_some(),
            Activity::Practising(_) => false,
            Activity::Exploring | Activity::Drawing(_) => true,
        };
        self.live.as_ref().filter(|live| live.is_open && suits)
    }

    /// On a desktop there is a program only under `gjk-lab watch`.
    pub(crate) fn can_go_live(&self) -> bool {
        self.live.is_some() || source::HAS_EDITOR
    }

    pub(crate) fn has_lesson_on(&self, part: Part) -> bool {
        !self.in_lesson()
            && self.live().is_some_and(|live| lesson_on(part, live.source.task()).is_some())
    }

    /// Whether the program does what the open page's task asks.
    pub(super) fn passes(&self, task: CodeTask) -> bool {
        let live = self.live.as_ref().filter(|live| live.source.task() == Some(task.program));
        live.is_some_and(|live| live.progress.works(task.part))
    }

    /// Whether frames must go on without input.
    pub(super) fn waits_for_program(&self) -> bool {
        self.live().is_some_and(|live| {
            // A page is woken when a run ends, and a window is not.
            let must_ask =
                !source::HAS_EDITOR && (live.current.is_running() || live.progress.is_checking());
            must_ask || live.changed_at.is_some() || live.current.is_about_to_be_late()
        })
    }

    pub(super) fn apply_live(&mut self, command: LiveCommand) {
        match (command, &mut self.live) {
            (LiveCommand::Source(command), _) => source::apply(self, command),
            (LiveCommand::Open, _) => self.open_live(),
            (_, None) => {}
            (LiveCommand::Close, Some(_)) => self.close_live(),
            (LiveCommand::Room(has_room), Some(live)) => live.has_room = has_room,
            (LiveCommand::Run, Some(live)) => live.start_again(),
            (LiveCommand::Test, Some(live)) => {
                if live.is_paused || live.changed_at.is_some() {
                    live.start_again();
                }
                live.progress.ask_for_suites();
            }
            (LiveCommand::StopTest, Some(live)) => live.progress.stop_suites(),
            (LiveCommand::ShowFailure(part), Some(_)) => self.show_failure(part),
            (LiveCommand::ShowLesson(part), Some(live)) => {
                if let Some((lesson, page)) = lesson_on(part, live.source.task()) {
                    self.open_page(lesson, page);
                }
            }
        }
    }

    fn open_live(&mut self) {
        let Some(mut live) = self.live.take().or_else(|| Source::usual().map(Live::new)) else {
            return;
        };
        (live.is_open, live.followed) = (true, None);
        if live.is_paused {
            live.start_again();
        }
        self.live = Some(live);
        if self.wanted_live().is_none() {
            self.begin(Activity::Exploring);
        }
        if methods::of_view(self.view()).group() == Group::Checking {
            self.workspace.set_method(methods::DEFAULT);
        }
        source::note_open(true);
    }

    pub(super) fn close_live(&mut self) {
        if self.live.as_ref().is_some_and(|live| live.is_open) {
            self.live.iter_mut().for_each(|live| live.is_open = false);
            self.show_given(None);
            source::note_open(false);
        }
    }

    /// Code never runs because a link was opened.
    pub(super) fn pause_live(&mut self) {
        self.live.iter_mut().for_each(Live::pause);
    }

    fn show_failure(&mut self, part: Part) {
        let Some(live) = &mut self.live else { return };
        let Some(State::Fails(failure)) = live.progress.state(part) else { return };
        let Some((problem, terms)) = failure.scene.clone() else { return };
        let scene = Scene { title: tr!("live.small_scene").into(), ..problem.scene() };
        (live.case, live.followed) = (Some((scene.bodies.clone(), problem, terms)), None);
        live.current = Current::default();
        if self.in_lesson() {
            self.workspace.documents.set_page(Some(scene));
            self.workspace.selection.reset(None);
            self.workspace.request_refit(Refit::Immediate);
        } else {
            self.open_scene(scene, None);
        }
    }

    /// Takes in what has changed and what has finished, and starts what is due.
    pub(super) fn follow_live(&mut self, now: f64) {
        // A log or a classic bug has been opened, and is another program's run.
        let is_replay =
            !self.in_lesson() && methods::of_view(self.view()).group() == Group::Checking;
        if is_replay || self.mode.is_practising() {
            self.close_live();
        }
        let is_shown = self.live().is_some();
        let page = self.mode.page().and_then(|open| open.page().code_task());
        let place =
            (self.documents.index(), self.document().id(), self.mode.page().map(|open| open.index));
        let (scene, Some(live)) = (self.workspace.scene(), &mut self.live) else { return };
        if live.source.has_changed() {
            let is_paused = live.is_paused && !is_shown;
            live.start_again();
            (live.changed_at, live.is_paused) = (Some(now), is_paused);
        }
        if !is_shown {
            live.current.outdate();
            live.progress.stop_suites();
            return self.show_given(None);
        }
        if let Some(page) = page.filter(|page| live.source.task() != Some(page.program)) {
            live.source.set_task(page.program);
            let is_paused = live.is_paused;
            live.start_afresh();
            live.is_paused = is_paused;
        }
        if std::mem::replace(&mut live.place, place) != place {
            (live.current, live.followed) = Default::default();
        }
        live.changed_at.take_if(|at| now - *at >= REST_SECONDS);
        let dimensions = live.source.dimensions(scene.dimension);
        live.progress.list(live.source.task(), page.map(|it| it.part), dimensions);
        if live.source.is_ready() && !live.is_paused && live.changed_at.is_none() {
            let has_news = live.current.follow(now, live.problem(scene), &live.source);
            // A program that cannot even begin, as after a syntax error, says nothing of its parts.
            if live.current.has_begun() {
                live.progress.follow(&live.source);
            }
            if has_news {
                live.source.note_run(&live.current);
            }
        }
        let frame = live.current.telling_frame();
        let is_following = live.followed.is_none_or(|followed| followed == scene.view.frame);
        let playback = live.current.playback(live.status().caption());
        if let Some(frame) = frame.filter(|_| is_following && !self.workspace.player.is_playing()) {
            (self.workspace.view_mut().frame, live.followed) = (frame, Some(frame));
        }
        self.show_given(Some(playback));
    }

    fn show_given(&mut self, playback: Option<Rc<dyn methods::Playback>>) {
        let was_given = std::mem::replace(&mut self.workspace.cache.given, playback).is_some();
        if was_given && self.workspace.cache.given.is_none() && !self.in_lesson() {
            self.workspace.view_mut().frame = Frame::START;
        }
    }

    /// For a link, a slide or an export. A run of the user's program goes as a log, and its code does not go.
    pub(super) fn scene_as_shown(&self) -> Scene {
        let trial = self.live().and_then(|live| live.current.pictured());
        match trial.and_then(|trial| replay::scene_of_runs([&trial.run])) {
            Some(mut scene) => {
                (scene.view.frame, scene.view.camera) = (self.shown_frame(), self.view().camera);
                scene
            }
            None => {
                // An example's name says what its shapes are, so it goes when they do.
                let shapes = |scene: &Scene| {
                    let bodies = scene.bodies.clone();
                    bodies.map(|body| body.parts.into_iter().map(|it| it.shape).collect::<Vec<_>>())
                };
                let has_its_shapes = |name: &&str| {
                    crate::lesson::examples::load(name)
                        .is_ok_and(|it| shapes(&it) == shapes(self.scene()))
                };
                titled(self.scene(), self.document().example.filter(has_its_shapes))
            }
        }
    }
}

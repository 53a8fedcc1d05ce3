//! The two traits that a method implements. Most of their functions have a default.

use super::NamedFigure;
use crate::scene::setting::Key;
use glam::DVec3;
use std::rc::Rc;

use super::effort::IterationCost;
use super::{Exercise, Question, Readouts, Report, Section, Source, Table, Tempo, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, Drawing, FrameContext, Verdict, verdict};
use crate::geometry::Pose;
use crate::gjk::Pair;
use crate::scene::{Answer, Frame, Scene, Side, StepName};
use crate::text::{Numbers, tr};

/// Something that can be stepped through, apart from any scene.
pub(crate) trait Method {
    /// Its name in files, in links and on the command line. Its title is the text `method.NAME`.
    fn name(&self) -> &'static str;

    fn group(&self) -> Group;

    /// Whether a first course can do without it, so that the menu has it one level down.
    fn is_advanced(&self) -> bool {
        false
    }

    /// The steps that a run can have, in the order in which they come.
    fn sections(&self) -> &'static [Section];

    /// Runs on the stepped pair of `analysis`, with the settings in the scene's view.
    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal>;

    /// Its own settings, which the scene's view keeps.
    fn settings(&self) -> &'static [&'static Key] {
        &[]
    }

    /// What it offers to lessons, besides its whole run under its own name.
    fn figures(&self) -> &'static [NamedFigure] {
        &[]
    }

    /// The step that fills each column of its table. Any other is known when its iteration ends.
    fn columns(&self) -> Vec<(&'static str, StepName)> {
        Vec::new()
    }

    /// What `solve` and `trace` print. It builds nothing for drawing, so large meshes stay quick.
    fn solve(&self, _scene: &Scene) -> Result<Report, Refusal> {
        Err(Refusal(tr!("refusal.only_draws", name = self.name())))
    }

    /// Its run on the pair of parts that `answer` is about, to be worked by hand.
    fn exercise(&self, _: &Scene, _answer: &Answer, _: &Numbers) -> Result<Exercise, Refusal> {
        Err(Refusal(tr!("worksheet.refusal.method", name = self.name())))
    }

    /// Its work on `pair`, an iteration at a time, with the settings in the scene's view.
    fn effort(&self, _: &Scene, _pair: Pair<'_>) -> Result<Vec<IterationCost>, Refusal> {
        Err(Refusal(tr!("compare.refusal", name = self.name())))
    }

    /// The two methods that it compares, if it is made of two.
    fn compared(&self, _: &Scene, _: &Analysis) -> Option<[&'static str; 2]> {
        None
    }

    /// The pair of parts to step when the view names none, if that is not the nearest.
    fn pair(&self, _: &Scene) -> Option<[usize; 2]> {
        None
    }

    /// Whether it runs on one pair of convex parts, and not on the whole bodies.
    fn is_about_one_pair(&self) -> bool {
        true
    }

    /// A second name, which files may use.
    fn alias(&self) -> Option<&'static str> {
        None
    }

    /// What to show instead, by preference, when a drag has taken this step out of the run.
    fn stand_ins(&self, _step: StepName) -> &'static [StepName] {
        &[]
    }

    fn tempo(&self, _step: StepName) -> Tempo {
        Tempo::Reading
    }

    /// The motion that takes a body from where the scene has it to where its frame shows it.
    fn displacement(&self, _scene: &Scene) -> Option<(Side, Pose)> {
        None
    }

    /// Whether its playback has questions to practise on.
    fn has_questions(&self) -> bool {
        false
    }

    /// The numbers that a lesson can quote from its playback. A name that takes an index ends in `#`.
    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        Vec::new()
    }
}

/// A method's run on one scene. In every call, the frame is one of `frames`.
pub(crate) trait Playback: Drawing {
    /// At least one, in the order of the method's sections.
    fn frames(&self) -> Vec<Frame>;

    /// If `frame` is a step within one of `frames`, the playback that has it, and takes this one's place.
    fn detail(&self, _frame: Frame) -> Option<Rc<dyn Playback>> {
        None
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption;

    /// What the side panel shows.
    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts;

    /// The iterations, if it has any.
    fn table(&self, _analysis: &Analysis) -> Option<Table> {
        None
    }

    /// The answer in words or, in the middle of a search, what is known of it.
    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        verdict(&cx.analysis.answer.contact, &cx.numbers())
    }

    /// Whether the search goes on after its last frame, since it is too long to be shown whole.
    fn is_abridged(&self) -> bool {
        false
    }

    /// What the Code tab shows.
    fn source(&self, _frame: Frame) -> Source {
        Source::GJK_LOOP
    }

    /// The direction that a frame is about, for looking along it.
    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        cx.analysis.contact.normal
    }

    /// What practice asks on this frame, before it shows `next`.
    fn questions(&self, _cx: &FrameContext<'_>, _next: Frame) -> Vec<Question> {
        Vec::new()
    }

    /// One of the method's quantities, if this run has it.
    fn quantity(&self, _name: &str, _frame: Frame, _index: usize) -> Option<Value> {
        None
    }
}

/// What a method is for. An algorithm's group is the question that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Intersection,
    Distance,
    Depth,
    Time,
    Place,
    /// It puts the answers to work.
    Use,
    /// It shows one idea, and is there to be played with.
    Instrument,
    /// It shows a run of another program.
    Checking,
}

/// Why a method does not apply to a scene, in plain words.
#[derive(Clone, Debug)]
pub(crate) struct Refusal(pub(crate) String);

impl dyn Method {
    pub(crate) fn title(&self) -> &'static str {
        tr!(&format!("method.{}", self.name()))
    }

    /// For the methods that can be compared.
    pub(crate) fn short_title(&self) -> &'static str {
        tr!(&format!("compare.name.{}", self.name()))
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = StepName> + use<> {
        self.sections().iter().flat_map(|section| section.steps).copied()
    }

    /// Whether a frame of one means the same in the other, so that it is kept on switching.
    pub(crate) fn has_the_steps_of(&self, other: &'static dyn Method) -> bool {
        self.steps().eq(other.steps())
    }

    /// A key that sorts frames as they are played; `None` for a step of another method.
    pub(crate) fn order(&self, frame: Frame) -> Option<[usize; 3]> {
        self.sections().iter().enumerate().find_map(|(n, section)| {
            Some([n, frame.number, section.steps.iter().position(|&step| step == frame.step)?])
        })
    }
}

impl std::fmt::Debug for dyn Method {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

impl Group {
    const QUESTIONS: [Self; 5] =
        [Self::Intersection, Self::Distance, Self::Depth, Self::Time, Self::Place];

    pub(crate) fn is_algorithm(self) -> bool {
        Self::QUESTIONS.contains(&self)
    }
}

//! Matching all that a program has printed to the scenes that it was given.

use crate::checking::program::finish;
use std::convert::Infallible;

use super::{Output, Problem, Report, Subject, Suite};
use crate::checking::log::{MAX_LINES, Terms, Transcript};
use crate::checking::{Run, Shapes, judge};
use crate::geometry::Dimension;
use crate::scene::Side;
use crate::text::tr;

/// How many of an output's first runs are compared with a suite's scenes.
const COMPARED: usize = 40;
/// So many right answers in a row are no coincidence.
const TELLING: usize = 16;

/// A transcript for each of `count` scenes. Or else, how many runs have an answer: with one too
/// many or too few, none of them is known to be about its own scene.
pub(crate) fn divide(text: &str, count: usize) -> Result<Vec<Transcript>, usize> {
    fitted(Transcript::all(text), count)
}

fn fitted(mut all: Vec<Transcript>, count: usize) -> Result<Vec<Transcript>, usize> {
    // A program may begin a run before it sees that its input has ended.
    if all.len() == count + 1 {
        all.pop_if(|last| !last.is_answered());
    }
    let answered = all.iter().filter(|it| it.is_answered()).count();
    let is_whole =
        |it: &Vec<Transcript>| it.len() == count && it.last().is_some_and(Transcript::is_answered);
    let by_shapes = Transcript::by_shapes(&all).filter(is_whole);
    by_shapes.or(Some(all).filter(|it| is_whole(it) && answered == count)).ok_or(answered)
}

/// All that a program printed for a suite, to be tested as if it were running.
pub(crate) struct Recorded {
    suite: Suite,
    transcripts: Vec<Transcript>,
}

impl Recorded {
    /// `None` if `text` is not the output for any suite with the usual seed. If the user has `said`
    /// that it is for one, only shapes that it prints can deny that.
    pub(crate) fn of(text: &str, said: Option<Suite>) -> Option<Self> {
        let transcripts = Transcript::all(text.lines().nth(MAX_LINES).is_none().then_some(text)?);
        let first = transcripts.first()?;
        let printed = Run::read(first.clone(), None).ok().map(|run| run.shapes);
        let answered = transcripts.iter().filter(|it| it.is_answered()).count();
        let merit = |suite: Suite| {
            let problems: Vec<Problem> = suite.problems().take(COMPARED).collect();
            let has_shapes = printed.as_ref().map(|shapes| are_printed(&problems[0], shapes));
            let signs: Vec<_> =
                problems.iter().zip(&transcripts).map(|(it, run)| sign(it, run)).collect();
            let right = signs.iter().take_while(|it| it.is_some()).count();
            let is_sure =
                answered == suite.size() || signs[0] == Some(Sign::Steps) || right >= TELLING;
            let is_said = said == Some(suite);
            let rank = (
                has_shapes,
                answered == suite.size(),
                is_sure,
                signs.iter().flatten().count(),
                is_said,
            );
            has_shapes.unwrap_or(is_sure || is_said).then_some((rank, suite))
        };
        let suites = [Dimension::Two, Dimension::Three].into_iter().flat_map(|dimension| {
            let with = move |bits: u8| Suite {
                is_rounded: bits & 1 > 0,
                is_placed: bits & 2 > 0,
                ..Suite::usual(dimension)
            };
            (0..4).rev().map(with)
        });
        let (_, suite) = suites.filter_map(merit).max_by_key(|it| it.0)?;
        Some(Self { suite, transcripts })
    }

    pub(crate) fn report(self) -> Report {
        let (suite, size) = (self.suite, self.suite.size());
        let (outputs, mismatch) = match fitted(self.transcripts.clone(), size) {
            Ok(transcripts) => (transcripts, None),
            Err(answers) => {
                let (problems, by_shapes) = (
                    suite.problems().collect::<Vec<_>>(),
                    Transcript::by_shapes(&self.transcripts),
                );
                let known = [by_shapes, Some(self.transcripts)].into_iter().flatten();
                let known = known
                    .map(|all| known_start(all, &problems))
                    .max_by_key(Vec::len)
                    .unwrap_or_default();
                let key = if answers < size { "suite.too_few" } else { "suite.too_many" };
                let words = tr!(key, answers = answers, scenes = size, known = known.len());
                (known, Some(words))
            }
        };
        let Ok(report) = finish(suite.test(&mut outputs.into_iter(), |_| ()));
        Report { mismatch: mismatch.or(report.mismatch), ..report }
    }
}

impl Subject for std::vec::IntoIter<Transcript> {
    type Error = Infallible;

    async fn run(&mut self, problems: &[Problem]) -> Result<Vec<Output>, Infallible> {
        Ok(self.by_ref().take(problems.len()).map(Output::from).collect())
    }

    fn may_shrink(&mut self, _: usize) -> bool {
        false
    }
}

/// What shows that a run is about a scene.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    /// Its support points are the scene's, so even a wrong answer is its own.
    Steps,
    RightAnswer,
}

fn sign(problem: &Problem, transcript: &Transcript) -> Option<Sign> {
    let attempt = problem.attempt(transcript.clone().into(), Terms::default());
    match (attempt.judgement().fault, attempt.run.steps.is_empty()) {
        (None, true) => Some(Sign::RightAnswer),
        (Some(fault), _) if fault.finding.is_of_support() => None,
        (_, has_none) => (!has_none).then_some(Sign::Steps),
    }
}

/// Whether the program prints steps after its answers, so that they seem to be the next scene's. That
/// happens when one line prints the support points of GJK and of an EPA whose depth is not printed.
pub(super) fn has_late_steps(problems: &[Problem], outputs: &[Output]) -> bool {
    let begins_rightly = |problem: &Problem, output: &Output| {
        let mut run = problem.attempt(output.clone(), Terms::default()).run;
        run.steps.truncate(1);
        !run.steps.is_empty() && judge(&run).fault.is_none_or(|it| !it.finding.is_of_support())
    };
    let pairs = problems.windows(2).zip(outputs.iter().skip(1)).take(COMPARED);
    let late = pairs.filter(|(both, output)| {
        !begins_rightly(&both[1], output) && begins_rightly(&both[0], output)
    });
    late.count() > 2
}

/// Those of the first runs that are surely about their own scenes.
fn known_start(mut all: Vec<Transcript>, problems: &[Problem]) -> Vec<Transcript> {
    let is_known = |(transcript, problem): &(&Transcript, &Problem)| {
        let printed = Run::read((*transcript).clone(), None);
        printed.is_ok_and(|run| are_printed(problem, &run.shapes))
            || sign(problem, transcript).is_some()
    };
    let known = all.iter().zip(problems).take_while(is_known).count();
    // If more follows, the last scene is not known to have had one answer alone.
    all.truncate(known.min(problems.len() - 1));
    all
}

/// Whether `shapes` are those of `problem`, in the world or in their own frames, to one decimal.
fn are_printed(problem: &Problem, shapes: &Shapes) -> bool {
    let world = problem.shapes();
    Side::BOTH.into_iter().all(|side| {
        let printed = shapes.vertices(side);
        [world.vertices(side), problem.points[side as usize].clone()].iter().any(|ours| {
            ours.len() == printed.len()
                && ours.iter().zip(&printed).all(|(p, q)| p.distance(*q) < 0.1)
        })
    })
}

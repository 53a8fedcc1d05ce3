//! The score. Each run of each scene has its own, and only a first answer that was given unseen
//! counts.

use std::collections::HashMap;

use serde_json::Value;

use crate::app::model::Workspace;
use crate::scene::{Frame, Scene, View};

/// Older runs than these are forgotten.
const KEPT_RUNS: usize = 64;

/// The frame on which a question is asked, and its topic.
type QuestionId = (Frame, &'static str);

/// What first happened to a question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Right,
    Wrong,
    /// Its answer was shown, or stepped past.
    Seen,
}

impl Outcome {
    const NAMES: [(&str, Self); 3] =
        [("right", Self::Right), ("wrong", Self::Wrong), ("seen", Self::Seen)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    right: usize,
    wrong: usize,
    pub(crate) seen: usize,
}

impl Score {
    /// How many answers were right, and out of how many.
    pub(crate) fn answered(self) -> (usize, usize) {
        (self.right, self.right + self.wrong)
    }
}

/// The runs that have been practised on, the latest last.
#[derive(Default)]
pub(crate) struct Scores(Vec<Record>);

struct Record {
    /// All that the run depends on.
    problem: Scene,
    outcomes: HashMap<QuestionId, Outcome>,
    /// Where on the timeline the student was last.
    position: Option<usize>,
}

impl Scores {
    pub(super) fn of(&self, workspace: &Workspace) -> Score {
        let outcomes =
            self.record(workspace).into_iter().flat_map(|record| record.outcomes.values());
        let count = |wanted: Outcome| outcomes.clone().filter(|&&it| it == wanted).count();
        Score {
            right: count(Outcome::Right),
            wrong: count(Outcome::Wrong),
            seen: count(Outcome::Seen),
        }
    }

    /// The outcomes on the run on the screen, by frame and topic.
    pub(in crate::app::model) fn written(&self, workspace: &Workspace) -> Value {
        let outcomes = self.record(workspace).into_iter().flat_map(|record| &record.outcomes);
        let name = |outcome: Outcome| Outcome::NAMES[outcome as usize].0;
        outcomes
            .map(|((frame, topic), &outcome)| (format!("{frame}, {topic}"), name(outcome)))
            .collect()
    }

    /// Takes back what was `written`.
    pub(in crate::app::model) fn read(&mut self, workspace: &Workspace, written: &Value) {
        let run = workspace.run();
        for &frame in run.timeline.frames.iter().filter(|_| written.is_object()) {
            for question in run.at(frame, workspace.view().layers).questions() {
                let name = &written[format!("{frame}, {}", question.topic)];
                if let Some(&(_, outcome)) = Outcome::NAMES.iter().find(|it| name == it.0) {
                    self.note(workspace, (frame, question.topic), outcome);
                }
            }
        }
    }

    pub(super) fn outcome(&self, workspace: &Workspace, question: QuestionId) -> Option<Outcome> {
        self.record(workspace)?.outcomes.get(&question).copied()
    }

    pub(super) fn note(&mut self, workspace: &Workspace, question: QuestionId, outcome: Outcome) {
        self.record_mut(workspace).outcomes.entry(question).or_insert(outcome);
    }

    /// Notes the answers that the frame on the screen gives away: those of its own iteration so far,
    /// and of every step that was skipped on the way to it.
    pub(super) fn follow(&mut self, workspace: &Workspace) {
        // A drag passes through scenes that nobody will practise on.
        if workspace.is_mid_gesture() && self.record(workspace).is_none() {
            return;
        }
        let (run, layers) = (workspace.run(), workspace.view().layers);
        let now = run.timeline.position(workspace.view().frame);
        let before = self.record_mut(workspace).position.replace(now);
        if before == Some(now) {
            return;
        }
        let (earlier, number) = (&run.timeline.frames[..now], run.timeline.frames[now].number);
        let iteration = earlier.iter().rposition(|frame| frame.number != number).unwrap_or(0);
        for &frame in &earlier[iteration.min(before.unwrap_or(now))..] {
            for question in run.at(frame, layers).questions() {
                self.note(workspace, (frame, question.topic), Outcome::Seen);
            }
        }
    }

    fn record(&self, workspace: &Workspace) -> Option<&Record> {
        let problem = problem(workspace);
        self.0.iter().rfind(|record| record.problem == problem)
    }

    fn record_mut(&mut self, workspace: &Workspace) -> &mut Record {
        let problem = problem(workspace);
        let records = &mut self.0;
        let record = match records.iter().rposition(|record| record.problem == problem) {
            Some(index) => records.remove(index),
            None => Record { problem, outcomes: HashMap::new(), position: None },
        };
        records.drain(..records.len().saturating_sub(KEPT_RUNS - 1));
        records.push(record);
        let last = records.len() - 1;
        &mut records[last]
    }
}

/// The scene without what makes no difference to the run.
fn problem(workspace: &Workspace) -> Scene {
    let View { method, solver, tolerance, .. } = *workspace.view();
    let pair = Some(workspace.analysis().pair);
    let view = View { method, solver, tolerance, pair, ..View::new(workspace.dimension()) };
    Scene { title: String::new(), motion: None, view, ..workspace.scene().clone() }
}

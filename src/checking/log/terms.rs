//! What a run is judged by, beyond its own lines: what was asked for, and what other runs have shown.
//!
//! A kept log carries these as lines `gjk note`, so that it is judged alone as it was in the suite.

use crate::checking::Bug;
use crate::checking::starter::Task;
use crate::text::tr;

/// Which way a program's normals point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    AToB,
    BToA,
}

impl Sense {
    pub(crate) const BOTH: [Self; 2] = [Self::AToB, Self::BToA];

    /// In JSON, in notes and in the catalogue.
    pub(crate) fn name(self) -> &'static str {
        ["a_to_b", "b_to_a"][self as usize]
    }

    pub(crate) fn words(self) -> &'static str {
        tr!(&format!("fault.{}", self.name()))
    }

    /// The factor that makes such a normal point from A to B.
    pub(crate) fn sign(self) -> f64 {
        [1.0, -1.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    /// What every answer must give.
    pub(crate) task: Option<Task>,
    pub(crate) needs_steps: bool,
    /// Until it is known, either will do.
    pub(crate) sense: Option<Sense>,
    /// Whether the program goes on to the depth, if runs that ended have shown that.
    pub(crate) has_epa: Option<bool>,
    /// The first wrong step and the likely cause, if they have been chosen from many runs together.
    pub(crate) chosen: Option<(Option<usize>, Option<Bug>)>,
}

impl Terms {
    pub(crate) fn of_task(task: Option<Task>) -> Self {
        Self { task, has_epa: task.map(|it| it == Task::Depth), ..Self::default() }
    }

    /// With what `shown` knows and these do not.
    pub(crate) fn completed_by(self, shown: Self) -> Self {
        Self { sense: self.sense.or(shown.sense), has_epa: self.has_epa.or(shown.has_epa), ..self }
    }

    /// Takes in what follows `gjk note`. A note that is not one of ours is passed over.
    pub(super) fn read(&mut self, note: &str) {
        match note.split_whitespace().collect::<Vec<_>>()[..] {
            ["task", name] => {
                self.task = Task::NAMES.iter().find(|it| it.0 == name).map(|it| it.1);
            }
            ["require-steps"] => self.needs_steps = true,
            ["epa", said] => self.has_epa = said.parse().ok(),
            ["normal", name] => self.sense = Sense::BOTH.into_iter().find(|it| it.name() == name),
            ["step", step, "cause", name] => {
                self.chosen = Some((step.parse().ok(), Bug::named(name)))
            }
            _ => {}
        }
    }

    pub(super) fn write(&self) -> String {
        let notes = [
            self.task.map(|task| format!("task {}", Task::NAMES[task as usize].0)),
            self.needs_steps.then(|| "require-steps".to_owned()),
            self.has_epa.map(|has_epa| format!("epa {has_epa}")),
            self.sense.map(|sense| format!("normal {}", sense.name())),
            self.chosen.map(|(step, bug)| {
                let step = step.map_or("none".to_owned(), |it| it.to_string());
                format!("step {step} cause {}", bug.map_or("none", Bug::name))
            }),
        ];
        notes.into_iter().flatten().map(|note| format!("gjk note {note}\n")).collect()
    }
}

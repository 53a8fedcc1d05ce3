//! The program's run on the shapes that are on the screen.

use std::rc::Rc;
use std::time::Duration;

use super::Source;
use crate::checking::log::Terms;
use crate::checking::program::{Failed, Host, Trial, Untested};
use crate::checking::replay;
use crate::checking::suite::Problem;
use crate::methods::{self, Playback, Refusal};
use crate::platform::{Launcher, Running};
use crate::scene::Frame;

/// For a program that has been seen to start.
const PATIENCE: Duration = Duration::from_secs(3);
/// A picture that waits for longer than this is marked as old. Sooner, it would flicker in a drag.
const LATE_SECONDS: f64 = 0.4;

#[derive(Default)]
pub(crate) struct Current {
    /// What the last run was started on, or why none can be. `None` if the program has changed since.
    asked: Option<Result<(Problem, Terms), String>>,
    running: Option<(Running<Result<Trial, Untested>>, f64)>,
    is_late: bool,
    /// The last run that ended, or why there is none.
    latest: Option<Result<Rc<Trial>, String>>,
    /// Whether the program has changed since then.
    is_outdated: bool,
    /// The run that is drawn. After an error it is an earlier one.
    picture: Option<(Rc<Trial>, Rc<dyn Playback>)>,
    /// The caption that stands in for it, and its playback.
    blank: Option<(String, Rc<dyn Playback>)>,
}

impl Current {
    pub(super) fn outdate(&mut self) {
        (self.asked, self.running, self.is_late, self.is_outdated) = (None, None, false, true);
    }

    /// One run goes at a time, so in a drag a slow program skips scenes. Says whether a run has ended.
    pub(super) fn follow(
        &mut self,
        now: f64,
        wanted: Result<(Problem, Terms), String>,
        source: &Source,
    ) -> bool {
        let has_ended = self.take_result();
        if self.running.is_none() && self.asked.as_ref() != Some(&wanted) {
            let most = Launcher::FIRST_PATIENCE;
            let patience = if self.has_begun() { PATIENCE.min(most) } else { most };
            match self.asked.insert(wanted).clone() {
                Ok((problem, terms)) => {
                    let work = async move |host: Launcher| {
                        Trial::of(&host, problem, terms, patience).await
                    };
                    self.running = Some((Running::start(source.launcher(), work), now));
                }
                Err(reason) => {
                    (self.latest, self.picture, self.is_outdated) = (Some(Err(reason)), None, false)
                }
            }
        }
        let has_ended = self.take_result() || has_ended;
        self.is_late = self.running.as_ref().is_some_and(|it| now - it.1 > LATE_SECONDS);
        has_ended
    }

    fn take_result(&mut self) -> bool {
        let Some(result) = self.running.as_mut().and_then(|it| it.0.poll()) else { return false };
        let result = result.map(Rc::new).map_err(|reason| reason.to_string());
        if let Ok(trial) = &result {
            // On other shapes, the steps up to an error say more than a picture that no longer fits.
            let fits = |old: &Trial| old.problem == trial.problem || trial.run.steps.is_empty();
            let has_error = matches!(trial.failed, Some(Failed::Error(_)));
            if !has_error
                || !self.pictured().is_some_and(|old| fits(old) && !old.run.steps.is_empty())
            {
                self.picture = Some((trial.clone(), methods::playback_of(trial)));
            }
        }
        (self.latest, self.running, self.is_outdated) = (Some(result), None, false);
        true
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn is_late(&self) -> bool {
        self.is_late
    }

    pub(super) fn is_about_to_be_late(&self) -> bool {
        self.is_running() && !self.is_late
    }

    /// Whether the program as it is now gets as far as reading a scene, or cannot be tried on these shapes.
    pub(super) fn has_begun(&self) -> bool {
        let is_untried = matches!(self.asked, Some(Err(_)));
        !self.is_outdated && (is_untried || self.trial().is_some_and(|trial| trial.has_begun))
    }

    pub(super) fn latest(&self) -> Option<Result<&Trial, &str>> {
        self.latest.as_ref().map(|it| it.as_deref().map_err(String::as_str))
    }

    /// The last run that ended.
    pub(crate) fn trial(&self) -> Option<&Trial> {
        self.latest()?.ok()
    }

    pub(super) fn pictured(&self) -> Option<&Trial> {
        self.picture.as_ref().map(|it| &*it.0)
    }

    /// Whether the picture is of an earlier program or of earlier shapes.
    pub(crate) fn is_old(&self) -> bool {
        let is_latest =
            |pictured| self.trial().is_some_and(|latest| std::ptr::eq(latest, pictured));
        self.pictured().is_some_and(|pictured| self.is_late || !is_latest(pictured))
    }

    /// The first wrong step, or else the result.
    pub(super) fn telling_frame(&self) -> Option<Frame> {
        let fault = self.pictured()?.judgement.fault.as_ref();
        Some(
            fault
                .and_then(|it| it.step)
                .map_or(methods::RESULT.first(), |step| replay::STEP.at(step)),
        )
    }

    /// With no run to draw, the shapes are shown alone, over this `caption`.
    pub(super) fn playback(&mut self, caption: String) -> Rc<dyn Playback> {
        if let Some((_, playback)) = &self.picture {
            return playback.clone();
        }
        self.blank.take_if(|old| old.0 != caption);
        self.blank.get_or_insert_with(|| (caption.clone(), Rc::new(Refusal(caption)))).1.clone()
    }
}

//! What is said of the program's last run.

use super::{Live, Row};
use crate::checking::program::Failed;
use crate::checking::suite::State;
use crate::text::{Ink, tr};

pub(crate) enum Status<'a> {
    /// The page is still getting what runs it.
    Unready,
    Paused,
    Running,
    /// Why it cannot be run on these shapes, or at all.
    Refused(&'a str),
    Failed(&'a Failed, Option<usize>),
    /// With the fault's headline.
    Wrong(String),
    Right,
}

impl Live {
    pub(crate) fn status(&self) -> Status<'_> {
        match self.current.latest() {
            _ if !self.source.is_ready() => Status::Unready,
            _ if self.is_paused => Status::Paused,
            _ if self.current.is_late() => Status::Running,
            None => Status::Running,
            Some(Err(reason)) => Status::Refused(reason),
            Some(Ok(trial)) => match (&trial.failed, &trial.judgement.fault) {
                // A wrong step comes before the function that the run would have needed next, and before
                // the endless run that it leads to.
                (None | Some(Failed::ToWrite(_) | Failed::Endless), Some(fault))
                    if trial.failed.is_none() || fault.step.is_some() =>
                {
                    Status::Wrong(fault.headline())
                }
                (Some(failed), _) => Status::Failed(failed, trial.line),
                (None, _) => Status::Right,
            },
        }
    }

    /// For a screen reader: the status, and a line for each part. Their markup is left in.
    pub(crate) fn words(&self) -> Vec<String> {
        let row = |row: Row<'_>| {
            format!("{}: {}", row.part.title(), row.remark().unwrap_or_else(|| row.result().into()))
        };
        let old = self.current.is_old().then(|| tr!("live.old").to_owned());
        [self.status().words()]
            .into_iter()
            .chain(old)
            .chain(self.progress.rows().map(row))
            .collect()
    }
}

impl Status<'_> {
    pub(crate) fn words(&self) -> String {
        match self {
            Self::Unready => tr!("live.status.unready").into(),
            Self::Paused => tr!("live.status.paused").into(),
            Self::Running => tr!("live.status.running").into(),
            Self::Refused(_) => tr!("live.status.refused").into(),
            Self::Failed(Failed::ToWrite(name), _) => tr!("live.status.to_write", name = name),
            Self::Failed(Failed::Error(_), _) => tr!("live.status.error").into(),
            Self::Failed(Failed::Endless, _) => tr!("live.status.endless").into(),
            Self::Failed(Failed::OutOfMemory, _) => tr!("live.status.memory").into(),
            Self::Wrong(headline) => headline.clone(),
            Self::Right => tr!("live.status.right").into(),
        }
    }

    pub(crate) fn ink(&self) -> Ink {
        match self {
            Self::Unready | Self::Paused | Self::Running | Self::Refused(_) => Ink::Muted,
            Self::Failed(Failed::ToWrite(_), _) => Ink::Eta,
            Self::Failed(..) | Self::Wrong(_) => Ink::V,
            Self::Right => Ink::Simplex,
        }
    }

    /// For a figure that has no run to show.
    pub(super) fn caption(&self) -> String {
        match self {
            Self::Refused(reason) => reason.replace(['$', '*'], ""),
            Self::Paused => tr!("live.paused").into(),
            _ => tr!("live.waiting").into(),
        }
    }
}

impl Row<'_> {
    /// What stands after the part's title.
    pub(crate) fn remark(&self) -> Option<String> {
        match (self.done, self.state) {
            (Some([done, all]), _) => Some(tr!("live.done", done = done, all = all)),
            _ if self.is_old => None,
            (_, Some(State::Fails(failure))) => Some(failure.brief.clone()),
            (_, Some(State::Unseen)) => Some(tr!("live.brief.unseen").into()),
            _ => None,
        }
    }

    fn result(&self) -> &'static str {
        tr!(if matches!(self.state, Some(State::Works)) && !self.is_old {
            "live.works"
        } else {
            "live.unchecked"
        })
    }
}

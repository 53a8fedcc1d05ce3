//! A method's answer, for the command line.

use super::Table;
use crate::gjk::{Contact, Status};
use crate::scene::{Answer, Scene};
use crate::text::{Numbers, tr};

/// A name and a value.
type Line = (&'static str, String);

pub(crate) struct Report {
    /// For programs. Its field names are a promise to users.
    pub(crate) json: serde_json::Value,
    /// For people.
    pub(crate) lines: Vec<Line>,
    pub(crate) table: Table,
}

/// The lines that several methods print.
impl Report {
    pub(super) fn status(status: Status) -> Line {
        (tr!("report.status"), tr!(&format!("report.{}", status.name())).to_owned())
    }

    fn depth(contact: &Contact, n: &Numbers) -> Line {
        let [lower, upper] = contact.depth_bounds.map(|bound| n.length(bound));
        let open = lower != upper;
        let depth = if open { tr!("report.between", lower = lower, upper = upper) } else { upper };
        (tr!("report.depth"), depth)
    }

    /// The depth of the whole bodies and, if there are several pairs of parts, that of the deepest.
    pub(super) fn depths(scene: &Scene, answer: &Answer, n: &Numbers) -> Vec<Line> {
        let mut lines = vec![Self::depth(&answer.contact, n)];
        if answer.is_contained() {
            lines.push((tr!("report.contained"), tr!("report.contained_text").into()));
        } else if !scene.is_convex() {
            lines.push((tr!("report.pair_depth"), Self::depth(&answer.pair, n).1));
        }
        lines
    }

    /// `stop` is the reason's name in JSON, and its meaning is the text `stop.NAME`.
    pub(super) fn ending(iterations: usize, stop: &str) -> [Line; 2] {
        [
            (tr!("report.iterations"), iterations.to_string()),
            (tr!("report.stop"), format!("{stop}: {}", tr!(&format!("stop.{stop}")))),
        ]
    }

    /// Which pair of parts the answer is about, if there is a choice.
    pub(super) fn parts(scene: &Scene, [i, j]: [usize; 2]) -> Option<Line> {
        let line = || (tr!("report.parts"), tr!("report.pair", i = i + 1, j = j + 1));
        (!scene.is_convex()).then(line)
    }
}

//! The answer in words, or what is known of it so far.

use crate::gjk::{Contact, Status};
use crate::text::{Ink, Numbers, tr};

pub(crate) struct Verdict {
    pub(crate) word: &'static str,
    /// Words, with TeX between dollar signs.
    pub(crate) amount: String,
    pub(crate) ink: Ink,
}

impl Verdict {
    /// For a frame before the result. `known` is what the algorithm has found out by then.
    pub(crate) fn searching(known: String) -> Self {
        Self { word: tr!("verdict.searching"), amount: known, ink: Ink::Text }
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.word == tr!("verdict.searching")
    }
}

pub(crate) fn verdict(contact: &Contact, n: &Numbers) -> Verdict {
    let [lower, upper] = contact.depth_bounds.map(|bound| n.length(bound));
    let (word, amount, ink) = match contact.status {
        Status::Separated => (
            tr!("verdict.separated"),
            format!("$d = {}$", n.length(contact.closest.distance)),
            Ink::Simplex,
        ),
        Status::Touching => (tr!("verdict.touching"), "$d = 0$".to_owned(), Ink::Eta),
        Status::Overlapping if lower == upper => {
            (tr!("verdict.overlapping"), tr!("verdict.depth", depth = upper), Ink::V)
        }
        Status::Overlapping => (
            tr!("verdict.overlapping"),
            tr!("verdict.depth_between", lower = lower, upper = upper),
            Ink::V,
        ),
    };
    Verdict { word, amount, ink }
}

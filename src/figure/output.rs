//! What differs between a figure in the window and one in a file.

use crate::text::Ink;

/// A part of the picture that an export can leave out, beyond the scene's own layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Element {
    /// All that the method draws and says, which leaves the shapes, K and the origin.
    Step,
    Simplex,
    V,
    Eta,
    Origin,
    Titles,
    Scale,
    Verdict,
}

impl Element {
    /// Each element with its name on the command line and in the catalogue.
    pub(crate) const NAMES: [(&str, Self); 8] = [
        ("step", Self::Step),
        ("simplex", Self::Simplex),
        ("v", Self::V),
        ("eta", Self::Eta),
        ("origin", Self::Origin),
        ("titles", Self::Titles),
        ("scale", Self::Scale),
        ("verdict", Self::Verdict),
    ];

    /// The element that a mark belongs to, if any.
    pub(super) fn of(role: &str, ink: Ink) -> Option<Self> {
        match (role, ink) {
            ("title" | "cores" | "coarse", _) => Some(Self::Titles),
            ("finding", _) => Some(Self::Verdict),
            ("scale" | "axes", _) => Some(Self::Scale),
            ("origin", _) => Some(Self::Origin),
            // These borrow an ink, and have a layer of their own.
            ("region" | "borders" | "K plane" | "answer", _) => None,
            (_, Ink::Simplex) => Some(Self::Simplex),
            (_, Ink::V) => Some(Self::V),
            (_, Ink::Eta) => Some(Self::Eta),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    /// In a file each pane states its scale, and the grid does not depend on the picture's size.
    pub(crate) to_file: bool,
    hidden: [bool; Element::NAMES.len()],
}

impl Output {
    pub(crate) const WINDOW: Self = Self { to_file: false, hidden: [false; Element::NAMES.len()] };

    pub(crate) fn shows(self, element: Element) -> bool {
        !self.hidden[element as usize]
    }

    pub(crate) fn set(&mut self, element: Element, shown: bool) {
        self.hidden[element as usize] = !shown;
    }
}

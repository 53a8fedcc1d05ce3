//! Places on a timeline. A frame names a step, not a position, so it survives a drag.
//!
//! Which steps there are is up to the methods. Here they are only names.

use std::fmt;

use super::setting::Key;

/// The name of a kind of step. One that repeats ends in ` N`, such as `support N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StepName(pub(crate) &'static str);

/// One step of a run, such as `support 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    pub(crate) step: StepName,
    /// Which repetition it is; 0 for a step that comes only once.
    pub(crate) number: usize,
}

/// The names that a scene's view may use.
pub(crate) struct ViewNames {
    /// Each spelling of a method's name, with the usual one.
    pub(crate) methods: Vec<(&'static str, &'static str)>,
    pub(crate) steps: Vec<StepName>,
    pub(crate) settings: Vec<&'static Key>,
}

impl StepName {
    pub(crate) const fn at(self, number: usize) -> Frame {
        Frame { step: self, number }
    }

    /// The step itself or, if it repeats, its repetition 0.
    pub(crate) const fn first(self) -> Frame {
        self.at(0)
    }

    /// A frame that comes after every repetition of the step, for the end of a range.
    pub(crate) const fn last(self) -> Frame {
        self.at(usize::MAX)
    }

    /// The name without its ` N`.
    pub(crate) fn word(self) -> &'static str {
        self.0.strip_suffix(" N").unwrap_or(self.0)
    }

    pub(crate) fn repeats(self) -> bool {
        self.word() != self.0
    }
}

impl Frame {
    /// Where a view opens. A method with no such step opens on its first.
    pub(crate) const START: Self = StepName("start").first();

    /// Reads a name such as `test 2` or `depth_face 0`. Stored lessons may have `2.test` and
    /// `depth.0.face` for the same steps.
    pub(crate) fn parse(name: &str, known: &[StepName]) -> Option<Self> {
        let (numbers, words): (Vec<&str>, Vec<&str>) =
            name.split([' ', '.']).partition(|piece| piece.parse::<u32>().is_ok());
        let word = words.join("_");
        let step = known.iter().find(|step| step.word() == word)?;
        match (step.repeats(), &numbers[..]) {
            (false, []) => Some(step.first()),
            (true, [number]) => Some(step.at(number.parse().ok()?)),
            _ => None,
        }
    }
}

/// Its name in files and links.
impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step.repeats() {
            true => write!(f, "{} {}", self.step.word(), self.number),
            false => f.write_str(self.step.0),
        }
    }
}

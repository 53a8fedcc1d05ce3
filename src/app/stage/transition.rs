//! A change that takes a moment, from what was on the screen when it began.

pub(super) struct Transition<T> {
    pub(super) from: T,
    pub(super) began: f64,
    pub(super) seconds: f64,
}

impl<T> Transition<T> {
    /// Where it began and the share of it that is done; `None` once it is over.
    pub(super) fn at(&self, now: f64) -> Option<(&T, f64)> {
        let t = (now - self.began) / self.seconds;
        (0.0..1.0).contains(&t).then_some((&self.from, t))
    }
}

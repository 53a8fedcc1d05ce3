//! Short numbers: `2.4`, not `2.400000`; never `-0`, `NaN` or `inf`.

use glam::DVec3;

use super::fraction;
use crate::geometry::Dimension;

/// What is no more than this share of the scene's size is written as 0.
const ROUNDING: f64 = 1e-14;

/// How the numbers of one scene are written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbers {
    dimension: Dimension,
    /// The scene's size. What is tiny beside it is rounding, and is written as 0.
    size: f64,
    /// A coordinate below this share of its point's largest is written as 0 too.
    grain: f64,
    decimals: usize,
    tex: bool,
    style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// A small number gets more decimals, so that it keeps its significant digits.
    Short,
    /// All have the same decimals, as the terms of a sum need.
    Aligned,
    /// Exact fractions, where there are any.
    Fractions,
}

impl Numbers {
    /// For formulas.
    pub(crate) fn tex(dimension: Dimension, size: f64) -> Self {
        Self { dimension, size, grain: 0.0, decimals: 2, tex: true, style: Style::Short }
    }

    /// For the terminal, with enough digits to check by hand.
    pub(crate) fn plain(dimension: Dimension, size: f64) -> Self {
        Self { dimension, size, grain: 0.0, decimals: 6, tex: false, style: Style::Short }
    }

    pub(crate) fn with_decimals(self, decimals: usize) -> Self {
        Self { decimals, ..self }
    }

    pub(crate) fn in_fractions(self) -> Self {
        Self { style: Style::Fractions, ..self }
    }

    pub(crate) fn in_decimals(self) -> Self {
        Self { style: Style::Short, ..self }
    }

    /// GJK only approaches a point of a curve, so what should be 0 there comes out near it.
    pub(crate) fn on_curves(self) -> Self {
        Self { grain: 1e-8, ..self }
    }

    /// Lengths up to `least` are written as 0.
    pub(crate) fn ignoring(self, least: f64) -> Self {
        Self { size: least / ROUNDING, ..self }
    }

    /// For lengths that have been multiplied by `factor`.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// A number with no unit, such as a λ.
    pub(crate) fn ratio(&self, x: f64) -> String {
        self.fraction(x).map_or_else(|| self.power(x, 0), fraction::stacked)
    }

    pub(crate) fn length(&self, x: f64) -> String {
        match (self.fraction(x), self.fraction(x * x)) {
            (None, Some(square)) => {
                format!(r"{}\sqrt{{{}}}", if x < 0.0 { "-" } else { "" }, fraction::slashed(square))
            }
            _ => self.number(x),
        }
    }

    /// A coordinate, or another number of a length's size that is no square root.
    pub(crate) fn number(&self, x: f64) -> String {
        self.power(x, 1)
    }

    /// A length squared, such as g.
    pub(crate) fn area(&self, x: f64) -> String {
        self.power(x, 2)
    }

    pub(crate) fn point(&self, p: DVec3) -> String {
        let least = self.grain * p.abs().max_element();
        let written = |x: f64| self.number(if x.abs() < least { 0.0 } else { x });
        let coordinates = self.dimension.coordinates(p).into_iter().map(written);
        format!("({})", coordinates.collect::<Vec<_>>().join(", "))
    }

    /// Two lengths, with as many more decimals as it takes to tell them apart.
    pub(crate) fn distinct(&self, x: f64, y: f64) -> (String, String) {
        let written = |decimals: usize| {
            let finer = self.with_decimals(decimals);
            (finer.length(x), finer.length(y))
        };
        let mut attempts = (self.decimals..=8).map(written);
        attempts.find(|(x, y)| x != y).unwrap_or_else(|| written(self.decimals))
    }

    /// With as many more decimals as it takes for `x` and `y`, as written, to add up to their sum.
    pub(crate) fn adding_up(self, x: f64, y: f64) -> Self {
        let aligned = |decimals: usize| Self { decimals, style: Style::Aligned, ..self };
        let finer = (self.decimals..self.decimals + 4).map(aligned);
        let adds_up = |it: &Self| {
            !it.hides_sum(x, y) && (it.shown(x + y) - (x + y)).abs() <= 0.05 * (x + y).abs()
        };
        [self].into_iter().chain(finer).find(adds_up).unwrap_or(self)
    }

    /// Whether `x` and `y`, as written, fail to give their sum as written: 2.17 − 2.16 is not 0.0069.
    pub(crate) fn hides_sum(&self, x: f64, y: f64) -> bool {
        (self.shown(x) + self.shown(y) - self.shown(x + y)).abs() > 1e-12 * x.abs().max(y.abs())
    }

    /// Whether the dot product of `p` and `q` as written is their dot product as written.
    pub(crate) fn is_dot_exact(&self, p: DVec3, q: DVec3) -> bool {
        let n = Self { size: p.length() * q.length(), ..*self };
        n.number(self.shown_point(p).dot(self.shown_point(q))) == n.number(p.dot(q))
    }

    /// For a simplex's λ, so that they add up to 1: 0.225 and 0.775 must not come out as 0.23 and 0.78.
    pub(crate) fn for_weights(self, weights: &[f64]) -> Self {
        let aligned = |decimals: usize| Self { decimals, style: Style::Aligned, ..self };
        let adds_up = |it: &Self| {
            let is_close = |&x: &f64| (it.shown(x) - x).abs() <= 0.5 * x.abs();
            (weights.iter().map(|&x| it.shown(x)).sum::<f64>() - 1.0).abs() < 1e-12
                && weights.iter().all(is_close)
        };
        let finer = (self.decimals..self.decimals + 4).map(aligned);
        [self].into_iter().chain(finer).find(adds_up).unwrap_or(self)
    }

    /// A direction, whose coordinates have no unit.
    pub(crate) fn direction(&self, eta: DVec3) -> String {
        Self { size: eta.abs().max_element(), ..*self }.point(eta)
    }

    /// `x` as it is, however small.
    pub(crate) fn exact(&self, x: f64) -> String {
        let size = x.abs();
        if !x.is_finite() {
            "?".to_owned()
        } else if size == 0.0 {
            "0".to_owned()
        } else if let Some(exact) = self.fraction(x) {
            fraction::slashed(exact)
        } else if self.style == Style::Aligned
            && (0.1f64.powi(self.decimals as i32)..1e7).contains(&size)
        {
            trimmed(&format!("{x:.*}", self.decimals)).to_owned()
        } else if (1e-3..1e7).contains(&size) {
            // Small numbers keep as many significant digits as others keep decimals.
            let leading_zeros = (-size.log10().floor() - 1.0).max(0.0) as usize;
            let spare = if size >= 1e3 && self.tex { 1 } else { 0 };
            trimmed(&format!("{x:.*}", self.decimals + leading_zeros - spare)).to_owned()
        } else {
            let written = format!("{x:.*e}", self.decimals - 1);
            let (digits, exponent) = written.split_once('e').unwrap_or((&written, "0"));
            match (self.tex, trimmed(digits)) {
                (true, "1") => format!("10^{{{exponent}}}"),
                (true, digits) => format!(r"{digits}{{\times}}10^{{{exponent}}}"),
                (false, digits) => format!("{digits}e{exponent}"),
            }
        }
    }

    /// The value that a reader takes `x` for.
    pub(crate) fn shown(&self, x: f64) -> f64 {
        // Formulas give up a decimal from a thousand on, and the terminal does not.
        let spare = self.tex && self.style != Style::Aligned && (1e3..1e7).contains(&x.abs());
        let decimals = self.decimals - usize::from(spare);
        Self { tex: false, decimals, ..*self }.exact(x).parse().unwrap_or(x)
    }

    pub(crate) fn shown_point(&self, p: DVec3) -> DVec3 {
        DVec3::from(p.to_array().map(|x| self.shown(x)))
    }

    fn fraction(&self, x: f64) -> Option<[f64; 2]> {
        (self.style == Style::Fractions).then(|| fraction::of(x))?
    }

    fn power(&self, x: f64, power: i32) -> String {
        self.exact(if x.abs() <= ROUNDING * self.size.powi(power) { 0.0 } else { x })
    }
}

fn trimmed(digits: &str) -> &str {
    if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }
}

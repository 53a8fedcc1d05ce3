//! The numbers in a printed line, whatever brackets and type names stand between them, and how
//! exact they can be taken to be.

use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Printed {
    pub(super) value: f64,
    /// How many digits it has after the point, once its exponent is applied.
    decimals: i32,
    significant: i32,
    /// Which run of numbers it is in. Every bracket starts a new one.
    pub(super) group: usize,
    /// Where its text starts and ends in the line.
    pub(super) place: [usize; 2],
}

/// How far the true numbers of one kind may be from the printed ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Precision {
    decimals: i32,
    significant: i32,
    has_fraction: bool,
}

impl Precision {
    pub(super) fn include(&mut self, numbers: &[Printed]) {
        for number in numbers.iter().filter(|number| number.value.is_finite()) {
            self.decimals = self.decimals.max(number.decimals);
            self.significant = self.significant.max(number.significant);
            self.has_fraction |= number.value.fract() != 0.0;
        }
    }

    /// For numbers that are known to be whole, so that `4.0` is not taken for a rounded 4.04.
    pub(crate) fn of_whole_numbers(self) -> Self {
        if self.has_fraction { self } else { Self::default() }
    }

    /// Of a number of this size. We cannot tell whether decimals or digits were counted, so we allow
    /// for both. Whole numbers are taken to have C's usual six digits.
    pub(crate) fn error(self, size: f64) -> f64 {
        let half_unit = |digits: i32| 0.5 * 0.1f64.powi(digits);
        match self.decimals {
            ..=0 => half_unit(5) * size,
            decimals => half_unit(decimals).max(half_unit(self.significant.max(3) - 1) * size),
        }
    }

    /// How far a point may be from where it was printed.
    pub(crate) fn reach(self, point: DVec3) -> f64 {
        3f64.sqrt() * self.error(point.abs().max_element())
    }
}

pub(super) fn scan(line: &str) -> Vec<Printed> {
    let (mut rest, mut numbers, mut group) = (line, Vec::new(), 0);
    while let Some(first) = rest.chars().next() {
        let length = if let Some((length, number)) = number(rest, group) {
            let start = line.len() - rest.len();
            numbers.push(Printed { place: [start, start + length], ..number });
            length
        } else if let Some(length) = ornament(rest) {
            length
        } else {
            group += usize::from("([{<)]}>;".contains(first));
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    numbers
}

/// The length of the start of `text` that is made of characters of one kind.
fn span(text: &str, is_of_kind: impl Fn(char) -> bool) -> usize {
    text.find(|c| !is_of_kind(c)).unwrap_or(text.len())
}

/// The length of something at the start of `text` that has digits in it, but is no number.
fn ornament(text: &str) -> Option<usize> {
    let digits = |text: &str| span(text, |c| c.is_ascii_digit());
    // A terminal's colour code.
    if let Some(code) = text.strip_prefix("\u{1B}[") {
        let length = span(code, |c| c.is_ascii_digit() || c == ';');
        return Some(2 + length + usize::from(code[length..].starts_with('m')));
    }
    // The length of a JavaScript array, as in `Float32Array(2) [1, 2]`.
    if let Some(count) = text.strip_prefix('(').filter(|count| digits(count) > 0) {
        return count[digits(count)..].starts_with(") [").then_some(digits(count) + 2);
    }
    text.starts_with(|c: char| c.is_alphabetic() || c == '_').then_some(())?;
    let (name, rest) = text.split_at(span(text, |c| c.is_alphanumeric() || "_.".contains(c)));
    // A place in the source, as in `(at main.js:12)`.
    if let Some(line) = rest
        .strip_prefix(':')
        .filter(|_| name.rsplit('.').next().is_some_and(|it| it.len() > 1 && it != name))
    {
        return Some(name.len() + 1 + digits(line));
    }
    let is_template = |inside: &&str| inside.contains(|c: char| c.is_alphabetic() && c != 'e');
    // As in `vec<3, float>`.
    let inside = rest.strip_prefix('<').and_then(|it| Some(it.split_once('>')?.0));
    Some(name.len() + inside.filter(is_template).map_or(0, |it| it.len() + 2))
}

/// The number at the start of `text`, and its length.
fn number(text: &str, group: usize) -> Option<(usize, Printed)> {
    let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    let sign = if text.starts_with(['-', '−']) { -1.0 } else { 1.0 };
    let word = &unsigned[..span(unsigned, |c| c.is_alphanumeric() || c == '∞')];
    let not_numbers = ["nan", "inf", "infinity", "∞", "undefined"];
    if not_numbers.iter().any(|name| name.eq_ignore_ascii_case(word)) {
        let printed =
            Printed { value: f64::NAN, decimals: 0, significant: 0, group, place: [0; 2] };
        return Some((text.len() - unsigned.len() + word.len(), printed));
    }
    let digits = &unsigned[..span(unsigned, |c| c.is_ascii_digit() || c == '.')];
    let end = digits.match_indices('.').nth(1).map_or(digits.len(), |second| second.0);
    let (mantissa, rest) = unsigned.split_at(end);
    mantissa.parse::<f64>().ok()?;
    let power = rest.strip_prefix(['e', 'E']).and_then(|power| {
        let digits = power.strip_prefix(['-', '+']).unwrap_or(power);
        let length = power.len() - digits.len() + span(digits, |c| c.is_ascii_digit());
        Some((1 + length, i32::from(power[..length].parse::<i16>().ok()?)))
    });
    let (power_length, power) = power.unwrap_or((0, 0));
    let (written, rest) = unsigned.split_at(mantissa.len() + power_length);
    let count = |digits: &str| digits.bytes().filter(u8::is_ascii_digit).take(40).count() as i32;
    let mut printed = Printed {
        value: sign * written.parse::<f64>().ok()?,
        decimals: mantissa.split_once('.').map_or(0, |it| count(it.1)) - power,
        significant: count(mantissa.trim_start_matches(['0', '.'])),
        group,
        place: [0; 2],
    };
    let mut length = text.len() - rest.len();
    // An exact fraction, such as 12/5.
    if let Some(below) = rest.strip_prefix('/').map(|it| &it[..span(it, |c| c.is_ascii_digit())])
        && let Ok(denominator) = below.parse::<f64>()
    {
        let value = printed.value / denominator;
        printed = Printed { value, decimals: 15, significant: 15, ..printed };
        length += 1 + below.len();
    }
    Some((length, printed))
}

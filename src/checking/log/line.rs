//! Picking the log's own lines out of all that a program prints.

use super::numbers::scan;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    A,
    B,
    Radii,
    Note,
    Support,
    Simplex,
    Apart,
    Overlap,
    Distance,
    Depth,
    Points,
}

/// In the order of `Word`.
const WORDS: [(&str, Word); 11] = [
    ("a", Word::A),
    ("b", Word::B),
    ("radii", Word::Radii),
    ("note", Word::Note),
    ("support", Word::Support),
    ("simplex", Word::Simplex),
    ("apart", Word::Apart),
    ("overlap", Word::Overlap),
    ("distance", Word::Distance),
    ("depth", Word::Depth),
    ("points", Word::Points),
];

impl Word {
    pub(super) fn name(self) -> &'static str {
        WORDS[self as usize].0
    }

    pub(crate) fn is_answer(self) -> bool {
        matches!(self, Self::Apart | Self::Overlap | Self::Distance | Self::Depth)
    }

    /// Whether it comes before a run's steps.
    pub(super) fn is_header(self) -> bool {
        matches!(self, Self::A | Self::B | Self::Radii | Self::Note)
    }
}

/// One of the log's own lines, with any that continue it.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// From 1.
    pub(super) line: usize,
    pub(super) word: Word,
    /// What follows the word. It keeps its line breaks, which may be the rows of a matrix.
    pub(super) rest: String,
}

impl Entry {
    /// From its word on, on one line.
    pub(super) fn text(&self) -> String {
        [self.word.name(), &self.rest.replace('\n', " ")].concat()
    }
}

pub(super) fn entries(text: &str) -> impl Iterator<Item = Entry> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = text.split(ending).zip(1..).peekable();
    std::iter::from_fn(move || {
        let ((word, first), line) =
            lines.find_map(|(text, number)| Some((split(text)?, number)))?;
        let (mut open, mut rest) = (open_brackets(first), first.to_owned());
        // NumPy and Node.js print a long array on several lines, until its brackets close.
        while open > 0
            && let Some((next, _)) = lines.next_if(|next| split(next.0).is_none())
        {
            open += open_brackets(next);
            rest.extend(["\n", without_source(next).trim_start()]);
        }
        // Eigen and MATLAB print a column with no brackets, one number on each line.
        if lines.peek().is_some_and(|next| is_only_numbers(next.0)) {
            let (mut count, wanted) = (self::count(&rest), most_numbers(word, &rest));
            // The rows of a matrix are all as long.
            let width = Some(count).filter(|&count| count > 1 && wanted == usize::MAX);
            let goes_on = |next: &str| {
                is_only_numbers(next) && width.is_none_or(|it| it == self::count(next))
            };
            while count < wanted
                && let Some((next, _)) = lines.next_if(|next| goes_on(next.0))
            {
                count += self::count(next);
                rest.extend(["\n", next.trim()]);
            }
        }
        Some(Entry { line, word, rest })
    })
}

/// How many numbers a line may have, with those on the lines after it. One that is whole as it
/// stands takes no more, since they may be other output.
fn most_numbers(word: Word, rest: &str) -> usize {
    let is_bracketed = rest.ends_with([')', ']', '}', '>']);
    match (word, count(rest)) {
        (Word::Support | Word::Points, ..4) => 6,
        (Word::A | Word::B | Word::Simplex, _) if !is_bracketed => usize::MAX,
        (Word::Depth, 0 | 2) => 4,
        (Word::Distance, 0) => 1,
        _ => 0,
    }
}

fn is_only_numbers(line: &str) -> bool {
    line.contains(|c: char| c.is_ascii_digit())
        && line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "+-.,eE".contains(c))
}

/// The word after `gjk`, and the rest of the line; `None` for any other line.
pub(crate) fn split(line: &str) -> Option<(Word, &str)> {
    line.match_indices(['g', 'G']).find_map(|(at, _)| {
        let (name, after) =
            line[at..].split_at_checked(3).filter(|it| it.0.eq_ignore_ascii_case("gjk"))?;
        let from_word = after.trim_start_matches([' ', '\t', ':', ',', '\'', '"']);
        let end =
            from_word.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(from_word.len());
        let (word, rest) = from_word.split_at(end);
        let known = WORDS.iter().find(|known| known.0.eq_ignore_ascii_case(word))?.1;
        let (separator, rest) = (&after[..after.len() - from_word.len()], without_source(rest));
        // Not a file's name, as in `./gjk a.txt`, nor a heading, as in `GJK distance test`.
        let is_file = rest.strip_prefix('.').is_some_and(|it| it.starts_with(char::is_alphabetic));
        let has_letters = rest.contains(char::is_alphabetic);
        let is_heading =
            name != "gjk" && has_letters && !rest.contains(['(', '[', '{']) && !rest.contains("e-");
        // Nor a stack trace, with a method such as `GJK:Support (Vector2)` or a call that prints.
        let is_method = matches!(separator, ":" | "::")
            && rest.trim_start().starts_with('(')
            && count(rest.split(" (at ").next().unwrap_or(rest)) == 0;
        let call = line[..at].strip_suffix(['"', '\'', '`']);
        let call = call.and_then(|it| it.trim_end_matches(['f', '$']).strip_suffix('('));
        let is_call = call.is_some_and(|it| it.ends_with(char::is_alphabetic));
        (!separator.is_empty() && !is_file && !is_heading && !is_method && !is_call)
            .then_some((known, rest))
    })
}

/// A console ends a line with the place that printed it, as in `main.js:12:9` or `VM48:3`.
fn without_source(text: &str) -> &str {
    fn without_number(text: &str) -> Option<&str> {
        let (before, digits) = text.rsplit_once(':')?;
        (!digits.is_empty() && digits.bytes().all(|c| c.is_ascii_digit())).then_some(before)
    }
    let text = text.trim_end();
    let (before, last) = text.rsplit_once([' ', '\t']).unwrap_or(("", text));
    let is_source = without_number(last).is_some_and(|file| {
        let has_extension = file.split('.').skip(1).any(|extension| {
            extension.chars().take(2).filter(char::is_ascii_alphabetic).count() == 2
        });
        has_extension
            || without_number(file).is_some()
            || file.starts_with("VM")
            || file == "(index)"
    });
    if is_source { before.trim_end() } else { text }
}

/// How many numbers `text` has.
pub(super) fn count(text: &str) -> usize {
    scan(text).len()
}

/// How many brackets `text` leaves open.
fn open_brackets(text: &str) -> isize {
    let count = |brackets: [char; 3]| text.matches(brackets).count() as isize;
    count(['(', '[', '{']) - count([')', ']', '}']) - text.matches("\u{1B}[").count() as isize
}

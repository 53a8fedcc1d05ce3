//! A lesson's text: words, TeX between dollar signs, and `%{quantity}` for a number of the run.

use super::error::Read;
use super::quantity::Quantity;
use super::{LessonError, Reading};
use crate::scene::reader::Field;
use crate::text::{Ink, Type};

const MAX_TEXT: usize = 8000;
/// The TeX engine is recursive, so a formula's length is what bounds the stack.
const MAX_FORMULA: usize = 400;
const MAX_NESTING: i32 = 12;

/// Checks a text, and gives it back.
pub(super) fn prose(field: &Field<'_>) -> Read<String> {
    let text = sized(field)?;
    for paragraph in text.split("\n\n") {
        if let Some(last) = paragraph.rfind('$').filter(|_| paragraph.matches('$').count() % 2 == 1)
        {
            return Err(LessonError::in_words(field, "course.error.dollar", &paragraph[last..]));
        }
        for (n, piece) in paragraph.split('$').enumerate() {
            if n % 2 == 1 { tex(field, piece)? } else { drop(filled_in(field, piece)?) }
        }
    }
    Ok(text.to_owned())
}

pub(super) fn formula(field: &Field<'_>) -> Read<String> {
    let text = sized(field)?;
    tex(field, text).map(|()| text.to_owned())
}

/// A title, whose characters all stand for themselves.
pub(super) fn plain(field: &Field<'_>) -> Read<String> {
    Ok(sized(field)?.chars().map(|c| if c.is_control() { ' ' } else { c }).collect())
}

fn sized<'a>(field: &Field<'a>) -> Read<&'a str> {
    let text = field.text()?.trim();
    if text.len() > MAX_TEXT {
        return Err(LessonError::in_words(field, "course.error.long_text", text));
    }
    // In double quotes, \t of \times and \f of \frac have already become control characters.
    if text.contains(|c: char| c.is_control() && c != '\n') {
        return Err(LessonError::in_words(field, "course.error.escape", field.key));
    }
    Ok(text)
}

fn tex(field: &Field<'_>, source: &str) -> Read<()> {
    let mut depth = 0;
    let mut depths = source.chars().map(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth
    });
    if source.len() > MAX_FORMULA || depths.any(|depth| depth > MAX_NESTING) {
        return Err(LessonError::in_words(field, "course.error.long_formula", source));
    }
    let defines = ["def", "let", "command"].iter().any(|tail| {
        let names = source
            .split('\\')
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
        names.filter(|&name| name != "bullet").any(|name| name.ends_with(tail))
    });
    if defines || Type::new(16.0, Ink::Text).formula(&filled_in(field, source)?).faulty {
        return Err(LessonError::in_words(field, "course.error.tex", source));
    }
    Ok(())
}

/// `text` with a digit for each placeholder, all of which must be known.
fn filled_in(field: &Field<'_>, text: &str) -> Read<String> {
    let mut pieces = text.split("%{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let unclosed =
            || LessonError::in_words(field, "course.error.unclosed", &format!("%{{{piece}"));
        let (name, rest) = piece.split_once('}').ok_or_else(unclosed)?;
        Quantity::named(name).ok_or_else(|| {
            LessonError::in_words(field, "course.error.placeholder", &format!("%{{{name}}}"))
                .suggesting(Quantity::suggestion(name))
        })?;
        filled.extend(["{0}", rest]);
    }
    Ok(filled)
}

impl Reading<'_> {
    /// The paragraphs of `text`, with the run's numbers in them.
    pub(crate) fn prose(&self, text: &str) -> Vec<String> {
        let paragraph = |text: &str| {
            let pieces = text.split('$').enumerate();
            let filled =
                pieces.map(|(n, piece)| self.fill(piece, if n % 2 == 1 { "" } else { "$" }));
            filled.collect::<Vec<_>>().join("$")
        };
        text.split("\n\n").map(str::trim).filter(|text| !text.is_empty()).map(paragraph).collect()
    }

    pub(crate) fn formula(&self, tex: &str) -> String {
        self.fill(tex, "")
    }

    /// Each value goes between two `fence`s.
    fn fill(&self, text: &str, fence: &str) -> String {
        let mut pieces = text.split("%{");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let value = Quantity::named(name).and_then(|quantity| quantity.written(self));
            let value = value.unwrap_or_else(|| "?".to_owned());
            // A negative number takes the place of a plus sign before it.
            match (filled.strip_suffix("+ "), value.strip_prefix('-')) {
                (Some(before), Some(size)) if fence.is_empty() => {
                    filled = format!("{before}- {{{size}}}")
                }
                _ => filled.extend([fence, "{", &value, "}", fence]),
            }
            filled.push_str(rest);
        }
        filled
    }
}

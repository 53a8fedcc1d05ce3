//! Making text safe for a file, and making it fit.

use std::rc::Rc;

use emath::Vec2;

use crate::text::markup::{Span, spans};
use crate::text::{Block, Ink, Type, tr};

const MAX_TITLE: usize = 200;

/// A user's title as one line of a sensible length, with no character that XML or TeX forbids.
pub(super) fn title(written: &str) -> String {
    let gap = |c: char| c.is_control() || c.is_whitespace() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    let words: Vec<&str> = written.split(gap).filter(|w| !w.is_empty()).take(MAX_TITLE).collect();
    let line = if words.is_empty() { tr!("export.untitled").to_owned() } else { words.join(" ") };
    match line.char_indices().nth(MAX_TITLE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// Prose with each formula as its bare characters, for screen readers and searches.
pub(crate) fn spoken(markup: &str) -> String {
    let said = |span: Span<'_>| match span {
        Span::Words(text) | Span::Bold(text) | Span::Code(text) | Span::Link(text, _) => {
            text.to_owned()
        }
        Span::Tex(tex) => Type::new(16.0, Ink::Text).formula(tex).to_string(),
    };
    spans(markup).into_iter().map(said).collect()
}

/// As much of the plain `text` as fits on one line of `width`.
pub(super) fn shortened(style: Type, text: &str, width: f32) -> Rc<Block> {
    let whole = style.plain(text);
    if whole.size.x <= width {
        return whole;
    }
    let cut = |end: usize| style.plain(&format!("{}…", text[..end].trim_end()));
    let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
    let fitting = ends.partition_point(|&end| cut(end).size.x <= width);
    cut(ends[..fitting].last().copied().unwrap_or(0))
}

/// `block`, made smaller if it does not fit in `room`. Outlines stay sharp at any size.
pub(super) fn squeezed(block: &Block, room: Vec2) -> Block {
    let scale = (room / block.size.max(Vec2::splat(1.0))).min_elem().clamp(0.01, 1.0);
    block.scaled(scale)
}

//! The caption as plain text, for a screen reader.

use crate::app::state::State;
use crate::figure;
use crate::lesson::built_in;
use crate::text::{Ink, Type};

pub(super) fn caption(state: &mut State) -> String {
    let analysis = state.analysis();
    let caption =
        state.practice_caption().unwrap_or_else(|| figure::caption(&state.shot(&analysis)));
    let page = state.lesson_page().and_then(|(name, page)| {
        Some(format!("{}. ", built_in::load(name).ok()?.pages.get(page)?.title.get()))
    });
    page.unwrap_or_default() + &plain(&caption.prose)
}

/// Each formula becomes the characters that it is set in.
fn plain(markup: &str) -> String {
    let piece = |(n, piece): (usize, &str)| match n % 2 {
        0 => piece.to_owned(),
        _ => Type::new(18.0, Ink::Text).formula(piece).to_string(),
    };
    markup.split('$').enumerate().map(piece).collect()
}

#[test]
fn formulas_are_read_as_their_characters() {
    assert_eq!(plain(r"Look along $\cEta{\eta} = -v_0$ next."), "Look along η=−v0 next.");
}

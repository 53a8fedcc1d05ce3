//! Saving a scene over a file that was written by hand, without losing its comments.

#[cfg(test)]
mod tests;
mod update;

use std::collections::HashMap;

use jsonc_parser::{CollectOptions, CommentCollectionStrategy, ParseOptions};
use toml_edit::DocumentMut;
use toml_parser::lexer::TokenKind;

use crate::app::model::stored;
use crate::scene::{MAX_BYTES, Scene};
use update::update;

/// Editing a file in place takes some fifty times its size in memory, so a longer one is not.
const MAX_EDITED: usize = 1 << 20;

/// The scene file `new`, with the comments and the line ends of `old`. `None` if that is too large
/// to open.
pub(super) fn carried_over(old: &[u8], new: &str) -> Option<Vec<u8>> {
    let (old, _) = stored::text_of(old);
    let text = with_comments(&old.replace("\r\n", "\n").replace('\r', "\n"), new);
    let text = if old.contains("\r\n") { text.replace('\n', "\r\n") } else { text };
    Some(text.into_bytes()).filter(|bytes| bytes.len() <= MAX_BYTES)
}

/// Only the values that have changed are rewritten, so comments stay where they are. One whose
/// value is gone goes to the end. If `old` is not TOML, they all go to the top.
fn with_comments(old: &str, new: &str) -> String {
    let comments = comments_of(old);
    if comments.is_empty() {
        return new.to_owned();
    }
    match edited_in_place(old, new) {
        Some(text) => match missing_from(&text, comments).join("\n") {
            missing if missing.is_empty() => text,
            missing => format!("{}\n\n{missing}\n", text.trim_end()),
        },
        None => format!("{}\n\n{new}", comments.join("\n")),
    }
}

fn edited_in_place(old: &str, new: &str) -> Option<String> {
    if old.len().max(new.len()) > MAX_EDITED {
        return None;
    }
    let (wanted, after) = (normalised(new)?, new.parse::<DocumentMut>().ok()?);
    // Compared with its normal form, the old file keeps its own way of writing what has not changed.
    // That fails if it is laid out differently, as with a list of one part.
    [normalised(old), Some(old.to_owned())].into_iter().flatten().find_map(|before| {
        let (before, mut document) =
            (before.parse::<DocumentMut>().ok()?, old.parse::<DocumentMut>().ok()?);
        update(document.as_item_mut(), Some(before.as_item()), after.as_item());
        Some(document.to_string()).filter(|text| normalised(text).as_ref() == Some(&wanted))
    })
}

/// The scene as the app writes it. A mesh is written as its path, so its file is not read.
fn normalised(text: &str) -> Option<String> {
    Some(Scene::without_meshes(text.as_bytes(), crate::methods::view_names()).ok()?.to_toml())
}

/// Each line of comment in TOML or JSON, as a TOML comment.
fn comments_of(text: &str) -> Vec<String> {
    let lines = if text.trim_start().starts_with(['{', '/']) {
        json_comments(text)
    } else {
        let tokens = toml_parser::Source::new(text).lex();
        let spans = tokens.filter(|token| token.kind() == TokenKind::Comment).map(|it| it.span());
        spans.map(|span| text[span.start() + 1..span.end()].to_owned()).collect()
    };
    // TOML allows no control character in a comment but the tab.
    let forbidden = |c: char| c.is_control() && c != '\t';
    lines.iter().map(|line| format!("#{}", line.trim_end().replace(forbidden, " "))).collect()
}

fn json_comments(text: &str) -> Vec<String> {
    let options = CollectOptions { comments: CommentCollectionStrategy::AsTokens, tokens: true };
    let parsed = jsonc_parser::parse_to_ast(text, &options, &ParseOptions::default());
    let tokens = parsed.ok().and_then(|parsed| parsed.tokens).unwrap_or_default();
    let comments = tokens.iter().filter_map(|token| match token.token {
        jsonc_parser::tokens::Token::CommentLine(text)
        | jsonc_parser::tokens::Token::CommentBlock(text) => Some(text),
        _ => None,
    });
    comments.flat_map(str::lines).map(str::to_owned).collect()
}

/// Those of `comments` that `text` lacks, or has fewer times.
fn missing_from(text: &str, mut comments: Vec<String>) -> Vec<String> {
    let mut counts = HashMap::<String, usize>::new();
    for comment in comments_of(text) {
        *counts.entry(comment).or_default() += 1;
    }
    comments.retain(|comment| match counts.get_mut(comment) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    });
    comments
}

//! Plain signs for fancy ones, and spaces for what means nothing. Every character that matters
//! keeps its line and column, for error messages.

use crate::scene::decode::{plain, unfenced};

/// Wrappers round a single number, as in numpy's `np.float64(1.5)` or Bullet's `btScalar(1.5)`.
const SCALARS: [&str; 7] = ["float", "double", "real", "scalar", "int", "f32", "f64"];

pub(super) fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let text: String = unfenced(&text).chars().map(simplest).collect();
    let lines = text.split('\n').map(|line| without_wrappers(without_comment(line)));
    lines.collect::<Vec<_>>().join("\n")
}

fn simplest(c: char) -> char {
    match plain(c) {
        '\r' => '\n',
        '\'' => '"',
        '`' => ' ',
        c => c,
    }
}

fn without_comment(line: &str) -> &str {
    // #N/A, #REF! and #### are a spreadsheet's failed cells, which must not vanish.
    let failed = |rest: &str| {
        let sign = |b: &u8| b.is_ascii_uppercase() || b"/#".contains(b);
        rest.as_bytes().get(1..3).is_some_and(|start| start.iter().all(sign))
    };
    let hash = line.find('#').filter(|&at| !failed(&line[at..]));
    &line[..hash.into_iter().chain(line.find("//")).min().unwrap_or(line.len())]
}

fn without_wrappers(line: &str) -> String {
    let mut tidied = String::new();
    let mut wrapped = false;
    for piece in line.split_inclusive('(') {
        match piece.split_once(')').filter(|_| wrapped) {
            Some((number, rest)) => tidied.extend([number, " ", rest]),
            None => tidied.push_str(piece),
        }
        let rest = &line[super::offset(line, piece) + piece.len()..];
        let name = piece.strip_suffix('(').map(last_name).unwrap_or_default();
        wrapped = is_scalar(name) && starts_with_one_value(rest);
        if wrapped {
            tidied.truncate(tidied.len() - name.len() - 1);
            tidied.push_str(&" ".repeat(name.len() + 1));
        }
    }
    tidied
}

fn last_name(text: &str) -> &str {
    let start = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "._".contains(c));
    &text[start.len()..]
}

fn is_scalar(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let bare = ["16", "32", "64"].iter().find_map(|bits| name.strip_suffix(bits)).unwrap_or(&name);
    let is_named = name.starts_with(char::is_alphabetic) && !bare.ends_with("point");
    is_named && SCALARS.iter().any(|scalar| bare.ends_with(scalar) || name == *scalar)
}

fn starts_with_one_value(text: &str) -> bool {
    text.find([')', '(', ',', ';', ' ']).is_some_and(|end| text[end..].starts_with(')'))
}

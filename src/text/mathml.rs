//! TeX to MathML, for web pages.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::formula::COLOURS;

thread_local! {
    /// As in `formula`, a role passes through the converter as a blue value.
    static CONVERTER: Option<LatexToMathML> = {
        let definition = |((command, _), blue): (&(&str, _), u8)| {
            (command[1..].to_owned(), format!(r"{{\color[RGB]{{0,0,{blue}}} #1}}"))
        };
        let macros = COLOURS.iter().zip(1..).map(definition).collect();
        LatexToMathML::new(MathCoreConfig { macros, ..MathCoreConfig::default() }).ok()
    };
}

/// A `math` element in which each role's symbols have its class; `None` if the converter lacks a command.
pub(crate) fn mathml(tex: &str) -> Option<String> {
    // The converter writes an operator's name as it is, where it could be read as a tag.
    let is_plain = |rest: &str| {
        let name =
            rest.trim_start_matches([' ', '*']).strip_prefix('{').and_then(|it| it.split_once('}'));
        name.is_some_and(|(name, _)| name.chars().all(char::is_alphanumeric))
    };
    if !tex.split(r"\operatorname").skip(1).all(is_plain) {
        return None;
    }
    let convert = |it: &Option<LatexToMathML>| {
        it.as_ref()?.convert_with_local_state(tex, MathDisplay::Inline).ok()
    };
    // A formula's own links could lead anywhere.
    let plain = CONVERTER.with(convert).map(|it| it.mathml).filter(|it| !it.contains("href="))?;
    let coloured = COLOURS.iter().zip(1..).fold(plain, |mathml, ((_, ink), blue)| {
        let style = format!(r#"style="color:#00000{blue};""#);
        mathml.replace(&style, &format!(r#"class="{}""#, ink.name()))
    });
    // A single letter is a variable, which the style sheet sets in the figures' italic font.
    let mut pieces = coloured.split("<mi>");
    let start = pieces.next().unwrap_or_default().to_owned();
    Some(pieces.fold(start, |mathml, piece| {
        let is_letter = piece.chars().nth(1) == Some('<') && piece.starts_with(char::is_alphabetic);
        mathml + if is_letter { r#"<mi class="letter">"# } else { "<mi>" } + piece
    }))
}

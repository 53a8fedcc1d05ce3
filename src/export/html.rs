//! A lesson's prose, formulas and tables as HTML. Whatever they say stays text.

use super::document::{Content, printed};
use super::spoken;
use super::svg::Svg;
use crate::figure::Theme;
use crate::lesson::Tool;
use crate::lesson::glossary::Term;
use crate::methods::RunFrame;
use crate::text::markup::{Span, paragraphs, spans};
use crate::text::{Ink, Type, mathml};

/// Safe between tags, and in an attribute between double quotes.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A lasting name for a file or an anchor, which needs no escaping anywhere.
pub(crate) fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

/// MathML or, for the rare command that has none, a drawing.
pub(crate) fn formula(tex: &str) -> String {
    mathml(tex).unwrap_or_else(|| {
        let (block, mut svg) =
            (Type::new(20.0, Ink::Text).formula(tex), Svg::new(Theme::default()));
        svg.text(emath::Pos2::ZERO, &block);
        let (width, drop) = (block.size.x, block.baseline - block.size.y);
        let label = escaped(&block.to_string());
        let attributes = format!(
            r#"role="img" aria-label="{label}" style="width:{width}px;vertical-align:{drop}px""#
        );
        // Drawings of the same formula have the same letters, and so may share their ids.
        let name: String = tex.bytes().map(|byte| format!("{byte:02x}")).collect();
        svg.element(block.size, &format!("f{name}"), &attributes)
    })
}

/// One paragraph's worth of markup.
pub(crate) fn inline(markup: &str) -> String {
    linked(markup, &mut Vec::new())
}

/// The same. Each of `terms` is linked to the glossary where it is first met, and then removed.
fn linked(markup: &str, terms: &mut Vec<&Term>) -> String {
    let element = |span: Span<'_>| match span {
        Span::Words(text) => with_terms(text, terms),
        Span::Bold("") => String::new(),
        Span::Bold(text) => format!("<strong>{}</strong>", with_terms(text, terms)),
        Span::Tex(tex) => formula(tex),
        Span::Code(code) => format!("<code>{}</code>", escaped(code)),
        Span::Link(words, to) => format!(r#"<a href="{}">{}</a>"#, escaped(to), escaped(words)),
    };
    let mut pieces: Vec<String> = spans(markup).into_iter().map(element).collect();
    // A browser would break the line between a formula and the stop after it.
    for n in 1..pieces.len() {
        if pieces[n - 1].ends_with("</math>")
            && pieces[n].starts_with(['.', ',', ':', ';', '?', '。', '，', '：', '；', '？'])
        {
            let stop = pieces[n].remove(0);
            pieces[n - 1] = format!(r#"<span class="tied">{}{stop}</span>"#, pieces[n - 1]);
        }
    }
    pieces.concat()
}

fn with_terms(mut text: &str, terms: &mut Vec<&Term>) -> String {
    let mut html = String::new();
    while let Some((place, term)) = Term::first_in(text) {
        let (before, name) = (escaped(&text[..place.start]), escaped(&text[place.clone()]));
        html += &before;
        html += &match terms.iter().position(|it| it.names == term.names) {
            Some(index) => {
                terms.swap_remove(index);
                let (anchor, meaning) = (slug(&term.names[0]), escaped(&spoken(term.meaning())));
                format!(
                    r#"<a class="term" href="glossary.html#{anchor}" title="{meaning}">{name}</a>"#
                )
            }
            None => name,
        };
        text = &text[place.end..];
    }
    html + &escaped(text)
}

/// Paragraphs and lists.
pub(crate) fn prose(text: &str, terms: &mut Vec<&Term>) -> String {
    // The lists that are open, each of which ends in an open item.
    let (mut html, mut open) = (String::new(), Vec::<&str>::new());
    let close = |html: &mut String, open: &mut Vec<&str>, depth: usize| {
        open.drain(depth.min(open.len())..)
            .rev()
            .for_each(|tag| *html += &format!("</li></{tag}>"));
    };
    for paragraph in paragraphs(text) {
        let words = linked(paragraph.markup, terms);
        close(&mut html, &mut open, paragraph.depth);
        let Some(marker) = paragraph.marker else {
            html += &format!("<p>{words}</p>\n");
            continue;
        };
        let (tag, value) = match marker.trim_end_matches(['.', ')']).parse::<u8>() {
            Ok(number) => ("ol", format!(r#" value="{number}""#)),
            Err(_) => ("ul", String::new()),
        };
        if open.len() == paragraph.depth && open.last() == Some(&tag) {
            html += "</li>";
        } else {
            close(&mut html, &mut open, paragraph.depth - 1);
            html += &format!("<{tag}>");
            open.push(tag);
        }
        html += &format!("<li{value}>{words}");
    }
    close(&mut html, &mut open, 0);
    html
}

/// Rows of prose, of which the first is the head.
pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let row = |(cells, n): (&Vec<String>, usize)| {
        let cell = |text: &String| {
            let tag = if n == 0 && !text.is_empty() { "th" } else { "td" };
            format!("<{tag}>{}</{tag}>", inline(text))
        };
        format!("<tr>{}</tr>", cells.iter().map(cell).collect::<String>())
    };
    let rows: String = rows.iter().zip(0..).map(row).collect();
    format!(r#"<div class="scrolls" tabindex="0"><table>{rows}</table></div>"#)
}

/// A page's tool, as a handout prints it.
pub(crate) fn tool(tool: Tool, frame: &RunFrame<'_>) -> String {
    let (mut html, mut text) = (String::new(), Vec::new());
    for content in printed(tool, frame) {
        match content {
            Content::Table(rows) => html += &table(&rows),
            Content::Prose(words) | Content::Caption(words) => text.push(words),
            Content::Formula(_) | Content::Figure { .. } | Content::Task(_) => {}
        }
    }
    html + &prose(&text.join("\n\n"), &mut Vec::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_nest_and_a_term_is_linked_once() {
        let html =
            prose("A simplex, a simplex:\n1. a\n   - `b`\n2. c\n\nEnd", &mut Term::in_order());
        let (first, rest) = html.split_once("</a>").unwrap();
        assert!(
            first.starts_with(r#"<p>A <a class="term" href="glossary.html#simplex""#),
            "{first}"
        );
        assert_eq!(
            rest,
            ", a simplex:</p>\n<ol><li value=\"1\">a<ul><li><code>b</code></li></ul></li>\
             <li value=\"2\">c</li></ol><p>End</p>\n"
        );
    }

    #[test]
    fn a_symbol_has_the_class_of_its_role() {
        let html = formula(r"\cEta{\eta} = -\cV{v_0}");
        assert!(html.contains(r#"class="eta""#) && html.contains(r#"class="v""#), "{html}");
        assert!(html.starts_with("<math") && !html.contains("color"), "{html}");
    }

    #[test]
    fn no_text_becomes_a_tag_or_a_link_to_anything_but_the_web() {
        for text in [
            "<script>x</script> **<script>** `<script>` [<script>](https://a.org/\"><script>)",
            r"$\text{<script>}$ $\operatorname{<script>}$ $\mathrm{<script>}$ $<script>$ $\tag{<script>}$",
            r"$\href{javascript:x}{y}$ $\url{javascript:x}$ [y](javascript:x) $\unknown<script>$",
        ] {
            let html = prose(text, &mut Vec::new());
            assert!(!html.contains("<script") && !html.contains("href=\"javascript"), "{html}");
        }
    }
}

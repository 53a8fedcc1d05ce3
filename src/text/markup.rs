//! The marks in prose: TeX between dollar signs, bold between double stars, code between backticks,
//! links and lists.
//!
//! This is not Markdown, in which `2*3*4`, `a_i`, `<x>` and an indented line all mean something.
//! A lesson in format 1 may have any of them as plain text.

/// A piece of a paragraph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span<'a> {
    Words(&'a str),
    Bold(&'a str),
    Tex(&'a str),
    Code(&'a str),
    /// Its words, and an address that starts with `http://` or `https://`.
    Link(&'a str, &'a str),
}

/// A paragraph, or an item of a list.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Paragraph<'a> {
    /// A bullet, or a number as it was written.
    pub(crate) marker: Option<&'a str>,
    /// How many lists it is in.
    pub(crate) depth: usize,
    pub(crate) markup: &'a str,
}

/// Deeper items would leave no room for their words.
const MAX_DEPTH: usize = 3;

pub(crate) fn spans(markup: &str) -> Vec<Span<'_>> {
    let mut stars = paired_stars(markup).into_iter().peekable();
    let (mut spans, mut start, mut bold) = (Vec::new(), 0, false);
    let words = |text, bold| if bold { Span::Bold(text) } else { Span::Words(text) };
    for (n, piece) in markup.split('$').enumerate() {
        let end = start + piece.len();
        while let Some(at) = stars.next_if(|&at| at < end) {
            spans.push(words(&markup[start..at], bold));
            (start, bold) = (at + 2, !bold);
        }
        spans.push(if n % 2 == 1 { Span::Tex(piece) } else { words(&markup[start..end], bold) });
        start = end + 1;
    }
    spans.into_iter().flat_map(with_code_and_links).collect()
}

fn with_code_and_links(span: Span<'_>) -> Vec<Span<'_>> {
    let (Span::Words(text) | Span::Bold(text)) = span else { return vec![span] };
    let words = if matches!(span, Span::Bold(_)) { Span::Bold } else { Span::Words };
    let (mut spans, mut done) = (Vec::new(), 0);
    for (at, _) in text.match_indices(['`', '[']) {
        if at >= done
            && let Some((found, rest)) = code(&text[at..]).or_else(|| link(&text[at..]))
        {
            spans.extend([words(&text[done..at]), found]);
            done = text.len() - rest.len();
        }
    }
    spans.push(words(&text[done..]));
    spans
}

/// The code that `text` starts with, and what follows it.
fn code(text: &str) -> Option<(Span<'_>, &str)> {
    let (code, rest) = text.strip_prefix('`')?.split_once('`')?;
    (!code.is_empty()).then_some((Span::Code(code), rest))
}

/// The same for `[words](address)`. An address may have brackets of its own, in pairs.
fn link(text: &str) -> Option<(Span<'_>, &str)> {
    let (words, rest) = text.strip_prefix('[')?.split_at(text[1..].find(['[', ']'])?);
    let rest = rest.strip_prefix("](")?;
    let mut depth = 1;
    let end = rest.find(|c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 || c.is_whitespace()
    })?;
    let (address, rest) = (&rest[..end], rest[end..].strip_prefix(')')?);
    let is_on_the_web = address.starts_with("https://") || address.starts_with("http://");
    (is_on_the_web && !words.trim().is_empty()).then_some((Span::Link(words, address), rest))
}

/// For paper, where nothing can be clicked: each link's address follows its words.
pub(crate) fn with_addresses(markup: &str) -> String {
    spans(markup).into_iter().fold(markup.to_owned(), |text, span| match span {
        Span::Link(words, to) => {
            text.replace(&format!("[{words}]({to})"), &format!("{words} ({to})"))
        }
        _ => text,
    })
}

/// Where bold starts and ends, in turn. Other stars, as in `x**2`, stand for themselves.
fn paired_stars(markup: &str) -> Vec<usize> {
    let (mut found, mut open) = (Vec::new(), None);
    let (mut in_tex, mut counted) = (false, 0);
    for (at, _) in markup.match_indices("**") {
        in_tex ^= markup[counted..at].matches('$').count() % 2 == 1;
        counted = at;
        let (before, after) = (markup[..at].chars().next_back(), markup[at + 2..].chars().next());
        if in_tex || before == Some('*') || after == Some('*') {
            continue;
        }
        let touches = |side: Option<char>| side.is_some_and(|c| !c.is_whitespace());
        let is_power = before.is_some_and(|c| c.is_ascii_alphanumeric() || ")]|".contains(c));
        match open {
            Some(start) if touches(before) => {
                found.extend([start, at]);
                open = None;
            }
            _ if touches(after) && !is_power => open = Some(at),
            _ => {}
        }
    }
    found
}

/// An empty line starts a paragraph, and a line with a marker starts an item.
pub(crate) fn paragraphs(text: &str) -> Vec<Paragraph<'_>> {
    let (mut paragraphs, mut indents) = (Vec::new(), Vec::new());
    for text in text.split("\n\n").filter(|text| !text.trim().is_empty()) {
        let items = items(text);
        let lead = text[..items.first().map_or(text.len(), |item| item.start)].trim();
        if !lead.is_empty() {
            indents.clear();
            paragraphs.push(Paragraph { marker: None, depth: 0, markup: lead });
        }
        for (n, item) in items.iter().enumerate() {
            // One space more or less is a slip, and no new level.
            indents.retain(|&indent| indent + 1 < item.indent);
            indents.push(item.indent);
            let end = items.get(n + 1).map_or(text.len(), |next| next.start);
            paragraphs.push(Paragraph {
                marker: Some(if item.is_numbered() { item.marker } else { "•" }),
                depth: indents.len().min(MAX_DEPTH),
                markup: text[item.start + item.indent + item.marker.len()..end].trim(),
            });
        }
    }
    paragraphs
}

/// Whether the text opens with a list, and so cannot follow other words on their line.
pub(crate) fn starts_with_list(text: &str) -> bool {
    paragraphs(text).first().is_some_and(|first| first.marker.is_some())
}

/// A line that starts with a marker.
struct Item<'a> {
    start: usize,
    indent: usize,
    marker: &'a str,
}

impl Item<'_> {
    fn is_numbered(&self) -> bool {
        self.marker.starts_with(|c: char| c.is_ascii_digit())
    }
}

fn items(paragraph: &str) -> Vec<Item<'_>> {
    let (mut items, mut start, mut in_tex) = (Vec::new(), 0, false);
    for line in paragraph.split_inclusive('\n') {
        let words = line.trim_start_matches(' ');
        let marker = words.split_once(' ').map(|(first, _)| first).filter(|word| is_marker(word));
        if let Some(marker) = marker.filter(|_| !in_tex) {
            items.push(Item { start, indent: line.len() - words.len(), marker });
        }
        in_tex ^= line.matches('$').count() % 2 == 1;
        start += line.len();
    }
    // A sentence may happen to break before a minus sign, or before the number that ends it.
    let is_list = |first: &Item<'_>| {
        let lead = paragraph[..first.start].trim_end();
        let may_be_first = !first.is_numbered() || first.marker.len() == 2 && first.marker < "2";
        lead.is_empty() || lead.ends_with([':', '：']) || may_be_first && items.len() > 1
    };
    if items.first().is_some_and(is_list) { items } else { Vec::new() }
}

fn is_marker(word: &str) -> bool {
    let is_number = |digits: &str| {
        (1..=2).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    ["-", "*", "•"].contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bolded(markup: &str) -> String {
        let written = |span: Span<'_>| match span {
            Span::Words(text) => text.to_owned(),
            Span::Bold(text) => format!("<{text}>"),
            Span::Tex(tex) => format!("${tex}$"),
            Span::Code(code) => format!("‹{code}›"),
            Span::Link(words, address) => format!("{words}→{address};"),
        };
        spans(markup).into_iter().map(written).collect()
    }

    fn listed(text: &str) -> String {
        let written = |it: Paragraph<'_>| {
            format!("{}{}[{}]", ">".repeat(it.depth), it.marker.unwrap_or_default(), it.markup)
        };
        paragraphs(text).into_iter().map(written).collect()
    }

    #[test]
    fn bold_stands_between_double_stars() {
        assert_eq!(bolded("a **b c** d **e**."), "a <b c> d <e>.");
        assert_eq!(bolded("**the set $K$ itself**"), "<the set >$K$< itself>");
        assert_eq!(bolded("称为**支撑函数（support）**的"), "称为<支撑函数（support）>的");
        assert_eq!(bolded("x**2 is a **square**"), "x**2 is a <square>");
    }

    #[test]
    fn other_stars_stand_for_themselves() {
        for text in ["2*3*4", "x**2 + y**2", "(a)**2 + (b)**2", "a ** b ** c", "**open", "*****"] {
            assert_eq!(bolded(text), text);
        }
        assert_eq!(bolded("$K^{**}$ and $ **x** $"), "$K^{**}$ and $ **x** $");
    }

    #[test]
    fn code_and_links_to_the_web_are_found() {
        assert_eq!(bolded("call `f(a[0])`, **not `g`**"), "call ‹f(a[0])›, <not >‹g›<>");
        assert_eq!(
            bolded("[0, 1] [GJK](https://a.org/G_(x)) !"),
            "[0, 1] GJK→https://a.org/G_(x); !"
        );
        for text in
            ["a ` b", "[x](javascript:alert(1))", "[x](file.html)", "v[i](t)", "[x](https://a b)"]
        {
            assert_eq!(bolded(text), text);
        }
        assert_eq!(with_addresses("See [it](http://a.org)."), "See it (http://a.org).");
    }

    #[test]
    fn lists_have_bullets_numbers_and_levels() {
        assert_eq!(listed("Do:\n- a\n  more\n* b\n\nEnd"), "[Do:]>•[a\n  more]>•[b][End]");
        assert_eq!(listed("Steps\n1. a\n   - b\n2) c"), "[Steps]>1.[a]>>•[b]>2)[c]");
        assert_eq!(listed("  • a\n  • b\n\n    - c"), ">•[a]>•[b]>>•[c]");
    }

    #[test]
    fn a_broken_line_is_no_list() {
        for text in ["K is A\n- B here", "It is\n2. Then\n3. So", "so: $a\n- b\n- c$", "-1 is"] {
            assert_eq!(listed(text), format!("[{text}]"));
        }
    }
}

//! The terms of the course, each with its meaning and its other names.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use crate::text::Language;

pub(crate) struct Term {
    /// In each language.
    pub(crate) names: [String; 2],
    /// TeX: the paper's symbol.
    pub(crate) symbol: Option<String>,
    /// What other books call it.
    also: Option<[String; 2]>,
    meanings: [String; 2],
}

static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let file: toml::Table =
        include_str!("../../assets/text/glossary.toml").parse().unwrap_or_default();
    let text = |table: &toml::Value, key: &str| Some(table.get(key)?.as_str()?.to_owned());
    let both = |table: &toml::Value| Some([text(table, "en")?, text(table, "zh")?]);
    let term = |entry: &toml::Value| {
        let (symbol, also) = (text(entry, "symbol"), entry.get("also").and_then(both));
        Some(Term { names: both(entry)?, symbol, also, meanings: both(entry.get("text")?)? })
    };
    file.get("terms")
        .and_then(toml::Value::as_array)
        .into_iter()
        .flatten()
        .filter_map(term)
        .collect()
});

impl Term {
    pub(crate) fn name(&self) -> &str {
        &self.names[Language::current() as usize]
    }

    /// In the order of a dictionary of the present language.
    pub(crate) fn in_order() -> Vec<&'static Self> {
        let mut terms: Vec<&Self> = TERMS.iter().collect();
        if Language::current() == Language::English {
            terms.sort_by_cached_key(|term| term.name().to_lowercase());
        }
        terms
    }

    pub(crate) fn also(&self) -> Option<&str> {
        Some(&self.also.as_ref()?[Language::current() as usize])
    }

    /// Words, with TeX between dollar signs.
    pub(crate) fn meaning(&self) -> &str {
        &self.meanings[Language::current() as usize]
    }

    pub(crate) fn matches(&self, sought: &str) -> bool {
        let sought = sought.trim().to_lowercase();
        self.names
            .iter()
            .chain(self.also.iter().flatten())
            .any(|name| name.to_lowercase().contains(&sought))
    }

    /// The first term in `text`, and its place there. Of two that start together, it is the longer.
    pub(crate) fn first_in(text: &str) -> Option<(Range<usize>, &'static Self)> {
        let text = text.to_ascii_lowercase();
        let found = |term: &'static Self| {
            let name = term.name().to_ascii_lowercase();
            let is_letter = |c: char| c.is_ascii_alphabetic();
            let mut starts = text.match_indices(&name).map(|found| found.0);
            let start = starts.find(|&start| {
                !(name.starts_with(is_letter) && text[..start].ends_with(is_letter))
            })?;
            // With any plural's ending.
            let rest =
                text[start + name.len()..].trim_start_matches(|c| name.is_ascii() && is_letter(c));
            Some((start..text.len() - rest.len(), term))
        };
        TERMS.iter().filter_map(found).min_by_key(|(place, _)| (place.start, Reverse(place.end)))
    }

    /// The longest term that the letter at `index` of `text` is a part of.
    pub(crate) fn at(text: &[char], index: usize) -> Option<&'static Self> {
        let covers = |term: &&Self| {
            let name: Vec<char> = term.name().chars().collect();
            let starts_a_word = |start: usize| start == 0 || !text[start - 1].is_ascii_alphabetic();
            (index.saturating_sub(name.len() - 1)..=index)
                .filter(|&start| starts_a_word(start))
                .any(|start| {
                    let found = text.get(start..start + name.len());
                    found.is_some_and(|found| {
                        found.iter().zip(&name).all(|(p, q)| p.eq_ignore_ascii_case(q))
                    })
                })
        };
        TERMS.iter().filter(covers).max_by_key(|term| term.name().len())
    }
}

#[test]
fn every_term_is_whole_and_is_found_in_a_sentence() {
    let style = crate::text::Type::new(14.0, crate::text::Ink::Text);
    assert_eq!(
        TERMS.len(),
        include_str!("../../assets/text/glossary.toml").matches("[[terms]]").count()
    );
    for term in TERMS.iter() {
        let symbol = style.formula(term.symbol.as_deref().unwrap_or("x"));
        assert!(!symbol.faulty && !style.prose(term.meaning()).faulty, "{}", term.name());
    }
    assert_eq!(Term::in_order()[0].name(), "affine combination");
    let also = include_str!("../../assets/text/glossary.toml").matches("\nalso.en").count();
    assert_eq!(TERMS.iter().filter(|term| term.also().is_some()).count(), also);
    let sentence: Vec<char> = "The Support function scores".chars().collect();
    assert_eq!(
        [14, 23].map(|index| Term::at(&sentence, index).map(Term::name)),
        [Some("support function"), None]
    );
}

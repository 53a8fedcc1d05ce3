//! Every word that a user sees, looked up by key in `assets/text`.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::LazyLock;

type Catalogue = HashMap<String, String>;

macro_rules! catalogue {
    ($code:literal) => {
        catalogue!($code: "viewer", "methods", "commands", "course", "practice", "files", "export", "lecture", "checking", "programs", "live", "homework", "neighbours", "concave", "figures", "uses", "book")
    };
    ($code:literal: $($file:literal),*) => {
        LazyLock::new(|| {
            let files = [$(include_str!(concat!("../../assets/text/", $code, "/", $file, ".toml"))),*];
            files.into_iter().flat_map(read).collect()
        })
    };
}

static CATALOGUES: [LazyLock<Catalogue>; 2] = [catalogue!("en"), catalogue!("zh")];

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    /// Each language with its name in files and on the command line.
    pub(crate) const NAMES: [(&str, Self); 2] = [("en", Self::English), ("zh", Self::Chinese)];

    /// The language that this thread writes in.
    pub(crate) fn current() -> Self {
        LANGUAGE.get()
    }

    pub(crate) fn make_current(self) {
        LANGUAGE.set(self);
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self as usize]
    }
}

/// `tr!("key")` is a `&'static str`; `tr!("key", name = value)` fills `%{name}` into a `String`.
macro_rules! tr {
    ($key:expr) => {
        $crate::text::lookup($key)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::text::fill(
            $crate::text::lookup($key),
            &[$((stringify!($name), $value.to_string())),+],
        )
    };
}
pub(crate) use tr;

/// The text under a dotted `key`. A missing one fails the tests, and shows as a gap to users.
pub(crate) fn lookup(key: &str) -> &'static str {
    let found = [Language::current(), Language::English]
        .iter()
        .find_map(|language| language.catalogue().get(key));
    debug_assert!(found.is_some(), "the catalogue has no `{key}`");
    found.map_or("", String::as_str)
}

/// A built-in example has its title here and not in its file, so that it follows the language.
pub(crate) fn example_title(name: &str) -> &'static str {
    lookup(&format!("example.{name}.title"))
}

/// What a built-in example is there to show.
pub(crate) fn example_note(name: &str) -> &'static str {
    lookup(&format!("example.{name}.note"))
}

/// Replaces each `%{name}` in one pass, so that a value is never itself searched for names.
pub(crate) fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut pieces = template.split("%{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let value = values.iter().find(|value| value.0 == name);
        debug_assert!(value.is_some(), "no value for `{name}` in `{template}`");
        text.extend([value.map_or("", |value| &value.1), rest]);
    }
    text
}

fn read(source: &str) -> Catalogue {
    let mut entries = HashMap::new();
    let mut tables = vec![(String::new(), source.parse::<toml::Table>().unwrap_or_default())];
    while let Some((prefix, table)) = tables.pop() {
        for (key, value) in table {
            match value {
                toml::Value::Table(inner) => tables.push((format!("{prefix}{key}."), inner)),
                toml::Value::String(text) => drop(entries.insert(format!("{prefix}{key}"), text)),
                _ => {}
            }
        }
    }
    entries
}

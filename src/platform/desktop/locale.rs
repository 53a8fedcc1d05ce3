//! The system's language.

use crate::text::Language;

/// Tests are in English on every machine, unless they ask otherwise.
pub(crate) fn system_language() -> Language {
    let chinese = !cfg!(test) && sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
    if chinese { Language::Chinese } else { Language::English }
}

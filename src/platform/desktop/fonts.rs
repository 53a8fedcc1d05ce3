//! The system's fonts, for the letters that ours lack.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use fontdb::{Database, FaceInfo, Style};

use crate::platform::FontSearch;
use crate::text::{draws, install_chinese_font, install_font, missing_letters};

/// Good Simplified Chinese faces of Linux, macOS and Windows, best first. Windows has Noto Sans SC as a
/// variable font whose default is hairline, so that comes after Microsoft YaHei.
const CHINESE: [&str; 10] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "Noto Sans SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "SimHei",
];

static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// Installs the system's Chinese font. Only the first call searches.
pub(crate) fn find_chinese_font() -> FontSearch {
    static RESULT: OnceLock<FontSearch> = OnceLock::new();
    *RESULT.get_or_init(|| {
        let mut faces: Vec<&FaceInfo> = SYSTEM.faces().collect();
        faces.sort_by_key(|face| {
            let known = |name: &&str| face.families.iter().any(|family| family.0 == *name);
            (CHINESE.iter().position(known).unwrap_or(CHINESE.len()), face.weight.0.abs_diff(400))
        });
        let install = |bytes: &[u8], index| {
            draws(bytes, index, &['闵']) && install_chinese_font(bytes.to_vec())
        };
        let found = faces.iter().any(|face| SYSTEM.with_face_data(face.id, install) == Some(true));
        if found { FontSearch::Found } else { FontSearch::Missing }
    })
}

/// Installs whichever fonts have the letters of `text` that are still missing.
pub(in crate::platform) fn find_other_fonts(text: &str) {
    static IN_NO_FONT: Mutex<BTreeSet<char>> = Mutex::new(BTreeSet::new());
    let mut in_no_font = IN_NO_FONT.lock().unwrap_or_else(PoisonError::into_inner);
    for word in text.split(' ') {
        let mut letters = missing_letters(word);
        letters.retain(|letter| !in_no_font.contains(letter));
        if !letters.is_empty() && !install_one_with(&letters) {
            let is_found = |letter: char| {
                missing_letters(&letter.to_string()).is_empty() || install_one_with(&[letter])
            };
            in_no_font.extend(letters.into_iter().filter(|&letter| !is_found(letter)));
        }
    }
}

fn install_one_with(letters: &[char]) -> bool {
    // The last resort of macOS has every character, as a box.
    let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<&FaceInfo> = SYSTEM.faces().filter(is_real).collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let is_odd = face.style != Style::Normal || face.monospaced;
        let likeness = (!name.starts_with("NotoSans"), !name.contains("Sans"), name.len());
        (is_odd, face.weight.0.abs_diff(400), likeness, name)
    });
    let install =
        |bytes: &[u8], index| draws(bytes, index, letters) && install_font(bytes.to_vec(), index);
    faces.iter().any(|face| SYSTEM.with_face_data(face.id, install) == Some(true))
}

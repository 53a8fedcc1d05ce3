//! What the words round a table's numbers say.

use crate::scene::import::table::number::in_cell;
use crate::scene::import::table::{Content, Mark, Row};

/// Headings of columns that only tell the rows apart.
const LABELS: &str = "# № i idx k n id no nr num number index row name label point pt vertex node \
    corner punkt nummer ecke n° nº numéro nom sommet punto ponto número nombre vértice номер точка \
    序号 编号 序號 編號 点号 点名 点 顶点 名称 番号 번호";

/// Names of a row that adds up the others.
const TOTALS: &str = "total totals subtotal average sum summe gesamt somme suma soma totale итого сумма всего \
    合计 总计 合計 합계";

/// Names of other rows that are worked out from the rest, or that are something else than a point.
const NOT_VERTICES: &str = "mean average min max mittelwert moyenne 平均 平均值 position offset \
    translation shift rotation scale size velocity direction normal centre center rectangle circle";

/// Headings of columns that are not Cartesian coordinates.
const POLAR: &str = "r rho ρ theta θ phi φ angle radius winkel 角度 半径";

/// The parts of headings that name an axis in words, or in another alphabet.
const AXES: [(&str, &str); 12] = [
    ("横", "x"),
    ("橫", "x"),
    ("纵", "y"),
    ("縱", "y"),
    ("縦", "y"),
    ("竖", "z"),
    ("absc", "x"),
    ("absz", "x"),
    ("абсц", "x"),
    ("ordinat", "y"),
    ("ordonn", "y"),
    ("ордин", "y"),
];

/// In lower case, and without a unit in brackets or signs round it.
fn bare(heading: &str) -> String {
    let heading = heading.split(['(', '[']).next().unwrap_or_default();
    let heading = heading.trim_matches(|c: char| c.is_whitespace() || ".:='\"".contains(c));
    heading.chars().take(64).flat_map(char::to_lowercase).collect()
}

fn is_among(list: &str, heading: &str) -> bool {
    let bare = bare(heading);
    list.split_whitespace().any(|word| word == bare)
}

pub(crate) fn is_label(heading: &str) -> bool {
    is_among(LABELS, heading)
        || is_among("id no nr number index", name_in(&heading.replace('_', " ")))
}

pub(super) fn is_no_vertex(name: &str) -> bool {
    name.len() > 2 && (is_total(name_in(name)) || is_among(NOT_VERTICES, name_in(name)))
}

pub(crate) fn is_total(name: &str) -> bool {
    is_among(TOTALS, name)
}

/// Whether a heading ends in a word for a number, as `Student #`, `Matrikelnummer` and `学号` do.
pub(crate) fn ends_as_number(heading: &str) -> bool {
    let last = bare(heading).rsplit([' ', '_', '-', '.']).next().unwrap_or_default().to_owned();
    is_among("id no nr", &last)
        || ["#", "№", "number", "nummer", "号"].iter().any(|end| last.ends_with(end))
}

pub(super) fn is_polar(heading: &str) -> bool {
    is_among(POLAR, heading)
}

/// The name that a label gives: `xs` in `xs = np.array`, and otherwise its last word.
pub(in super::super) fn name_in(label: &str) -> &str {
    let target = label
        .rsplit_once("<-")
        .or_else(|| label.replace("::", "  ").rfind(['=', ':']).map(|at| label.split_at(at)));
    let target = target.map_or(label, |(target, _)| target);
    let target = target.split('[').next().filter(|name| !name.is_empty()).unwrap_or(target);
    let target =
        target.rsplit_once(" (").filter(|_| target.ends_with(')')).map_or(target, |split| split.0);
    let mut words = target.rsplit(|c: char| !c.is_alphanumeric() && !"_'".contains(c));
    words.find(|word| !word.trim_matches('\'').is_empty()).unwrap_or_default()
}

/// Each set of headings that differ only by x, y and perhaps z, as `pos_x` and `pos_y` do. A bare
/// `x` comes first.
pub(super) fn axes_among(headings: &[impl AsRef<str>]) -> Vec<Vec<usize>> {
    let plain = |heading: &str| {
        let heading = bare(heading);
        let named = AXES.iter().find(|(start, _)| heading.starts_with(start));
        named.map_or_else(
            || heading.replace('х', "x").replace('у', "y"),
            |(_, axis)| (*axis).to_owned(),
        )
    };
    let headings: Vec<String> =
        headings.iter().take(256).map(|heading| plain(heading.as_ref())).collect();
    let set = |(x, heading): (usize, &String)| {
        heading.match_indices('x').find_map(|(at, _)| {
            let find = |name: String| headings.iter().position(|heading| *heading == name);
            let with = |axis: &str| find([&heading[..at], axis, &heading[at + 1..]].concat());
            let z = with("z").or_else(|| find("z".into()));
            Some([x, with("y")?].into_iter().chain(z).collect::<Vec<_>>())
        })
    };
    let mut sets: Vec<Vec<usize>> = headings.iter().enumerate().filter_map(set).collect();
    sets.sort_by_key(|set| headings[set[0]] != "x");
    sets
}

/// Whether `text` has two numbers in a row, and too few words to be a sentence.
pub(in super::super) fn has_two_numbers(text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || ",;|\"()[]{}".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_number = |word: &&str| in_cell(word, Mark::Point).is_some();
    words.windows(2).any(|pair| pair.iter().all(is_number))
        && words.iter().filter(|word| word.len() > 1 && word.contains(char::is_alphabetic)).count()
            < 3
}

pub(super) fn is_long_word(word: &str) -> bool {
    word.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>() >= 3
}

/// Whether a row is only words, or a title with a number in it.
pub(in super::super) fn is_text(row: &Row) -> bool {
    let is_worded =
        row.cells.iter().any(|cell| cell.content == Content::Word && is_long_word(&cell.text));
    let has_value =
        row.cells.iter().any(|cell| matches!(cell.content, Content::Number(_) | Content::Broken));
    (!has_value || is_worded && row.numbers() < 2) && !has_two_numbers(&row.text())
}

use std::collections::BTreeSet;
use std::path::Path;

use super::*;
use crate::geometry::{DVec3, Dimension};

fn sources(folder: &Path) -> String {
    let read = |path: &Path| {
        // The dotted names in `scene` are keys of the scene format.
        if path.ends_with("scene") {
            String::new()
        } else if path.is_dir() {
            sources(path)
        } else {
            std::fs::read_to_string(path).unwrap()
        }
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split("%{").skip(1).filter_map(|rest| rest.split('}').next()).collect()
}

#[test]
fn the_catalogue_has_every_key_that_the_source_names() {
    let source = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = Language::English.catalogue();
    let tables: BTreeSet<_> = english.keys().filter_map(|key| key.split('.').next()).collect();
    let is_key = |word: &&str| {
        word.split_once('.').is_some_and(|(table, rest)| tables.contains(table) && !rest.is_empty())
            && word
                .chars()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "._".contains(c))
            && !Path::new(word).extension().is_some_and(|end| {
                ["toml", "pdf", "obj", "csv", "css", "js"].iter().any(|x| end == *x)
            })
    };
    // The path of a method's setting looks like a key.
    let source = source.replace("path: \"", "").replace("key(\"bench", "");
    let named: Vec<_> = source.split('"').filter(is_key).collect();
    assert!(named.len() > 300);
    let missing: Vec<_> = named.into_iter().filter(|&key| !english.contains_key(key)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn chinese_has_the_same_keys_and_placeholders() {
    let [english, chinese] = Language::NAMES.map(|(_, language)| language.catalogue());
    let mut faults: Vec<_> = chinese.keys().filter(|&key| !english.contains_key(key)).collect();
    let matches = |key: &String| {
        chinese.get(key).is_some_and(|text| placeholders(text) == placeholders(&english[key]))
    };
    faults.extend(english.keys().filter(|key| !matches(key)));
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn a_value_is_never_searched_for_placeholders() {
    assert_eq!(fill("%{a} %{b}", &[("a", "%{b}".into()), ("b", "x".into())]), "%{b} x");
}

#[test]
fn numbers_are_short() {
    let n = Numbers::tex(Dimension::Two, 10.0);
    for (x, written) in [
        (2.4000000000000004, "2.4"),
        (63.0, "63"),
        (100.0, "100"),
        (2.68328, "2.68"),
        (-0.0, "0"),
        (-3e-16, "0"),
        (0.0371, "0.037"),
        (0.999, "1"),
        (1234.56, "1234.6"),
        (-2.5e-7, r"-2.5{\times}10^{-7}"),
        (1e12, "10^{12}"),
        (f64::NAN, "?"),
    ] {
        assert_eq!(n.length(x), written);
    }
    assert_eq!(n.point(DVec3::new(-2.4, 1.2, 0.0)), "(-2.4, 1.2)");
    assert_eq!(n.on_curves().point(DVec3::new(-2.74, 2e-12, 0.0)), "(-2.74, 0)");
    assert!(n.hides_sum(4.62, -4.6199998) && !n.hides_sum(4.62, -4.61));
    let finer = n.adding_up(7.1441, -4.3962);
    assert_eq!([7.1441, -4.3962, 2.7479].map(|x| finer.length(x)), ["7.144", "-4.396", "2.748"]);
    assert_eq!(n.distinct(2.0001, 2.0003), ("2.0001".into(), "2.0003".into()));
}

#[test]
fn prose_wraps_and_keeps_punctuation_with_its_formula() {
    let style = Type::new(18.0, Ink::Text);
    let width = style.prose("aaa $x$").size.x + 1.0;
    let block = style.within(width).prose("aaa $x$, b");
    let heights: Vec<_> = block.glyphs.iter().map(|glyph| glyph.at.y).collect();
    assert!(heights[2] < heights[3] && heights[3] == heights[4] && block.size.x <= width);
}

#[test]
fn chinese_wraps_between_characters_but_never_before_a_stop() {
    let style = Type::new(18.0, Ink::Text);
    let block = style.within(style.prose("单纯形").size.x + 1.0).prose("单纯形，点$x$。点点点");
    let starts = block.glyphs.windows(2).filter(|pair| pair[1].at.y > pair[0].at.y + 9.0);
    let starts: String = starts.map(|pair| pair[1].character).collect();
    assert!(starts.starts_with('形') && !starts.contains(['，', '。']), "{starts}");
}

#[test]
fn colour_commands_become_roles_and_users_words_stay_words() {
    let style = Type::new(18.0, Ink::Text);
    let inks: Vec<_> =
        style.formula(r"\cA{A} - \cV{v}").glyphs.iter().map(|glyph| glyph.ink).collect();
    assert_eq!(inks, [Ink::A, Ink::Text, Ink::V]);
    assert!(style.formula(r"\nonsense{").faulty);
    assert_eq!(style.plain(r"$\alpha$").to_string(), r"$\alpha$");
}

#[test]
fn two_weights_add_up_to_one_as_written() {
    let written = |weights: [f64; 3]| {
        let n = Numbers::tex(Dimension::Two, 1.0).for_weights(&weights);
        weights.map(|lambda| n.ratio(lambda))
    };
    assert_eq!(written([0.225, 0.0, 0.775]), ["0.225", "0", "0.775"]);
    assert_eq!(written([1.0 / 3.0, 2.0 / 3.0, 0.0]), ["0.33", "0.67", "0"]);
}

#[test]
fn a_formula_set_from_its_pattern_is_the_one_that_tex_would_set() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (form, shared) in [
        (r"\cV{v_{#}} = (-#.##, #, ##.#)", true),
        (r"#.#{\times}10^{-#} \le \tfrac{#}{##}\,\text{# of #}", true),
        (r"x_#^# + y^#_#", false),
        (r"#\hspace{#em}#\kern#pt x", false),
        (r"\mathit{#}_x \mathcal{#}", false),
        (r"\phantom{#}#", false),
    ] {
        for _ in 0..20 {
            let tex: String =
                form.chars().map(|c| if c == '#' { rng.digit(10) } else { c }).collect();
            let set = |tex: &str| formula::set(tex, 16.0, Ink::Text).unwrap();
            assert_eq!(*Type::new(16.0, Ink::Text).formula(&tex), set(&tex), "{tex}");
            assert_eq!(
                digits::filled(set(&digits::pattern(&tex)), &tex).is_some(),
                shared,
                "{tex}"
            );
        }
    }
}

#[test]
fn the_brace_of_cases_is_as_tall_as_its_rows() {
    for rows in 2..=6 {
        let tex = format!(r"\begin{{cases}} {} \end{{cases}}", vec!["a & b"; rows].join(r" \\ "));
        let block = Type::new(20.0, Ink::Text).formula(&tex);
        let (letters, brace): (Vec<Glyph>, Vec<Glyph>) =
            block.glyphs.iter().partition(|glyph| glyph.character.is_alphabetic());
        let [letters, brace] = [letters, brace].map(|glyphs| {
            glyphs.iter().filter_map(Glyph::bounds).reduce(emath::Rect::union).unwrap()
        });
        assert!(!block.faulty, "{rows}");
        assert!(brace.top() <= letters.top() && brace.bottom() >= letters.bottom(), "{rows}");
    }
}

#[test]
fn a_line_grows_round_a_tall_formula() {
    let style = Type::new(20.0, Ink::Text);
    let tex = r"\begin{cases} a \\ b \end{cases}";
    assert!(style.prose(&format!("so ${tex}$")).size.y > style.formula(tex).size.y);
    assert_eq!(style.prose(r"so $x_i^2 + \frac{a}{b}$").size.y, style.prose("so").size.y);
}

#[test]
fn the_lines_of_an_item_hang_beside_its_marker() {
    let lines = Type::new(10.0, Ink::Text).within(60.0).text_lines("Do:\n- first **second**");
    let written: Vec<String> = lines.iter().map(|(_, line)| line.to_string()).collect();
    assert_eq!(written, ["Do:", "•first", "second"]);
    let (first, second) = (lines[1].1.glyphs[1], lines[2].1.glyphs[0]);
    assert!(first.at.x > 0.0 && first.at.x == second.at.x);
    assert_eq!([first.face, second.face], [Face::SANS, Face::BOLD]);
}

#[test]
fn a_sum_is_shown_only_with_terms_that_add_up_to_it() {
    let (n, mut rng) = (Numbers::tex(Dimension::Two, 10.0), fastrand::Rng::with_seed(1));
    let finer = n.adding_up(2.1672, -2.1603);
    assert_eq!([2.1672, 2.1603, 0.0069].map(|x| finer.exact(x)), ["2.167", "2.16", "0.007"]);
    let mut shown = 0;
    for _ in 0..2000 {
        let x = 100.0 * rng.f64();
        let y = -x * (1.0 - 10f64.powf(-3.0 * rng.f64()));
        let n = n.adding_up(x, y);
        if !n.hides_sum(x, y) {
            let [x, y, sum] = [x, y, x + y].map(|it| n.exact(it).parse().unwrap_or(n.shown(it)));
            assert!((x + y - sum).abs() < 1e-9, "{x} {y} {sum}");
            shown += 1;
        }
    }
    assert!(shown > 1900, "{shown}");
}

#[test]
fn a_long_address_is_broken_to_fit() {
    let address = format!("https://example.org/{}", "course/".repeat(20));
    let block = Type::new(16.0, Ink::Text).within(300.0).text(&format!("See {address}"));
    assert!(block.size.x <= 300.0 && block.to_string().ends_with(&address), "{}", block.size);
}

#[test]
fn three_weights_add_up_as_they_are_written() {
    let (n, weights) =
        (Numbers::plain(crate::geometry::Dimension::Three, 10.0), [0.374, 0.343, 0.283]);
    assert_eq!(
        weights.map(|lambda| n.for_weights(&weights).ratio(lambda)),
        ["0.374", "0.343", "0.283"]
    );
}

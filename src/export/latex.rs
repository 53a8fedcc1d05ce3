//! The run's iterations as a LaTeX table, for a paper.

use super::words;
use crate::figure::{Verdict, verdict};
use crate::methods::{Row, Run, Table};
use crate::scene::Scene;
use crate::text::{Numbers, tr};

/// A LaTeX table cannot break across pages, so a long run is several of them.
const ITERATIONS_A_TABLE: usize = 16;
/// LaTeX holds only so many tables that wait for a page, and the paper has some of its own.
const WAITING_FLOATS: usize = 8;
/// The letters from α to ω, and from Α to Ω. A capital with no name is a Latin one.
const GREEK: [&str; 2] = [
    r"\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega",
    r"A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P \Sigma \Sigma T \Upsilon \Phi X \Psi \Omega",
];
/// Signs that pdflatex knows only by their names.
const SIGNS: [(char, &str); 16] = [
    ('−', "-"),
    ('≈', r"\approx"),
    ('≠', r"\ne"),
    ('≤', r"\le"),
    ('≥', r"\ge"),
    ('∈', r"\in"),
    ('∉', r"\notin"),
    ('∩', r"\cap"),
    ('∪', r"\cup"),
    ('⊂', r"\subset"),
    ('⊕', r"\oplus"),
    ('⊖', r"\ominus"),
    ('∞', r"\infty"),
    ('√', r"\surd"),
    ('′', "'"),
    ('‖', r"\|"),
];

/// To be `\input`. It needs no package, and takes two lines an iteration to fit a page's width.
pub(super) fn tables(scene: &Scene, run: &Run) -> String {
    let (analysis, table) = (&run.analysis, &run.table());
    let n = Numbers::tex(analysis.dimension, analysis.size);
    let Verdict { word, amount, .. } = verdict(&analysis.answer.contact, &n);
    let title = escaped(&words::title(&scene.title));
    let mut caption = tr!("export.table_caption", title = title, word = word, amount = amount);
    if analysis.has_union() {
        let [i, j] = analysis.pair;
        caption += &tr!("export.table_pair", i = i + 1, j = j + 1);
    }
    if table.on_cores {
        caption += tr!("export.table_cores");
    }
    let rows: Vec<String> =
        table.rows.iter().enumerate().map(|(k, row)| lines(table, k, row, &n)).collect();
    if rows.is_empty() {
        return float(table, &format!("{caption} {}", table.if_empty), "");
    }
    let floats: Vec<String> = rows
        .chunks(ITERATIONS_A_TABLE)
        .map(|rows| float(table, &caption, &rows.concat()))
        .collect();
    floats.chunks(WAITING_FLOATS).map(<[String]>::concat).collect::<Vec<_>>().join("\\clearpage\n")
}

fn float(table: &Table, caption: &str, rows: &str) -> String {
    let heads =
        |line: &[(&str, &str)]| line.iter().map(|it| it.1).collect::<Vec<_>>().join("$ & $");
    let [first, second] = table.layout.latex.map(heads);
    let columns = "l".repeat(table.layout.latex[0].len());
    format!(
        r"\begin{{table}}[htbp]
\centering
\caption{{{caption}}}
\smallskip
\footnotesize
\setlength{{\tabcolsep}}{{4pt}}
\renewcommand{{\arraystretch}}{{1.2}}
\begin{{tabular}}{{@{{}}r{columns}@{{}}}}
\hline
$k$ & ${first}$ \\
 & ${second}$ \\
\hline
{rows}\end{{tabular}}
\end{{table}}
"
    )
}

fn lines(table: &Table, k: usize, row: &Row, n: &Numbers) -> String {
    let cell = |&(key, _): &(&str, &str)| row.cell(key).tex(n, |w| format!("w_{{{}}}", w.name));
    let line =
        |columns: &[(&str, &str)]| columns.iter().map(cell).collect::<Vec<_>>().join("$ & $");
    let [first, second] = table.layout.latex.map(line);
    format!("{k} & ${first}$ \\\\\n & ${second}$ \\\\\n\\hline\n")
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!(r"\{c}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '<' => r"\textless{}".to_owned(),
        '>' => r"\textgreater{}".to_owned(),
        '|' => r"\textbar{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        _ => {
            in_mathematics(c).map_or_else(|| c.to_string(), |tex| format!(r"\ensuremath{{{tex}}}"))
        }
    };
    text.chars().map(escape).collect()
}

fn in_mathematics(c: char) -> Option<String> {
    let after = |first: char| c as usize - first as usize;
    match c {
        'α'..='ω' => GREEK[0].split(' ').nth(after('α')).map(str::to_owned),
        'Α'..='Ω' => GREEK[1].split(' ').nth(after('Α')).map(str::to_owned),
        '₀'..='₉' => Some(format!("{{}}_{}", after('₀'))),
        _ => SIGNS.iter().find(|sign| sign.0 == c).map(|sign| sign.1.to_owned()),
    }
}

#[test]
fn greek_letters_and_signs_go_by_their_names() {
    let expected = r"\ensuremath{\eta}\ensuremath{{}_1} \ensuremath{\approx} \ensuremath{-}\ensuremath{\omega}\ensuremath{\Omega}";
    assert_eq!(escaped("η₁ ≈ −ωΩ"), expected);
}

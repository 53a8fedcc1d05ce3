//! The run's iterations as CSV, for a spreadsheet, and as a LaTeX table, for a paper.

use super::{ExportError, words};
use crate::analysis::Analysis;
use crate::figure::{Verdict, verdict};
use crate::gjk::Iteration;
use crate::scene::Scene;
use crate::text::{Numbers, tr};

/// A LaTeX table cannot break across pages, so a long run is several of them.
const ITERATIONS_A_TABLE: usize = 16;

/// Numbers in full. The column names are for programs, and are the same in every language.
pub(super) fn csv(scene: &Scene, analysis: &Analysis) -> Result<Vec<u8>, ExportError> {
    let dimension = analysis.dimension;
    let axes = &["x", "y", "z"][..dimension.coordinates(Default::default()).len()];
    let mut head = vec!["k".to_owned()];
    for vector in ["v", "eta", "support_a", "support_b", "w"] {
        head.extend(axes.iter().map(|axis| format!("{vector}_{axis}")));
    }
    head.extend(["g", "lower", "upper", "simplex", "weights", "title"].map(String::from));

    let title = inert(words::title(&scene.title));
    // Without a byte-order mark, Excel reads UTF-8 in the system's old code page.
    let mark = if title.is_ascii() { "" } else { "\u{FEFF}" };
    let mut file = csv::Writer::from_writer(Vec::from(mark));
    file.write_record(head).map_err(ExportError::encoding)?;
    let number = |x: f64| format!("{:?}", x + 0.0);
    for &Iteration { k, v, w, g, vertex, best_lower, simplex, .. } in &analysis.run.iterations {
        let vectors = [v, -v, vertex.a, vertex.b, w].map(|p| dimension.coordinates(p)).concat();
        let names: Vec<_> = simplex.vertices().iter().map(|w| format!("w{}", w.name)).collect();
        let weights: Vec<_> = simplex.weights().iter().copied().map(number).collect();
        let mut row = vec![k.to_string()];
        row.extend(vectors.into_iter().chain([g, best_lower, v.length()]).map(number));
        row.extend([names.join(" "), weights.join(" "), title.clone()]);
        file.write_record(row).map_err(ExportError::encoding)?;
    }
    file.into_inner().map_err(ExportError::encoding)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn inert(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// To be `\input`. It needs no package, and takes two lines an iteration to fit a page's width.
pub(super) fn latex(scene: &Scene, analysis: &Analysis) -> String {
    let n = Numbers::tex(analysis.dimension, analysis.size);
    let Verdict { word, amount, .. } = verdict(&analysis.answer.contact, &n);
    let title = escaped(&words::title(&scene.title));
    let mut caption = tr!("export.table_caption", title = title, word = word, amount = amount);
    if analysis.has_union() {
        let [i, j] = analysis.pair;
        caption += &tr!("export.table_pair", i = i + 1, j = j + 1);
    }
    if analysis.stepped().radii() > 0.0 {
        caption += tr!("export.table_cores");
    }
    let rows: Vec<String> = analysis.run.iterations.iter().map(|step| lines(step, &n)).collect();
    if rows.is_empty() {
        return float(&(caption + tr!("export.table_empty")), "");
    }
    rows.chunks(ITERATIONS_A_TABLE).map(|rows| float(&caption, &rows.concat())).collect()
}

fn float(caption: &str, rows: &str) -> String {
    format!(
        r"\begin{{table}}[htbp]
\centering
\caption{{{caption}}}
\smallskip
\footnotesize
\setlength{{\tabcolsep}}{{4pt}}
\renewcommand{{\arraystretch}}{{1.2}}
\begin{{tabular}}{{@{{}}rllll@{{}}}}
\hline
$k$ & $v_k = -\eta$ & $s_A(\eta)$ & $w_{{k+1}}$ & $|v(K)| \ge$ \\
 & $\sum \lambda^i w_i$ & $s_B(-\eta)$ & $g_K(v_k)$ & $|v(K)| \le$ \\
\hline
{rows}\end{{tabular}}
\end{{table}}
"
    )
}

fn lines(iteration: &Iteration, n: &Numbers) -> String {
    let Iteration { k, v, w, g, vertex, best_lower, simplex, .. } = *iteration;
    let terms = simplex.vertices().iter().zip(simplex.weights());
    let terms: Vec<String> =
        terms.map(|(w, &lambda)| format!(r"{}\,w_{{{}}}", n.ratio(lambda), w.name)).collect();
    let first = [n.point(v), n.point(vertex.a), n.point(w), n.length(best_lower)];
    let second = [terms.join(" + "), n.point(vertex.b), n.area(g), n.length(v.length())];
    let [first, second] = [first, second].map(|cells| cells.join("$ & $"));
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
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

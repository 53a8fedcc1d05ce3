//! The run's iterations as a LaTeX table, for a paper.

use super::words;
use crate::analysis::Analysis;
use crate::figure::{Verdict, verdict};
use crate::gjk::Iteration;
use crate::scene::Scene;
use crate::text::{Numbers, tr};

/// A LaTeX table cannot break across pages, so a long run is several of them.
const ITERATIONS_A_TABLE: usize = 16;

/// To be `\input`. It needs no package, and takes two lines an iteration to fit a page's width.
pub(super) fn tables(scene: &Scene, analysis: &Analysis) -> String {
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

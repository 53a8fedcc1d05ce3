//! The side panel of a run: the algorithm, Johnson's table, the simplex and the bounds.

use super::{Place, Recording, Step, working};
use crate::figure::{FrameContext, symbol};
use crate::geometry::Subset;
use crate::gjk::{Iteration, Solver, Vertex, johnson};
use crate::methods::readout::{Bounds, Grid, GridRow, PointRow, Points, Pseudocode, Tolerance};
use crate::methods::{Playback, Readouts, support_table};
use crate::text::{Ink, tr};

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Readouts {
    let tolerance = Some(Tolerance {
        gap: run.settings.tolerances.gap,
        iterations: run.trace.iterations.len(),
        matters: cx.analysis.is_curved() || run.has_tolerance,
    });
    let place = run.place(cx.frame);
    let grid = match (place, run.settings.solver) {
        (Place::Depth(search), _) => return Readouts { tolerance, ..search.readouts(cx) },
        (Place::Iteration(iteration, Step::Nearest), Solver::Johnson) => subsets(cx, iteration),
        _ => None,
    };
    let (working, tests) = match place {
        Place::Iteration(now, Step::Support) => (support_table::of(cx, -now.v, &now.vertex), None),
        Place::Iteration(now, Step::Nearest) if grid.is_none() => {
            (None, now.next.and_then(|simplex| working::tests(cx, &simplex)))
        }
        _ => (None, None),
    };
    Readouts {
        tolerance,
        working,
        tests,
        grid,
        pseudocode: Some(pseudocode(cx, run)),
        points: Some(simplex(cx, run, place)),
        bounds: Some(bounds(cx, run, place)),
        ..Readouts::default()
    }
}

fn pseudocode(cx: &FrameContext<'_>, run: &Recording) -> Pseudocode {
    let (intersection_test, k) = (run.settings.intersection_test, cx.frame.number);
    let title =
        if intersection_test { tr!("algorithm.title_yes_no") } else { tr!("algorithm.title") };
    let title = if cx.frame.step.repeats() {
        tr!("algorithm.at", title = title, k = k)
    } else {
        title.into()
    };
    let test = match (intersection_test, run.rounded) {
        (false, _) => tr!("algorithm.test_line"),
        (true, false) => tr!("algorithm.test_line_yes_no"),
        (true, true) => tr!("algorithm.test_line_yes_no_rounded"),
    };
    let lines = [
        (tr!("algorithm.direction"), r"$\cEta{\eta} \leftarrow -\cV{v_k}$"),
        (tr!("algorithm.support"), Pseudocode::SUPPORT),
        (tr!("algorithm.subtract"), Pseudocode::SUBTRACT),
        (tr!("algorithm.test"), test),
        (tr!("algorithm.extend"), r"$V \leftarrow V \cup \{\cW{w}\}$"),
        (tr!("algorithm.nearest"), r"$\cV{v_{k+1}} \leftarrow v(\operatorname{co} V)$"),
        (tr!("algorithm.reduce"), tr!("algorithm.reduce_line")),
    ];
    let steps = Step::ALL.into_iter().zip(lines);
    let lines = steps.map(|(step, (name, text))| (name, text, step.name().at(k)));
    let words = Step::ALL.map(|step| match step {
        Step::Test if intersection_test => tr!("algorithm.words.test_yes_no"),
        _ => tr!(&format!("algorithm.words.{}", step.name().word())),
    });
    Pseudocode { words: words.into(), ..Pseudocode::new(title, lines, cx.frame.step) }
}

/// Johnson's table: every subset of the simplex with its Δ.
fn subsets(cx: &FrameContext<'_>, iteration: &Iteration) -> Option<Grid> {
    let simplex = iteration.next?;
    let (vertices, points) = (simplex.vertices(), simplex.points());
    let table = johnson::Table::of(&points);
    let chosen = table.passing().unwrap_or_else(|| table.backup());
    // A tetrahedron has four columns, and room for fewer digits.
    let n = cx.numbers().with_decimals(if vertices.len() == 4 { 1 } else { 2 });
    let cell = |subset: Subset, i: usize| {
        let value = n.exact(table.delta(subset, i));
        // Brackets, not only colour, set apart the points outside S.
        let tex = if subset.contains(i) { value } else { format!("[{value}]") };
        match table.agrees(subset, i) {
            true => (tex, Ink::Text),
            false => (format!(r"\underline{{{tex}}}"), Ink::V),
        }
    };
    let row = |subset: Subset| GridRow {
        head: subset.members().map(|i| symbol::w(&vertices[i])).collect(),
        cells: (0..vertices.len()).map(|i| cell(subset, i)).collect(),
        lit: subset == chosen,
    };
    Some(Grid {
        title: tr!("algorithm.at", title = tr!("johnson.title"), k = iteration.k),
        corner: "S",
        heads: vertices.iter().map(|vertex| format!(r"\Delta_{{{}}}", vertex.name)).collect(),
        rows: table.subsets().map(row).collect(),
        note: tr!(if table.passing().is_some() { "johnson.rule" } else { "johnson.backup" }).into(),
    })
}

/// The simplex with its weights, and v.
fn simplex(cx: &FrameContext<'_>, run: &Recording, place: Place<'_>) -> Points {
    let (simplex, v_name) = match place {
        Place::Start => (run.trace.start, symbol::v(0)),
        Place::Iteration(&Iteration { k, simplex, vertex, next, .. }, step) => match step {
            Step::Extend => (simplex.extended(vertex), symbol::v(k)),
            Step::Nearest => (next.unwrap_or(simplex), symbol::v(k + 1)),
            Step::Reduce => (next.unwrap_or(simplex).reduced(), symbol::v(k + 1)),
            _ => (simplex, symbol::v(k)),
        },
        _ => (run.trace.outcome.simplex, r"\cV{v}".to_owned()),
    };
    let n = cx.numbers();
    let row = |(&vertex, &lambda): (&Vertex, &f64)| PointRow {
        name: symbol::w(&vertex),
        vertex,
        source: cx.source_of(&vertex),
        value: format!(r"\lambda = {}", n.for_weights(simplex.weights()).ratio(lambda)),
    };
    let mut rows: Vec<PointRow> =
        simplex.vertices().iter().zip(simplex.weights()).map(row).collect();
    // The point that has just joined has no weight until the next step.
    if let (Place::Iteration(_, Step::Extend), Some(newest)) = (place, rows.last_mut()) {
        newest.value.clear();
    }
    let ((a, b), v) = (simplex.closest_points(), simplex.v());
    let value = format!("|{v_name}| = {}", n.length(v.length()));
    rows.push(PointRow {
        name: v_name,
        vertex: Vertex { name: 0, a, b, w: v },
        source: None,
        value,
    });
    Points {
        title: tr!("side.simplex"),
        rows,
        most: cx.analysis.dimension.m() + 2,
        changed: matches!(place, Place::Iteration(_, step) if step >= Step::Extend),
    }
}

pub(super) fn bounds(cx: &FrameContext<'_>, run: &Recording, place: Place<'_>) -> Bounds {
    let iterations = &run.trace.iterations;
    let (mut lower, mut upper): (Vec<f64>, Vec<f64>) =
        iterations.iter().map(|iteration| (iteration.best_lower, iteration.v.length())).unzip();
    // A run that ends on the nearest step has one more v than it has tests.
    if iterations.last().is_none_or(|last| last.next.is_some()) {
        lower.push(run.trace.outcome.lower);
        upper.push(run.upper());
    }
    let known = match place {
        Place::Start => [0, 1],
        Place::Iteration(&Iteration { k, .. }, step) => {
            [k + usize::from(step >= Step::Test), k + 1 + usize::from(step >= Step::Nearest)]
        }
        _ => [lower.len(); 2],
    };
    Bounds {
        title: if run.rounded { tr!("side.core_bounds") } else { tr!("side.bounds") },
        name: format!("${}$", symbol::core_distance(cx)),
        first: 0,
        lower,
        upper,
        known,
    }
}

//! What each frame says, with every product worked out.

use glam::DVec3;

use super::algorithm::{Recording, Stop, Tested};
use super::cases::{A, Case, Feature, Index, Question, SignTest};
use super::notation::{self, AO, N, edge, named};
use super::steps::Place;
use crate::figure::caption::{listed, plane, simplex_name, tr_pair};
use crate::figure::symbol::{self, ETA, S_A, S_B};
use crate::figure::{Caption, FrameContext};
use crate::geometry::Dimension;
use crate::gjk::Status;
use crate::methods::search::Query;
use crate::text::{Numbers, tr};

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Caption {
    let n = cx.numbers();
    match run.place(cx.frame) {
        Place::Start => {
            let key = if cx.analysis.has_union() { "boolean.start_union" } else { "boolean.start" };
            let eta = n.direction(cx.analysis.start_direction);
            let (name, w) = (symbol::w(&run.search.first), n.point(run.search.first.w));
            let formula = format!(r"{ETA} = {eta}, \quad {name} = {S_A} - {S_B} = {w}");
            Caption::new(tr_pair!(cx, key), formula)
        }
        Place::Direction(from) => direction(cx, run, from),
        Place::Support(&Query { eta, found: a, .. }) => {
            let tie = cx.ties(eta) != [0, 0];
            let key = if tie { "caption.support_tie" } else { "caption.support" };
            let formula = format!(r"{S_A} = {}, \quad {S_B} = {}", n.point(a.a), n.point(a.b));
            Caption::new(tr_pair!(cx, key, plane = plane(cx)), formula).equation("15–17")
        }
        Place::Subtract(Query { found: a, .. }) => {
            let prose = tr_pair!(cx, "caption.subtract", w = symbol::w(a));
            Caption::new(prose, symbol::subtraction(&n, a)).equation("21")
        }
        Place::Test(now) => {
            let key = if now.own.is_some() { "boolean.test_passes" } else { "boolean.test_short" };
            let prose = tr_pair!(cx, key, w = symbol::w(&now.found), plane = plane(cx));
            Caption::new(prose, support_test(&n, now))
        }
        Place::Extend(case) => extend(cx, case),
        Place::Sign(case, i) => sign(cx, case, &case.tests[i]),
        Place::Reduce(case, kept) => reduce(case, kept),
        Place::Cross(case, b) => cross(cx, case, b),
        Place::Result => result(cx, run),
    }
}

/// A vector with three coordinates even in 2D, where a cross product leaves the plane.
fn in_space(cx: &FrameContext<'_>, vector: DVec3) -> String {
    Numbers::tex(Dimension::Three, cx.analysis.size).direction(vector)
}

/// The numbers of u × v = product.
fn crossed(cx: &FrameContext<'_>, [u, v]: [DVec3; 2], product: DVec3) -> String {
    let n = cx.numbers();
    let shown = if product.z == 0.0 { n.direction(product) } else { in_space(cx, product) };
    let [shown_u, shown_v] = [u, v].map(|factor| n.in_decimals().shown_point(factor));
    let equals = symbol::equals(in_space(cx, shown_u.cross(shown_v)) == in_space(cx, product));
    format!(r"{} \times {} {equals} {shown}", in_space(cx, u), in_space(cx, v))
}

fn normal(cx: &FrameContext<'_>, case: &Case, b: Index, c: Index) -> String {
    let working = crossed(cx, [case.edge(b), case.edge(c)], case.normal(b, c));
    format!("{} = {working}", notation::normal(b, c))
}

fn support_test(n: &Numbers, now: &Query<Tested>) -> String {
    format!(
        r"{} \cdot {ETA} = {}",
        symbol::w(&now.found),
        symbol::dot_product(n, now.found.w, now.eta)
    )
}

fn direction(cx: &FrameContext<'_>, run: &Recording, from: Option<(&Case, Feature)>) -> Caption {
    let (n, zero) = (cx.numbers(), run.has_no_direction(cx.frame.number));
    let Some((case, kept)) = from else {
        let w = symbol::w(&run.search.first);
        let key = if zero { "boolean.on_vertex" } else { "boolean.from_vertex" };
        return Caption::new(
            tr!(key, name = w),
            format!("{ETA} = -{w} = {}", n.point(-run.search.first.w)),
        );
    };
    let (eta, symbols) = (case.direction_from(kept), notation::direction(kept));
    let (keys, working) = match kept {
        Feature::Edge(b) => (
            ["boolean.from_edge", "boolean.on_edge"],
            format!("{symbols} = {}", crossed(cx, [case.edge_cross_ao(b), case.edge(b)], eta)),
        ),
        Feature::Face(..) if zero => (
            ["boolean.from_face", "boolean.on_face"],
            format!(
                r"{symbols}, \quad {ETA} \cdot {AO} = {}",
                symbol::dot_product(&n, eta, case.ao())
            ),
        ),
        Feature::Face(b, c) => (["boolean.from_face", "boolean.on_face"], normal(cx, case, b, c)),
        _ => (["boolean.from_vertex", "boolean.on_vertex"], format!("{AO} = {}", n.point(eta))),
    };
    let prose = tr!(keys[usize::from(zero)], name = named(&case.indices_of(kept)));
    Caption::new(prose, format!("{ETA} = {working}"))
}

fn extend(cx: &FrameContext<'_>, case: &Case) -> Caption {
    let (n, count) = (cx.numbers(), case.points.len());
    let key = ["boolean.line_case", "boolean.triangle_case", "boolean.tetrahedron_case"][count - 2];
    let edges = (1..count).map(|b| format!("{} = {}", edge(b), n.point(case.edge(b))));
    let mut terms: Vec<String> = edges.collect();
    terms.push(format!("{AO} = {}", n.point(case.ao())));
    if count == 3 {
        terms.push(format!(
            "{N} = {} = {}",
            notation::normal(1, 2),
            in_space(cx, case.normal(1, 2))
        ));
    }
    Caption::new(tr!(key, w = symbol::w(&case.points[A])), terms.join(r", \quad "))
}

fn sign(cx: &FrameContext<'_>, case: &Case, test: &SignTest) -> Caption {
    let (n, SignTest { question, left, right }) = (cx.numbers(), *test);
    let [first, _] = question.factors();
    // Where the first vector comes from, and a point that the caption names.
    let (origin, other) = match question {
        Question::Along(b) => (None, vec![b]),
        Question::OutsideAc(b, c) => {
            let working = crossed(cx, [case.normal(b, c), case.edge(c)], left);
            (Some(format!("{first} = {working}")), vec![b])
        }
        Question::OutsideAb(b, c) => {
            let working = crossed(cx, [case.edge(b), case.normal(b, c)], left);
            (Some(format!("{first} = {working}")), vec![c])
        }
        Question::Above(..) => (None, Vec::new()),
        Question::OutsideFace(b, c) => {
            (Some(format!("{N} = {}", normal(cx, case, b, c))), Vec::new())
        }
        Question::Nearer(kept, _) => {
            let working = format!("{} = {}", notation::direction(kept), n.direction(left));
            (Some(format!("{ETA} = {working}")), case.indices_of(kept))
        }
    };
    let topic = match question {
        Question::OutsideAc(..) | Question::OutsideAb(..) => "outside_edge",
        _ => question.word(),
    };
    let fill = |ending: &str| {
        let (key, name) = (format!("boolean.{topic}_{ending}"), named(&question.subject()));
        tr!(&key, name = name, other = named(&other), vector = first, plane = plane(cx))
    };
    let answer = fill(if test.passed() { "yes" } else { "no" });
    let product = format!("{} = {}", question.product(), symbol::dot_product(&n, left, right));
    let formula = origin.into_iter().chain([product]).collect::<Vec<_>>().join(r", \quad ");
    Caption::new(tr!("boolean.and_then", first = fill("asks"), second = answer), formula)
}

fn reduce(case: &Case, kept: Feature) -> Caption {
    let staying = case.indices_of(kept);
    let leaving: Vec<Index> = (0..case.points.len()).filter(|i| !staying.contains(i)).collect();
    let part = match kept {
        Feature::Vertex => tr!("boolean.vertex"),
        Feature::Edge(_) => tr!("boolean.edge"),
        _ => tr!("boolean.face"),
    };
    let prose = tr!(
        if leaving.is_empty() { "boolean.keep_all" } else { "boolean.keep" },
        part = part,
        name = named(&staying),
        leaving = listed(leaving.iter().map(|&i| named(&[i]))),
    );
    let letters: Vec<String> = staying.iter().map(|&i| named(&[i])).collect();
    let set = symbol::set(&case.points_of(kept));
    Caption::new(prose, format!(r"S = \{{{}\}} = {set}", letters.join(", ")))
}

fn cross(cx: &FrameContext<'_>, case: &Case, b: Index) -> Caption {
    let (ab, product) = (edge(b), case.edge_cross_ao(b));
    let key = match cx.analysis.dimension {
        _ if product == DVec3::ZERO => "boolean.cross_zero",
        Dimension::Three => "boolean.cross",
        Dimension::Two if product.z > 0.0 => "boolean.cross_out",
        Dimension::Two => "boolean.cross_in",
    };
    let working = crossed(cx, [case.edge(b), case.ao()], product);
    Caption::new(tr!(key, name = ab), format!(r"{ab} \times {AO} = {working}"))
}

fn result(cx: &FrameContext<'_>, run: &Recording) -> Caption {
    let simplex = run.simplex();
    let mut prose = tr_pair!(
        cx,
        &format!("boolean.{}", run.stop.name()),
        plane = plane(cx),
        simplex = simplex_name(simplex.len()),
    );
    if cx.analysis.contact.status == Status::Touching {
        prose = tr!("boolean.and_then", first = prose, second = tr!("boolean.touching"));
    }
    let k = symbol::k(cx, cx.analysis.pair);
    let formula = match (run.stop, run.search.iterations.last()) {
        (Stop::SeparatingPlane, Some(last)) => {
            format!(r"{} \quad\Rightarrow\quad O \notin {k}", support_test(&cx.numbers(), last))
        }
        (Stop::IterationLimit, _) => String::new(),
        _ => format!(r"O \in \operatorname{{co}}{} \subseteq {k}", symbol::set(&simplex)),
    };
    Caption::new(prose, formula)
}

//! The marks of each frame. A sign test is drawn as its two vectors, and the line or plane on which
//! their product changes sign.

use glam::DVec3;

use super::algorithm::{Recording, Stop, Tested};
use super::cases::{A, Case, Feature, Index, Question, SignTest};
use super::notation::{self, AO};
use super::steps::Place;
use crate::figure::marks::{self, O};
use crate::figure::{Background, Canvas, Dot, Drawing, FrameContext, Interaction};
use crate::figure::{Focus, Level, Pane, Rank};
use crate::geometry::mean;
use crate::gjk::Vertex;
use crate::methods::search::{Query, Stage};
use crate::text::{Ink, tr};

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        let place = self.place(cx.frame);
        match place {
            Place::Start => marks::start(canvas, cx, interaction, &self.search.first, "w_0"),
            Place::Direction(from) => direction(canvas, cx, self, from),
            Place::Support(now) => query(canvas, cx, now, Stage::Support),
            Place::Subtract(now) => query(canvas, cx, now, Stage::Subtract),
            Place::Test(now) => query(canvas, cx, now, Stage::Test),
            Place::Extend(case) => {
                lettered(canvas, cx, case, &case.points);
                arrow_from_a(canvas, case, case.ao(), Ink::V, AO);
            }
            Place::Sign(case, i) => sign_test(canvas, cx, case, &case.tests[i]),
            Place::Reduce(case, kept) => reduce(canvas, cx, case, kept),
            Place::Cross(case, b) => cross(canvas, cx, case, b),
            Place::Result => result(canvas, cx, self),
        }
        // The points that have left the simplex.
        let mut present = self.simplex_at(place);
        match place {
            Place::Subtract(now) | Place::Test(now) => present.push(now.found),
            Place::Reduce(case, _) => present.clone_from(&case.points),
            Place::Result => present.extend(self.search.iterations.last().map(|last| last.found)),
            _ => {}
        }
        let found = self.found(cx.frame);
        let recent = |vertex: &Vertex| vertex.name + marks::NAMED_DROPS >= found.len();
        marks::dropped_points(canvas, cx, found.iter().copied(), &present, recent);
    }

    fn focus(&self, cx: &FrameContext<'_>) -> Option<Focus> {
        Some(super::focus::of(self, cx.frame))
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let place = self.place(cx.frame);
        Background {
            with_radii: true,
            found: self.found(cx.frame),
            about_a_plane: matches!(place, Place::Result) && self.stop == Stop::SeparatingPlane,
            ..Background::default()
        }
    }
}

/// The simplex `shown`, with the letters that its points have in `case`, and their sources.
fn lettered(canvas: &mut Canvas, cx: &FrameContext<'_>, case: &Case, shown: &[Vertex]) {
    simplex(canvas, cx, shown, |vertex| notation::point(case, vertex));
}

/// In the world, each point of the simplex is the arrow from a point of B to a point of A.
fn simplex(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    points: &[Vertex],
    name: impl Fn(&Vertex) -> String,
) {
    plain_simplex(canvas, cx, points, name);
    for vertex in points {
        let mark = canvas.mark(Pane::World, "twin", Ink::Simplex).index(vertex.name).opacity(0.5);
        let mark = mark.arrow(vertex.b, vertex.a, 0.0).rank(Rank::Aside);
        mark.label_along(vertex.b, vertex.a, &marks::w_name(vertex));
    }
}

/// Oldest first, so that an edge is the same mark however the case orders its ends.
fn plain_simplex(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    points: &[Vertex],
    name: impl Fn(&Vertex) -> String,
) {
    let mut by_age = points.to_vec();
    by_age.sort_by_key(|vertex| vertex.name);
    marks::simplex(canvas, cx, &by_age, name);
}

/// A vector at its true length, starting at a.
fn arrow_from_a(canvas: &mut Canvas, case: &Case, vector: DVec3, ink: Ink, name: &str) {
    let (a, tip) = (case.points[A].w, case.points[A].w + vector);
    let mark = canvas.mark(Pane::K, "from a", ink).index(ink as usize).width(3.2);
    // An edge has its name on the side away from ao.
    let mark = mark.arrow(a, tip, marks::POINT);
    match vector.cross(vector.cross(case.ao())) {
        DVec3::ZERO => mark.label_along(a, tip, name),
        away => mark.label(a.lerp(tip, 0.5), away, name),
    };
}

fn middle(case: &Case, points: &[Index]) -> DVec3 {
    mean(&points.iter().map(|&i| case.points[i].w).collect::<Vec<_>>())
}

fn direction(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    run: &Recording,
    from: Option<(&Case, Feature)>,
) {
    let eta = run.eta(from);
    let tail = match from {
        None => {
            plain_simplex(canvas, cx, &[run.search.first], marks::w_name);
            run.search.first.w
        }
        Some((case, kept)) => {
            plain_simplex(canvas, cx, &case.points_of(kept), |it| notation::point(case, it));
            if let (Feature::Edge(b), false) = (kept, run.has_no_direction(cx.frame.number)) {
                first_product(canvas, case, b, 0.5);
            }
            middle(case, &case.indices_of(kept))
        }
    };
    if run.has_no_direction(cx.frame.number) {
        marks::v_at_origin(canvas);
    } else {
        marks::k_direction(canvas, tail, eta, r"\eta");
        marks::directions_in_the_world(canvas, cx, eta);
    }
}

fn query(canvas: &mut Canvas, cx: &FrameContext<'_>, now: &Query<Tested>, stage: Stage) {
    plain_simplex(canvas, cx, &now.simplex, marks::w_name);
    now.draw(canvas, cx, stage, true);
}

fn sign_test(canvas: &mut Canvas, cx: &FrameContext<'_>, case: &Case, test: &SignTest) {
    let SignTest { question, left, right } = *test;
    let ([left_name, right_name], subject) = (question.factors(), question.subject());
    lettered(canvas, cx, case, &case.points);
    let vector = canvas.mark(Pane::K, "perpendicular", Ink::Eta);
    match question {
        Question::Along(_) => arrow_from_a(canvas, case, left, Ink::Simplex, &left_name),
        Question::Nearer(kept, _) => {
            marks::direction(vector, middle(case, &case.indices_of(kept)), left, &left_name);
        }
        _ => {
            marks::direction(vector, middle(case, &subject), left, &left_name);
        }
    }
    let ink = if matches!(question, Question::Nearer(..)) { Ink::Simplex } else { Ink::V };
    arrow_from_a(canvas, case, right, ink, &right_name);

    let outline: Vec<DVec3> = subject.iter().map(|&i| case.points[i].w).collect();
    let lit = canvas.mark(Pane::K, "tested", Ink::Eta).level(Level::Inside);
    lit.fill(&outline, 0.25).opacity(0.3).width(10.0).ring(&outline);
    // A face is its own plane.
    if subject.len() == 2 && left != DVec3::ZERO {
        marks::k_plane(canvas, case.points[A].w, left, 1.0);
    }
}

fn reduce(canvas: &mut Canvas, cx: &FrameContext<'_>, case: &Case, kept: Feature) {
    let staying = case.points_of(kept);
    lettered(canvas, cx, case, &staying);
    let (points, count) = (&case.points, case.points.len());
    let edges = (0..count).flat_map(|j| (0..j).map(move |i| vec![points[i].w, points[j].w]));
    let mark = canvas.mark(Pane::K, "old simplex", Ink::Simplex).opacity(0.45);
    mark.width(1.3).dashed(true).lines(edges);
    for leaving in points.iter().filter(|it| !staying.contains(it)) {
        marks::dropped_point(canvas, cx, leaving, None);
        let mark = canvas.mark(Pane::K, "w", Ink::Simplex).index(leaving.name).opacity(0.45);
        mark.label(leaving.w, leaving.w - points[A].w, &notation::point(case, leaving));
    }
}

fn cross(canvas: &mut Canvas, cx: &FrameContext<'_>, case: &Case, b: Index) {
    lettered(canvas, cx, case, &case.points_of(Feature::Edge(b)));
    arrow_from_a(canvas, case, case.edge(b), Ink::Simplex, &notation::edge(b));
    arrow_from_a(canvas, case, case.ao(), Ink::V, AO);
    let span = [case.points[A].w, case.points[b].w, O];
    canvas.mark(Pane::K, "span", Ink::Eta).fill(&span, 0.12);
    first_product(canvas, case, b, 1.0);
}

/// ab × ao. In 2D it is perpendicular to the screen: ⊙ towards the viewer, and ⊗ away.
fn first_product(canvas: &mut Canvas, case: &Case, b: Index, opacity: f32) {
    let (product, at) = (case.edge_cross_ao(b), (case.points[A].w + case.points[b].w) / 3.0);
    let name = format!(r"{} \times {AO}", notation::edge(b));
    let mark = canvas.mark(Pane::K, "first product", Ink::Eta).opacity(opacity);
    if product == DVec3::ZERO {
        return;
    }
    if mark.is_flat() {
        let (sense, words) = match product.z > 0.0 {
            true => (r"\odot", tr!("drawn.out_of_screen")),
            false => (r"\otimes", tr!("drawn.into_screen")),
        };
        mark.label_on(at, &format!(r"{name}\ \ {sense}"));
        let mark = canvas.mark(Pane::K, "sense", Ink::Eta).opacity(opacity).rank(Rank::Name);
        mark.label_size(14.0).words_on(at, &format!("${sense}$ {words}"));
    } else {
        marks::direction(mark, at, product, &name);
    }
}

fn result(canvas: &mut Canvas, cx: &FrameContext<'_>, run: &Recording) {
    if let (Stop::SeparatingPlane, Some(last)) = (run.stop, run.search.iterations.last()) {
        let normal = last.eta.normalize_or_zero();
        plain_simplex(canvas, cx, &last.simplex, marks::w_name);
        if last.simplex.iter().all(|vertex| vertex.w != last.found.w) {
            marks::w_point(canvas, cx, &last.found, Dot::Hollow, &marks::w_name(&last.found));
        }
        marks::separating_plane(canvas, [last.found.a, last.found.b], normal);
        marks::k_plane(canvas, last.found.w, normal, 0.55);
        return marks::support_points(canvas, &last.found, normal);
    }
    simplex(canvas, cx, &run.simplex(), marks::w_name);
    if run.stop != Stop::IterationLimit {
        marks::v_at_origin(canvas);
    }
}

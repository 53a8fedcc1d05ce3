//! The simplex with its weights.

use egui::{Sense, Ui, vec2};

use crate::app::state::State;
use crate::app::widgets::{self, MATH};
use crate::figure::{Shot, symbol};
use crate::gjk::Vertex;
use crate::scene::{Frame, Step};
use crate::text::{Ink, tr};

pub(in crate::app) fn show(ui: &mut Ui, state: &mut State, shot: &Shot<'_>) {
    let (run, n) = (&shot.analysis.run, shot.numbers());
    let (simplex, v_name) = match shot.frame {
        Frame::Start => (run.start, symbol::v(0)),
        Frame::Gjk(k, step) => {
            let iteration = &run.iterations[k];
            let next = iteration.next.unwrap_or(iteration.simplex);
            match step {
                Step::Extend => (iteration.simplex.extended(iteration.vertex), symbol::v(k)),
                Step::Nearest => (next, symbol::v(k + 1)),
                Step::Reduce => (next.reduced(), symbol::v(k + 1)),
                _ => (iteration.simplex, symbol::v(k)),
            }
        }
        Frame::Result | Frame::Radii => (run.outcome.simplex, r"\cV{v}".to_owned()),
        _ => return,
    };
    widgets::heading(ui, tr!("side.simplex"));
    let zoom = widgets::zoom(ui);
    let (top, height, math) = (ui.cursor().top(), 21.0 * zoom, MATH.times(zoom));
    let mut line = |ui: &mut Ui, name: &str, vertex: Vertex, value: String| {
        let (row, response) = widgets::row(ui, height, Sense::hover());
        if response.hovered() {
            widgets::highlight(ui, row, Ink::Simplex);
            state.lit = Some(vertex);
        }
        let edges = [11.0, 44.0 * zoom, 192.0 * zoom, row.width() + 6.0];
        for (tex, edges) in [name, &n.point(vertex.w), &value].into_iter().zip(edges.windows(2)) {
            let room = vec2(edges[1] - edges[0] - 6.0, 2.0 * height);
            widgets::in_row(ui, row, edges[0], &math.fitted(room, |style| style.formula(tex)));
        }
    };
    let extending = matches!(shot.frame, Frame::Gjk(_, Step::Extend));
    for (i, (vertex, &lambda)) in simplex.vertices().iter().zip(simplex.weights()).enumerate() {
        let unsolved = extending && i + 1 == simplex.vertices().len();
        let value =
            if unsolved { String::new() } else { format!(r"\lambda = {}", n.ratio(lambda)) };
        line(ui, &symbol::w(vertex), *vertex, value);
    }
    let ((a, b), v) = (simplex.near_points(), simplex.v());
    line(
        ui,
        &v_name,
        Vertex { name: 0, a, b, w: v },
        format!(r"|{v_name}| = {}", n.length(v.length())),
    );
    // Room for the largest simplex, so that the chart below stays still.
    let rows = (shot.analysis.dimension.m() + 2) as f32;
    ui.add_space((top + rows * (height + 1.0) - ui.cursor().top()).max(0.0));
}

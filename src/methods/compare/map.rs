//! The number of iterations for every position of B. A click on a cell puts B there.

use emath::{Align2, Rect, vec2};
use glam::DVec3;

use crate::figure::{Canvas, FrameContext, Handle, Level, Pane, Projection, ink_of, is_low};
use crate::gjk::Pair;
use crate::methods::Method;
use crate::scene::{Scene, Side};
use crate::text::{Ink, Type};

/// Cells from the middle to each side: usually, and for methods with many iterations.
const REACHES: [i32; 2] = [6, 3];
const MANY_ITERATIONS: usize = 200;

pub(super) struct Map {
    centre: DVec3,
    /// The side of a cell.
    spacing: f64,
    reach: i32,
    cells: Vec<Cell>,
}

struct Cell {
    /// In cells from the middle.
    place: [i32; 2],
    /// Where B's centre is.
    at: DVec3,
    /// `None` where the method does not apply.
    iterations: [Option<usize>; 2],
}

impl Map {
    /// Round A, and wide enough for B to be clear of it. In 3D, B keeps its z.
    pub(super) fn of(scene: &Scene, pair: Pair<'_>, methods: [&dyn Method; 2]) -> Self {
        // On the scene as a click on the cell leaves it, since a cast's motion follows from that.
        let iterations = |at: DVec3| {
            let (mut scene, shift) = (scene.clone(), at - pair.b.centre());
            scene.body_mut(Side::B).placement.position += shift;
            let b = pair.b.translated(shift);
            methods.map(|it| it.effort(&scene, Pair::new(pair.a, &b)).ok().map(|all| all.len()))
        };
        let centre = pair.a.centre().with_z(pair.b.centre().z);
        // SAT takes longest when the shapes overlap.
        let is_slow =
            iterations(pair.a.centre()).into_iter().flatten().any(|count| count > MANY_ITERATIONS);
        let reach = REACHES[usize::from(is_slow)];
        let radius = pair.a.shape.bounding_radius() + pair.b.shape.bounding_radius() + pair.radii();
        let spacing = if radius > 0.0 { 1.3 * radius } else { 1.0 } / f64::from(reach);
        let cell = |(i, j): (i32, i32)| {
            let at = centre + spacing * DVec3::new(i.into(), j.into(), 0.0);
            Cell { place: [i, j], at, iterations: iterations(at) }
        };
        let cells = (-reach..=reach)
            .flat_map(|i| (-reach..=reach).map(move |j| (i, j)))
            .map(cell)
            .collect();
        Self { centre, spacing, reach, cells }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, names: [&str; 2]) {
        let most = self.cells.iter().flat_map(|cell| cell.iterations).flatten().max().unwrap_or(1);
        for (pane, name) in Pane::BOTH.into_iter().zip(names) {
            let usual = canvas.projection(pane);
            // Under the title and above the buttons or, in a low pane, beside them.
            let below = if is_low(usual.rect) { 4.0 } else { 50.0 };
            let room = Rect::from_min_max(
                usual.rect.min + vec2(15.0, 34.0),
                usual.rect.max - vec2(15.0, below),
            );
            let (stride, side, numbers) = self.cells_for(room.size().min_elem().max(20.0), most);
            let spacing = self.spacing * f64::from(stride);
            let scale = f64::from(side) / spacing;
            let lowered = f64::from(room.center().y - usual.rect.center().y) / scale;
            let (right, up, out) = (DVec3::X, DVec3::Y, DVec3::Z);
            let projection =
                Projection { centre: self.centre + up * lowered, right, up, out, scale, ..usual };
            canvas.look(pane, projection);
            let title =
                Type::new(15.0, Ink::Text).bold().prose(&format!("{}. {name}", pane as usize + 1));
            canvas.mark(pane, "title", Ink::Text).heading(usual.rect.min + vec2(14.0, 9.0), title);

            let is_shown = |cell: &&Cell| cell.place.iter().all(|n| n % stride == 0);
            for (i, cell) in self.cells.iter().filter(is_shown).enumerate() {
                let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
                let square =
                    corners.map(|[x, y]| cell.at + DVec3::new(x, y, 0.0) * (0.48 * spacing));
                let count = cell.iterations[pane as usize];
                // The two maps share a logarithmic scale.
                let shade = count
                    .map_or(0.0, |count| (count.max(1) as f32).ln() / (most.max(2) as f32).ln());
                let mark = canvas.mark(pane, "cell", Ink::Eta).index(i).level(Level::Floor);
                let shift = cell.at - cx.analysis.part(Side::B).centre();
                mark.fill(&square, 0.03 + 0.5 * shade * shade).grip_patch(
                    Handle::Translate(Side::B),
                    shift,
                    &square,
                );
                if let Some(block) = count.map(|count| numbers.plain(&count.to_string())) {
                    let place =
                        Align2::CENTER_CENTER.anchor_size(projection.project(cell.at), block.size);
                    canvas.mark(pane, "count", Ink::Text).index(i).text(place.min, block);
                }
            }
            for side in Side::BOTH {
                let mark = canvas.mark(pane, "outline", ink_of(side)).index(side as usize);
                mark.width(2.6).dashed(side == Side::B).silhouette(cx.analysis.solid(side).outer());
            }
        }
    }

    /// The finest cells that the count `most` fits in, on a map `width` wide: how many of the map's
    /// own cells each stands for, its side, and the type of its count.
    fn cells_for(&self, width: f32, most: usize) -> (i32, f32, Type) {
        let cells = |stride: i32| {
            let side = width / (2 * (self.reach / stride) + 1) as f32;
            (stride, side, Type::new((0.42 * side).clamp(10.0, 18.0).round(), Ink::Text))
        };
        let widest = "0".repeat(most.to_string().len());
        let fits =
            |(_, side, style): &(i32, f32, Type)| style.plain(&widest).size.max_elem() < side - 2.0;
        [1, 2, 3].map(cells).into_iter().find(fits).unwrap_or_else(|| cells(self.reach))
    }
}

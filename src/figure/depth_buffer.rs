//! What is in sight of surfaces that hide each other and themselves.
//!
//! The pane is divided into cells, and each keeps the nearest triangle at its middle. That decides
//! what is drawn, and what is drawn is still polygons: a triangle that is all in sight as it is, and
//! one that is partly hidden as strips. So the window and every export get the same picture.

use std::ops::Range;

use emath::{Pos2, Rect, pos2};
use glam::{DVec2, DVec3};

use super::{Polygons, Projection, clip};

/// A line is looked at about this often, in cells, and at most this many times between two vertices.
const LINE_STEP: f64 = 2.0;
const MAX_LINE_STEPS: f64 = 2000.0;
/// A triangle takes a cell only if it is nearer by this many cells, or faces in one plane would speckle.
const NEARER: f32 = 0.02;
const NOBODY: u32 = u32::MAX;

pub(super) type Path = Vec<DVec3>;

pub(super) struct DepthBuffer {
    projection: Projection,
    /// The side of a cell, in points.
    cell: f64,
    size: [usize; 2],
    /// For each cell, how near its triangle is, and that triangle's number.
    cells: Vec<(f32, u32)>,
    triangles: Vec<Triangle>,
}

struct Triangle {
    /// In cells: to the right, down, and towards the viewer. They are sorted from the top.
    vertices: [DVec3; 3],
    object: usize,
    opacity: f32,
    /// How many cells have their middle in it.
    covered: u32,
}

impl DepthBuffer {
    pub(super) fn new(projection: Projection, cell: f64) -> Self {
        let size = [0, 1]
            .map(|axis| (f64::from(projection.rect.size()[axis]) / cell).ceil().max(1.0) as usize);
        let cells = vec![(f32::NEG_INFINITY, NOBODY); size[0] * size[1]];
        Self { projection, cell, size, cells, triangles: Vec::new() }
    }

    /// Adds triangles of the object with this number, each as its `vertices` and its opacity.
    pub(super) fn add(
        &mut self,
        object: usize,
        vertices: impl Iterator<Item = DVec3>,
        triangles: impl Iterator<Item = ([usize; 3], f32)>,
    ) {
        let seen: Vec<DVec3> = vertices.map(|vertex| self.seen(vertex)).collect();
        for (indices, opacity) in triangles {
            let mut vertices = indices.map(|i| seen[i]);
            vertices.sort_unstable_by(|p, q| p.y.total_cmp(&q.y));
            let mut triangle = Triangle { vertices, object, opacity, covered: 0 };
            let ([a, b, c], number) = (vertices, self.triangles.len() as u32);
            let normal = (b - a).cross(c - a);
            let slope = -normal.truncate() / normal.z;
            for row in triangle.rows(self.size[1]) {
                let columns = triangle.columns(row, self.size[0]);
                triangle.covered += columns.len() as u32;
                let mut near = a.z
                    + slope.dot(DVec2::new(columns.start as f64, row as f64) + 0.5 - a.truncate());
                for cell in &mut self.cells[row * self.size[0]..][columns] {
                    if near as f32 > cell.0 + NEARER {
                        *cell = (near as f32, number);
                    }
                    near += slope.x;
                }
            }
            self.triangles.push(triangle);
        }
    }

    /// What is in sight of each of `count` objects.
    pub(super) fn visible(&self, count: usize) -> Vec<Polygons> {
        let mut won = vec![0; self.triangles.len()];
        self.cells
            .iter()
            .filter(|cell| cell.1 != NOBODY)
            .for_each(|cell| won[cell.1 as usize] += 1);
        let (mut objects, pane) = (vec![Polygons::default(); count], self.projection.rect);
        for ((triangle, won), number) in self.triangles.iter().zip(won).zip(0..) {
            let (polygons, ring) = (
                &mut objects[triangle.object],
                triangle.vertices.map(|it| self.on_screen(it.truncate())),
            );
            // A triangle that is between the middles of the cells is judged as a point.
            let centre = triangle.vertices.iter().sum::<DVec3>() / 3.0;
            if won == triangle.covered && (won > 0 || self.is_in_sight(centre)) {
                let vertices = ring.map(|it| pos2(it.x as f32, it.y as f32));
                match vertices.iter().all(|&vertex| pane.contains(vertex)) {
                    true => polygons.push(vertices, triangle.opacity),
                    false => polygons.push(clip::polygon(pane, ring.to_vec()), triangle.opacity),
                }
            } else if won > 0 {
                for strip in self.strips(triangle, number) {
                    polygons.push(clip::polygon(strip, ring.to_vec()), triangle.opacity);
                }
            }
        }
        objects
    }

    /// The stretches of these paths that are in sight, and those that are hidden.
    pub(super) fn split(&self, paths: impl IntoIterator<Item = Path>) -> [Vec<Path>; 2] {
        let mut sides: [Vec<Path>; 2] = Default::default();
        for path in paths {
            let mut last: Option<bool> = None;
            for ends in path.windows(2) {
                let [p, q] = [ends[0], ends[1]].map(|end| self.seen(end));
                let steps =
                    ((q - p).truncate().length() / LINE_STEP).ceil().clamp(1.0, MAX_LINE_STEPS);
                let hidden: Vec<bool> = (0..steps as u32)
                    .map(|n| !self.is_in_sight(p.lerp(q, (f64::from(n) + 0.5) / steps)))
                    .collect();
                let mut done = 0.0;
                for run in hidden.chunk_by(|s, t| s == t) {
                    let [from, to] =
                        [done, done + run.len() as f64].map(|n| ends[0].lerp(ends[1], n / steps));
                    let paths = &mut sides[usize::from(run[0])];
                    match paths.last_mut() {
                        Some(path) if last == Some(run[0]) => path.push(to),
                        _ => paths.push(vec![from, to]),
                    }
                    (last, done) = (Some(run[0]), done + run.len() as f64);
                }
            }
        }
        sides
    }

    /// The empty part of the pane that is within `radius` of these paths.
    pub(super) fn margin(&self, paths: &[Path], radius: f64, opacity: f32) -> Polygons {
        let ([width, height], radius) = (self.size, radius * self.projection.scale / self.cell);
        // Along each row, +1 where a disc begins and −1 where it ends.
        let mut changes = vec![0_i32; (width + 1) * height];
        for ends in paths.iter().flat_map(|path| path.windows(2)) {
            let [p, q] = [ends[0], ends[1]].map(|end| self.seen(end));
            let steps = ((q - p).truncate().length() / radius.sqrt().max(1.0))
                .ceil()
                .clamp(1.0, MAX_LINE_STEPS);
            for centre in (0..=steps as u32).map(|n| p.lerp(q, f64::from(n) / steps)) {
                for row in middles_between(centre.y - radius, centre.y + radius, height) {
                    let half =
                        (radius.powi(2) - (row as f64 + 0.5 - centre.y).powi(2)).max(0.0).sqrt();
                    let columns = middles_between(centre.x - half, centre.x + half, width);
                    changes[row * (width + 1) + columns.start] += 1;
                    changes[row * (width + 1) + columns.end] -= 1;
                }
            }
        }
        let mut polygons = Polygons::default();
        for (row, changes) in changes.chunks(width + 1).enumerate() {
            let mut discs = 0;
            let is_in_margin = |column: usize| {
                discs += changes[column];
                discs > 0 && self.cells[row * width + column].1 == NOBODY
            };
            for run in runs(0..width, is_in_margin) {
                let strip = self.rect(run, row..row + 1);
                polygons.push(
                    [
                        strip.left_top(),
                        strip.right_top(),
                        strip.right_bottom(),
                        strip.left_bottom(),
                    ],
                    opacity,
                );
            }
        }
        polygons
    }

    /// Rectangles in which a triangle is in sight. One that reaches an edge of the triangle goes on
    /// to the edge of the pane, so that the triangle keeps its own edge there.
    fn strips(&self, triangle: &Triangle, number: u32) -> Vec<Rect> {
        let ([width, height], rows) = (self.size, triangle.rows(self.size[1]));
        let mut strips: Vec<[Range<usize>; 2]> = Vec::new();
        let widened = |run: Range<usize>, within: &Range<usize>, whole: usize| {
            (if run.start == within.start { 0 } else { run.start })..(if run.end == within.end {
                whole
            } else {
                run.end
            })
        };
        for row in rows.clone() {
            let columns = triangle.columns(row, width);
            let down = widened(row..row + 1, &rows, height);
            let mut across =
                runs(columns.clone(), |column| self.cells[row * width + column].1 == number);
            // Where it is thinner than a cell, it goes on as in the row above.
            let was_whole = strips
                .last()
                .is_some_and(|[across, above]| across.len() == width && above.end == row);
            across.extend((columns.is_empty() && was_whole).then_some(columns.clone()));
            for across in across.into_iter().map(|run| widened(run, &columns, width)) {
                match strips.last_mut() {
                    Some([same, above]) if *same == across && above.end == row => {
                        above.end = down.end
                    }
                    _ => strips.push([across, down.clone()]),
                }
            }
        }
        strips.into_iter().map(|[across, down]| self.rect(across, down)).collect()
    }

    /// Whether nothing is in front of a point. On a slope or an outline, its own triangles are in
    /// front of it in some of the cells round it, but not in all.
    fn is_in_sight(&self, point: DVec3) -> bool {
        let near = |at: f64, size: usize| middles_between(at - 1.5, at + 1.5, size);
        let (columns, rows) = (near(point.x, self.size[0]), near(point.y, self.size[1]));
        let mut cells = rows.flat_map(|row| &self.cells[row * self.size[0]..][columns.clone()]);
        cells.any(|cell| f64::from(cell.0) <= point.z + 0.5)
    }

    fn seen(&self, point: DVec3) -> DVec3 {
        let (corner, projection) = (self.projection.rect.min, &self.projection);
        let in_pane = projection.exact(point) - DVec2::new(corner.x.into(), corner.y.into());
        in_pane.extend((point - projection.centre).dot(projection.out) * projection.scale)
            / self.cell
    }

    fn on_screen(&self, in_cells: DVec2) -> DVec2 {
        let corner = self.projection.rect.min;
        in_cells * self.cell + DVec2::new(corner.x.into(), corner.y.into())
    }

    fn rect(&self, columns: Range<usize>, rows: Range<usize>) -> Rect {
        let corner = |column: usize, row: usize| -> Pos2 {
            self.on_screen(DVec2::new(column as f64, row as f64)).as_vec2().to_array().into()
        };
        Rect::from_min_max(corner(columns.start, rows.start), corner(columns.end, rows.end))
    }
}

impl Triangle {
    fn rows(&self, height: usize) -> Range<usize> {
        middles_between(self.vertices[0].y, self.vertices[2].y, height)
    }

    /// Two triangles work out a shared edge in the same way, so each cell on it goes to just one.
    #[inline]
    fn columns(&self, row: usize, width: usize) -> Range<usize> {
        let ([top, middle, bottom], y) = (&self.vertices, row as f64 + 0.5);
        let x = |p: &DVec3, q: &DVec3| p.x + (q.x - p.x) * (y - p.y) / (q.y - p.y);
        let (long, short) =
            (x(top, bottom), if y < middle.y { x(top, middle) } else { x(middle, bottom) });
        middles_between(long.min(short), long.max(short), width)
    }
}

/// Those of `count` cells in a line whose middles are from `low` up to `high`.
#[inline]
fn middles_between(low: f64, high: f64, count: usize) -> Range<usize> {
    // A cast rounds down, and is much quicker than `ceil`.
    let first_from = |at: f64| count - ((count as f64 + 0.5 - at) as usize).min(count);
    first_from(low)..first_from(high).max(first_from(low))
}

/// The stretches of `range` that pass `test`, which is asked about each number in turn.
fn runs(range: Range<usize>, mut test: impl FnMut(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for n in range.filter(|&n| test(n)) {
        match runs.last_mut() {
            Some(run) if run.end == n => run.end += 1,
            _ => runs.push(n..n + 1),
        }
    }
    runs
}

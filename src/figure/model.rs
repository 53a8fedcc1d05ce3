//! Drawing a shape that is not convex: a region of the plane, a polygon or a surface.

use glam::DVec3;

use super::canvas::Mark;
use super::depth_buffer::{DepthBuffer, Path};
use super::silhouette::silhouette;
use super::solid::{chains, lines_in_front, shade};
use super::{Level, Polygons, Projection};
use crate::analysis::{Analysis, Facets, Look, Region, Solid};
use crate::geometry::Pose;
use crate::scene::Side;

/// Something in a pane that hides what is behind it.
#[derive(Clone, Copy)]
pub(super) enum Occluder<'a> {
    Surface(&'a Facets, Pose),
    Convex(&'a Solid),
}

/// What is in sight of some occluders.
pub(super) struct Sight {
    buffer: DepthBuffer,
    /// For each occluder, its shaded faces.
    pub(super) faces: Vec<Polygons>,
}

impl Sight {
    /// An occluder may be `None`, so that the others keep their numbers.
    pub(super) fn of(
        projection: Projection,
        to_file: bool,
        occluders: &[Option<Occluder<'_>>],
    ) -> Self {
        // A file is often enlarged.
        let mut buffer = DepthBuffer::new(projection, if to_file { 0.5 } else { 1.0 });
        let opacity = |normal: DVec3| {
            0.1 + 0.42 * shade(normal * normal.dot(projection.out).signum(), &projection)
        };
        for (object, occluder) in occluders.iter().enumerate() {
            match *occluder {
                Some(Occluder::Surface(facets, pose)) => {
                    let shaded = |(triangle, &normal): (&[u32; 3], &DVec3)| {
                        (triangle.map(|i| i as usize), opacity(pose.rotation * normal))
                    };
                    let vertices = facets.vertices.iter().map(|&vertex| pose.apply(vertex));
                    buffer.add(
                        object,
                        vertices,
                        facets.triangles.iter().zip(&facets.normals).map(shaded),
                    );
                }
                Some(Occluder::Convex(solid)) => {
                    let faces = solid
                        .hull
                        .faces
                        .iter()
                        .map(|face| (&face.vertices, solid.pose.rotation * face.normal));
                    let triangles = faces.filter(|face| face.1.dot(projection.out) > 0.0).flat_map(
                        |(ring, normal)| {
                            ring[1..]
                                .windows(2)
                                .map(move |side| ([ring[0], side[0], side[1]], opacity(normal)))
                        },
                    );
                    buffer.add(object, solid.vertices().into_iter(), triangles);
                }
                None => {}
            }
        }
        Self { faces: buffer.visible(occluders.len()), buffer }
    }
}

impl Mark<'_> {
    pub(crate) fn region(self, region: &Region, pose: &Pose, body: f32) -> Self {
        let outline = region.outline.iter().map(|path| moved(path, pose));
        self.tiles(region.tiles.iter().map(|tile| &tile[..]), pose, body).lines(outline)
    }

    /// Convex polygons that fill a shape between them.
    pub(super) fn tiles<'t>(
        self,
        tiles: impl Iterator<Item = &'t [DVec3]>,
        pose: &Pose,
        body: f32,
    ) -> Self {
        let (mut vertices, mut rings) = (Vec::new(), Vec::new());
        for tile in tiles {
            rings.push((vertices.len()..vertices.len() + tile.len(), body));
            vertices.extend(moved(tile, pose));
        }
        self.fills(&vertices, rings)
    }

    /// The lines of a surface that are in sight, and the margin that its radius adds round it.
    pub(super) fn surface_lines(
        self,
        sight: &Sight,
        facets: &Facets,
        pose: &Pose,
        radius: f64,
        width: f32,
    ) -> Self {
        let [contours, creases] = surface_lines(facets, pose, &self.projection);
        let mark = if radius > 0.0 {
            self.polygons(sight.buffer.margin(&contours, radius, 0.1))
        } else {
            self
        };
        let [[contours, _], [creases, _]] =
            [contours, creases].map(|paths| sight.buffer.split(paths));
        mark.width(0.5 * width).lines(creases).width(width).lines(contours)
    }

    /// The lines of a convex solid among surfaces. Where it is hidden, it shows faintly and its
    /// outline is dashed, so that a ball in a cup is not lost.
    pub(super) fn lines_among_surfaces(self, sight: &Sight, solid: &Solid, width: f32) -> Self {
        let mut ring = silhouette(solid, &self.projection);
        let [edges, _] = sight.buffer.split(lines_in_front(solid, &self.projection));
        let mark = self.within(|mark| mark.level(Level::Back).fill(&ring, 0.1));
        ring.extend(ring.first().copied());
        let [seen, hidden] = sight.buffer.split([ring]);
        let mark = mark.width(0.5 * width).lines(edges).width(width).lines(seen);
        mark.width(0.7 * width).within(|mark| mark.dashed(true).lines(hidden))
    }

    /// The outline of a whole body after a further `motion`, with nothing hidden, and a tint of
    /// the opacity `body` where that is simple.
    pub(crate) fn outline_of_body(
        mut self,
        analysis: &Analysis,
        side: Side,
        motion: &Pose,
        body: f32,
    ) -> Self {
        for (i, member) in analysis.bodies[side as usize].members.iter().enumerate() {
            let (pose, model) = (member.hull.pose.then(motion), analysis.model(side, i));
            self = match model
                .filter(|_| member.concave.is_some())
                .map(|model| (&model.look, &model.concave.points))
            {
                Some((Look::Polygon { rounded: Some(region), .. }, _)) => {
                    self.region(region, &pose, body)
                }
                Some((Look::Polygon { parts, .. }, ring)) => self
                    .tiles(parts.iter().map(Vec::as_slice), &pose, body)
                    .ring(&moved(ring, &pose)),
                Some((Look::Surface(facets), _)) => {
                    let [contours, _] = surface_lines(facets, &pose, &self.projection);
                    self.lines(contours)
                }
                None => {
                    let ring = silhouette(
                        &analysis.solids[side as usize][i].outer().then(motion),
                        &self.projection,
                    );
                    if body > 0.0 { self.fill(&ring, body) } else { self }.ring(&ring)
                }
            };
        }
        self
    }
}

pub(super) fn moved(points: &[DVec3], pose: &Pose) -> Path {
    points.iter().map(|&point| pose.apply(point)).collect()
}

/// A surface's contours and its creases, hidden or not.
fn surface_lines(facets: &Facets, pose: &Pose, projection: &Projection) -> [Vec<Path>; 2] {
    let path =
        |chain: Vec<usize>| chain.into_iter().map(|i| pose.apply(facets.vertices[i])).collect();
    facets
        .lines(pose.inverse_rotate(projection.out))
        .map(|edges| chains(edges).into_iter().map(path).collect())
}

//! The Voronoi regions of a simplex, with the one that holds the query point lit.

use glam::DVec3;

use crate::analysis::Solid;
use crate::figure::canvas::Canvas;
use crate::figure::picture::Level;
use crate::figure::{Pane, Projection, Rank};
use crate::geometry::{AffineHull, Hull, Subset, mean, unit, voronoi_region};
use crate::text::{Ink, tr};

/// `lit` is the subset of `y` whose hull has the point nearest to `query`.
pub(crate) fn draw(canvas: &mut Canvas, pane: Pane, y: &[DVec3], query: DVec3, lit: Subset) {
    let projection = canvas.projection(pane);
    let span = AffineHull::of(y, projection.length(1e-6));
    // Affinely dependent points have no regions of their own.
    if span.rank() + 1 < y.len() {
        return;
    }
    // The inside of a full simplex is its own region, and two tints over it would be mud.
    let ink = if lit.len() > canvas.dimension.m() { Ink::Simplex } else { Ink::V };
    let mark = canvas.mark(pane, "region", ink).index(lit.index());
    if !mark.is_flat() {
        let wedge = voronoi_region(y, lit, &towards(&projection, y, query, lit));
        if ink == Ink::V && wedge.rank == 3 {
            mark.level(Level::Back)
                .shaded(&Solid::of(wedge), 0.13, None)
                .explained("legend.region");
        }
        return;
    }
    let window = whole_pane(&projection, y, query);
    let mark = mark.level(Level::Floor).fill(&voronoi_region(y, lit, &window).vertices, 0.11);
    if ink == Ink::V {
        mark.explained("legend.region");
    }
    // Every border starts at a vertex, so the vertices' regions have them all.
    let mut borders: Vec<Vec<DVec3>> = Vec::new();
    for (i, &vertex) in y.iter().enumerate() {
        let cone = voronoi_region(y, Subset::single(i), &window);
        let edges = cone.edges.iter().map(|edge| edge.ends.map(|end| cone.vertices[end]));
        let through = |[p, q]: &[DVec3; 2]| {
            AffineHull::of(&[*p, *q], 0.0).offset(vertex).length() < projection.length(1e-3)
        };
        borders.extend(edges.filter(through).map(Vec::from));
    }
    canvas.mark(pane, "borders", Ink::V).opacity(0.6).width(1.2).dashed(true).lines(borders);
}

/// In the plane, writes in each region of a vertex or an edge whose it is. `names` are TeX.
pub(crate) fn name(canvas: &mut Canvas, pane: Pane, y: &[DVec3], names: &[String], lit: Subset) {
    let projection = canvas.projection(pane);
    if !canvas.is_flat() || AffineHull::of(y, projection.length(1e-6)).rank() + 1 < y.len() {
        return;
    }
    let room = projection.rect.shrink(14.0);
    let corners = [room.left_top(), room.right_top(), room.right_bottom(), room.left_bottom()];
    let window = Hull::of(&corners.map(|at| projection.unproject(at).with_z(0.0)));
    for subset in Subset::all(y.len()).filter(|subset| (1..=2).contains(&subset.len())) {
        let mut region = voronoi_region(y, subset, &window);
        // A lone segment's region lies on both sides of it. The name goes on the origin's side.
        if let (&[p, q], 2) = (y, subset.len()) {
            region = region.clipped(|x| (x - p).dot(p.reject_from(q - p)));
        }
        if region.rank == 2 {
            let name: String = subset.members().map(|i| &*names[i]).collect();
            let words = tr!(["region.vertex", "region.edge"][subset.len() - 1], name = name);
            let ink = if subset == lit { Ink::V } else { Ink::Muted };
            let mark = canvas.mark(pane, "region", ink).index(subset.index() + 16);
            mark.rank(Rank::Aside).label_size(14.0).words_on(mean(&region.vertices), &words);
        }
    }
}

/// The regions are endless, so in the plane they are cut to a box that holds the pane and the points.
fn whole_pane(projection: &Projection, y: &[DVec3], query: DVec3) -> Hull {
    let margin = projection.length(projection.rect.size().length());
    let (low, high) = (y.iter().chain([&query]))
        .fold((projection.centre, projection.centre), |(low, high), &p| (low.min(p), high.max(p)));
    let (low, high) = (low - margin, high + margin);
    let corners = [[low.x, low.y], [high.x, low.y], [high.x, high.y], [low.x, high.y]];
    Hull::of(&corners.map(|[x, y]| DVec3::new(x, y, 0.0)))
}

/// In space the lit region is cut to a wedge, which widens from its feature to just past `query`.
fn towards(projection: &Projection, y: &[DVec3], query: DVec3, lit: Subset) -> Hull {
    let feature: Vec<DVec3> = lit.members().map(|i| y[i]).collect();
    let offset = AffineHull::of(&feature, 0.0).offset(query);
    let Some(out) = unit(offset) else { return Hull::of(&feature) };
    let length = offset.length() + projection.length(22.0);
    let along =
        unit(feature[feature.len() - 1] - feature[0]).unwrap_or(out.any_orthonormal_vector());
    let half = (0.4 * length).min(projection.length(60.0));
    let far = [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]]
        .map(|[s, t]| out * length + (along * s + out.cross(along) * t) * half);
    let corners = feature.iter().flat_map(|&p| far.map(|far| p + far));
    Hull::of(&corners.chain(feature.iter().copied()).collect::<Vec<_>>())
}

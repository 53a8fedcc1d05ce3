use emath::{pos2, vec2};

use super::*;
use crate::analysis::{AnalysisCache, Pace};
use crate::lesson::examples;

/// A drawing with no marks of its own.
struct Shapes;

impl Drawing for Shapes {
    fn draw(&self, _: &mut Canvas, _: &FrameContext<'_>, _: &Interaction<'_>) {}
}

fn panes() -> [Rect; 2] {
    [0.0, 486.0].map(|left| Rect::from_min_size(pos2(left, 46.0), vec2(486.0, 500.0)))
}

#[test]
fn an_outline_from_supports_matches_the_outline_of_k() {
    for name in ["cube-tetrahedron", "ball-box", "capsule", "ellipses", "point-segment"] {
        let scene = examples::load(name).unwrap();
        let analysis = AnalysisCache::default().analyse(&scene);
        let projection = Projection::new(
            &fit(&Shapes, &analysis, Staging::default(), &scene.view.camera, panes()),
            panes(),
            Pane::K,
        );
        let rings = [
            silhouette::hull_silhouette(analysis.k().outer(), &projection),
            silhouette::difference_silhouette(analysis.stepped(), &projection),
            silhouette::silhouette(analysis.k().outer(), &projection),
        ];
        for eta in (0..50_u8).map(|i| emath::Vec2::angled(f32::from(i))) {
            let [p, q, r] = rings.each_ref().map(|ring| {
                ring.iter()
                    .map(|&w| projection.project(w).to_vec2().dot(eta))
                    .fold(f32::MIN, f32::max)
            });
            assert!((p - q).abs() < 1.0 && (p - r).abs() < 1.0, "{name}: {p} {q} {r}");
        }
    }
}

#[test]
fn a_draft_of_k_still_has_the_true_outline() {
    for name in ["ellipsoids", "cone-cylinder", "robot-arm"] {
        let scene = examples::load(name).unwrap();
        let analysis = AnalysisCache::default().analyse_at(Pace::Dragging, &scene, None);
        let camera = fit(&Shapes, &analysis, Staging::default(), &scene.view.camera, panes());
        let (projection, pair) = (Projection::new(&camera, panes(), Pane::K), analysis.stepped());
        let ring = silhouette::silhouette(analysis.k().outer(), &projection);
        for eta in (0..200_u8).map(|i| projection.lift(emath::Vec2::angled(i.into())).normalize()) {
            let drawn = ring.iter().map(|w| w.dot(eta)).fold(f64::MIN, f64::max);
            let missing = pair.support(eta, 0).w.dot(eta) + pair.radii() - drawn;
            assert!(missing.abs() <= projection.length(0.31), "{name}: {missing}");
        }
    }
}

/// sRGB to linear light.
fn linear(rgb: [u8; 3]) -> DVec3 {
    rgb.map(|x| f64::from(x) / 255.0)
        .map(|x| if x <= 0.04045 { x / 12.92 } else { ((x + 0.055) / 1.055).powf(2.4) })
        .into()
}

const ROLES: [Ink; 5] = [Ink::A, Ink::B, Ink::Simplex, Ink::Eta, Ink::V];

#[test]
fn every_colour_stands_out_from_its_paper() {
    for (dark, colour_blind) in [(false, false), (false, true), (true, false), (true, true)] {
        let light = |ink| {
            linear(Theme { dark, colour_blind, ..Theme::default() }.colour(ink))
                .dot(DVec3::new(0.2126, 0.7152, 0.0722))
                + 0.05
        };
        for ink in ROLES.into_iter().chain([Ink::K, Ink::Muted, Ink::Text]) {
            let ratio = light(ink) / light(Ink::Paper);
            assert!(ratio.max(1.0 / ratio) >= 3.0, "{ink:?} {dark} {colour_blind}");
        }
    }
}

/// Distances in Oklab, after the matrices of Machado, Oliveira and Fernandes (2009) for
/// protanopia, deuteranopia and tritanopia.
#[test]
fn the_colour_blind_palettes_stay_distinct() {
    let apply =
        |rows: [[f64; 3]; 3], v: DVec3| DVec3::from(rows.map(|row| DVec3::from(row).dot(v)));
    let visions = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    let oklab = |rgb: DVec3| {
        let cones = apply(
            [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]],
            rgb.clamp(DVec3::ZERO, DVec3::ONE),
        );
        apply(
            [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]],
            cones.powf(1.0 / 3.0),
        )
    };
    for (dark, vision) in
        [false, true].into_iter().flat_map(|dark| visions.map(|vision| (dark, vision)))
    {
        let seen = ROLES.map(|ink| {
            oklab(apply(
                vision,
                linear(Theme { dark, colour_blind: true, ..Theme::default() }.colour(ink)),
            ))
        });
        assert!(
            (0..5).all(|i| (0..i).all(|j| seen[i].distance(seen[j]) > 0.15)),
            "{dark} {vision:?}"
        );
    }
}

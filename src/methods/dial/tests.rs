use super::*;
use crate::figure::{Form, Pane, Placements, Projection, Staging};
use crate::lesson::examples;
use crate::methods::Run;
use crate::methods::tests::{example, panes, picture};
use crate::scene::Side;

#[test]
fn a_full_sweep_visits_every_vertex_of_k() {
    for name in examples::OPENING {
        let scene = example(name, "dial");
        let analysis = Run::of(&scene).analysis.clone();
        let dial = Sweep::of(&scene, analysis.stepped());
        let visited = |sweeps| {
            let traced = dial.traced(&analysis, sweeps);
            analysis
                .k()
                .core
                .vertices()
                .iter()
                .all(|w| traced.iter().any(|p| p.distance(*w) < 1e-9))
        };
        assert!(visited(SWEEPS) && !visited(SWEEPS / 2), "{name}");
    }
}

#[test]
fn the_number_line_of_the_dial_stays_clear_of_its_shape() {
    let mut scene = examples::load("pentagon-triangle").unwrap();
    scene.view.method = "dial";
    for turn in 0..12 {
        let eta = DVec3::new(f64::from(turn).cos(), f64::from(turn).sin(), 0.0);
        scene.view.settings.set(super::ETA, crate::scene::setting::Value::Point(eta));
        let run = Run::of(&scene);
        let projection = Projection::new(
            &run.fit(Staging::default(), &scene.view.camera, panes()),
            panes(),
            Pane::World,
        );
        let drawn = picture(&run, &scene, ON_A.first(), &mut Placements::default());
        let foot = drawn.items.iter().find_map(|item| match item.form {
            Form::Dot { at, .. } if item.id.role == "h" => Some(projection.unproject(at)),
            _ => None,
        });
        let (foot, a) = (foot.unwrap(), run.analysis.part(Side::A));
        assert!((foot - a.support(eta)).dot(eta).abs() < 1e-4, "{eta}");
        let beyond = |aside: DVec3| (foot - a.support(aside)).dot(aside) > 0.0;
        assert!(beyond(eta.cross(DVec3::Z)) || beyond(DVec3::Z.cross(eta)), "{eta}");
    }
}

use super::*;
use crate::figure::{Handle, Placements};
use crate::methods::Run;
use crate::methods::tests::{check_every_frame, example, picture};

#[test]
fn any_two_methods_are_drawn_whole() {
    for (name, method) in ["overlap", "overlap-3d"].into_iter().cycle().zip(comparable()) {
        let mut scene = example(name, "compare");
        scene
            .view
            .settings
            .set(super::COMPARED, crate::scene::setting::Value::Names([method.name(), "boolean"]));
        assert!(Run::of(&scene).refusal.is_none(), "{method:?}");
        assert_eq!(
            crate::methods::parse(&scene.to_toml()).unwrap().view.settings,
            scene.view.settings
        );
        check_every_frame(method.name(), scene);
    }
}

#[test]
fn gjk_makes_as_many_support_calls_as_its_trace_has() {
    let scene = example("pentagon-triangle", "compare");
    let compared = ComparedRun::new("gjk", &scene, &Run::of(&scene).analysis).unwrap();
    let supports: usize = compared.costs.iter().map(|cost| cost.supports).sum();
    assert_eq!(
        (compared.costs.len(), supports),
        (scene.distance().iterations, scene.distance().iterations + 1)
    );
}

#[test]
fn sat_wins_on_its_example_and_loses_as_the_vertices_grow() {
    let scene = example("sat-wins", "compare");
    let [gjk, sat] = ["gjk", "sat"]
        .map(|name| ComparedRun::new(name, &scene, &Run::of(&scene).analysis).unwrap());
    assert!(dot_products(&sat.costs) < dot_products(&gjk.costs));
    let [gjk, sat] = [gjk, sat].map(|it| growth::of(it.method, Dimension::Three, true));
    assert!(sat[3][1] > 50.0 * gjk[3][1]);
}

#[test]
fn a_cell_of_the_map_has_the_count_of_the_scene_that_it_leads_to() {
    let mut scene = example("pentagon-triangle", "compare");
    scene.view.settings.set(super::COMPARED, crate::scene::setting::Value::Names(["gjk", "sat"]));
    let map = picture(&Run::of(&scene), &scene, MAP.first(), &mut Placements::default());
    let texts = crate::methods::tests::texts(&map);
    for target in map.targets.iter().step_by(17).take(9) {
        assert_eq!(target.handle, Handle::Translate(crate::scene::Side::B));
        let cell = emath::Rect::from_points(&target.places());
        let shown = texts.iter().find(|text| cell.contains(text.1.center())).unwrap();
        let mut moved = scene.clone();
        moved.bodies[1].placement.position += target.anchor;
        moved.view.tolerance = Some(USUAL_TOLERANCE);
        let compared = ComparedRun::new("gjk", &moved, &Run::of(&moved).analysis).unwrap();
        assert_eq!(shown.0.trim(), compared.costs.len().to_string());
    }
}

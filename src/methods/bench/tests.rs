use super::*;
use crate::geometry::tests::v3;
use crate::lesson::examples;
use crate::methods::Run;
use crate::scene::setting::Value;

#[test]
fn the_bench_gives_signed_weights_and_at_most_m_plus_one_carriers() {
    let bench = |points: &str, query: &str| {
        let text = format!(
            "a.box = [1, 1]\nb.box = [1, 1]\nview.bench = {{ points = {points}, probe = {query} }}"
        );
        let scene = crate::methods::parse(&text).unwrap();
        Hulls::of(&scene, Run::of(&scene).analysis.stepped())
    };
    let outside = bench("[[0, 0], [4, 0], [0, 4]]", "[4, 4]");
    assert_eq!(
        (outside.affine.unwrap(), outside.nearest),
        (vec![-1.0, 1.0, 1.0], v3(2.0, 2.0, 0.0))
    );
    assert!(bench("[[0, 0], [1, 1], [3, 3]]", "[0, 1]").affine.is_none());
    let square = bench("[[0, 0], [4, 0], [4, 4], [0, 4]]", "[1, 2]");
    let sum: DVec3 = square.points.iter().zip(&square.convex).map(|(&y, &lambda)| y * lambda).sum();
    assert!(square.face_indices().len() == 3 && sum.distance(square.query) < 1e-12);
}

#[test]
fn the_bench_has_a_verdict_of_its_own() {
    let mut scene = examples::load("overlap").unwrap();
    scene.view.method = "bench";
    for (x, word, amount) in
        [(3.0, "Query point outside", "$|v| = 2$"), (0.5, "Query point inside", "$v = 0$")]
    {
        let points = vec![DVec3::ZERO, DVec3::X];
        scene.view.settings.set(super::POINTS, Value::Points(points));
        scene.view.settings.set(super::QUERY, Value::Point(DVec3::X * x));
        let run = Run::of(&scene);
        let said = run.at(Frame::START, scene.view.layers).verdict();
        assert_eq!((said.word, &*said.amount), (word, amount));
    }
}

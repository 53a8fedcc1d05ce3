use emath::{pos2, vec2};

use super::*;
use crate::analysis::{Analyst, Pace};
use crate::scene::{Mode, Scene, Step, examples};
use crate::text::Type;

fn panes() -> [Rect; 2] {
    [0.0, 486.0].map(|left| Rect::from_min_size(pos2(left, 46.0), vec2(486.0, 500.0)))
}

fn picture(
    analysis: &Analysis,
    scene: &Scene,
    frame: Frame,
    placements: &mut Placements,
) -> Picture {
    let camera = if scene.view.camera.fitted {
        fit(analysis, Staging::default(), &scene.view.camera, panes())
    } else {
        scene.view.camera
    };
    let viewport = Viewport { camera, panes: panes(), covered: &[], emphasis: 1.0 };
    Staging::default().compose(
        &Shot::of(analysis, frame, scene.view.layers),
        &viewport,
        &Touch::default(),
        placements,
    )
}

fn texts(picture: &Picture) -> Vec<(String, Rect, &Item)> {
    let texts = picture.items.iter().filter_map(|item| match &item.form {
        Form::Text { at, block } => {
            Some((block.to_string(), Rect::from_min_size(*at, block.size), item))
        }
        _ => None,
    });
    texts.collect()
}

/// Every point of a picture is a number, and its words are whole, inside their pane and apart.
pub(crate) fn check(picture: &Picture, context: &str) {
    for item in &picture.items {
        let sound = match &item.form {
            Form::Fill(polygons) => polygons.corners().iter().all(|p| p.is_finite()),
            Form::Stroke { paths, .. } => paths.iter().flatten().all(|p| p.is_finite()),
            Form::Arrow { ends, .. } => ends.iter().all(|p| p.is_finite()),
            Form::Dot { at, .. } => at.is_finite(),
            Form::Text { at, block } => {
                at.is_finite() && !block.faulty && !block.to_string().contains('?')
            }
        };
        assert!(sound, "{context}: {item:?}");
    }
    let texts = texts(picture);
    for (i, (text, rect, item)) in texts.iter().enumerate() {
        assert!(item.clip.contains_rect(*rect), "{context}: {text} leaves its pane");
        for (other, other_rect, _) in &texts[..i] {
            assert!(!rect.intersects(*other_rect), "{context}: {text} overlaps {other}");
        }
    }
}

/// Every example as it opens, and four of them in every mode.
pub(crate) fn every_scene() -> Vec<(String, Scene)> {
    let mut scenes: Vec<_> =
        examples::names().map(|name| (name.to_owned(), examples::load(name).unwrap())).collect();
    for name in ["pentagon-triangle", "cube-tetrahedron", "u-notch", "ball-box"] {
        for (mode_name, mode) in &Mode::NAMES[1..] {
            let mut scene = examples::load(name).unwrap();
            scene.view.mode = *mode;
            scenes.push((format!("{name} {mode_name}"), scene));
        }
    }
    scenes
}

#[test]
fn every_frame_of_every_example_is_drawn_whole() {
    for (name, mut scene) in every_scene() {
        let mut analyst = Analyst::default();
        for frame in analyst.analyse(&scene).timeline.frames.clone() {
            scene.view.frame = frame;
            let (analysis, context) = (analyst.analyse(&scene), format!("{name} {frame:?}"));
            let picture = picture(&analysis, &scene, frame, &mut Placements::default());
            check(&picture, &context);
            let caption = caption(&Shot::of(&analysis, frame, scene.view.layers));
            let style = Type::new(18.0, Ink::Text);
            assert!(
                !style.prose(&caption.prose).faulty
                    && !style.formula(&caption.formula).faulty
                    && !style.prose(&crate::text::breakable(&caption.formula)).faulty,
                "{context}"
            );
            // No label is dropped for want of room on the examples that open the app.
            if let (Frame::Gjk(k, Step::Test), true) = (frame, examples::OPENING.contains(&&*name))
            {
                let shown: Vec<_> = texts(&picture).into_iter().map(|text| text.0).collect();
                for wanted in [
                    &format!("v{k}"),
                    &format!("w{}", k + 1),
                    "sA(η)",
                    "sB(−η)",
                    "η",
                    "−η",
                    "O",
                    "A",
                    "B",
                    "K",
                ] {
                    assert!(
                        shown.iter().any(|text| text == wanted),
                        "{context}: no {wanted} in {shown:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_same_arrow_is_drawn_twice() {
    for name in examples::OPENING {
        let scene = examples::load(name).unwrap();
        let analysis = Analyst::default().analyse(&scene);
        let picture =
            picture(&analysis, &scene, Frame::Gjk(1, Step::Subtract), &mut Placements::default());
        let arrows = picture.items.iter().filter(|item| item.id.role == "twin").filter_map(
            |item| match item.form {
                Form::Arrow { ends, .. } => Some(ends[1] - ends[0]),
                _ => None,
            },
        );
        let arrows: Vec<_> = arrows.collect();
        assert!(
            arrows.len() == 2
                && (arrows[0] - arrows[1]).length() < 0.01
                && arrows[0].length() > 50.0
        );
    }
}

#[test]
fn captions_carry_the_live_numbers() {
    let scene = examples::load("pentagon-triangle").unwrap();
    let analysis = Analyst::default().analyse(&scene);
    let at = |frame| caption(&Shot::of(&analysis, frame, scene.view.layers));
    assert!(at(Frame::Gjk(2, Step::Test)).formula.ends_with("= 7.2 - 4.8 = 2.4 > 0"));
    assert!(at(Frame::Gjk(2, Step::Test)).prose.contains("at least $1.79$ apart"));
    assert!(at(Frame::Gjk(1, Step::Test)).prose.contains("keep the lower bound $0.25$"));
    assert!(at(Frame::Gjk(3, Step::Test)).formula.ends_with("= 4 - 4 = 0"));
}

#[test]
fn captions_stay_true_in_odd_scenes() {
    let said = |source: &str, view: &str, frame| {
        let text = format!("{source}\nview = {{ {view} }}");
        let scene = Scene::parse(&text).unwrap();
        caption(&Shot::of(&Analyst::default().analyse(&scene), frame, scene.view.layers)).prose
    };
    let posts = |x: f64| {
        format!(
            "a.parts = [{{ box = [1, 4], position = [-1, 0] }}, {{ box = [1, 4], position = [1, 0] }}]\nb.box = [{x}, 1]"
        )
    };
    let discs = "a = { points = [[0, 0]], radius = 2 }\nb = { points = [[3, 0]], radius = 2 }";
    let squares = "a.box = [2, 2]\nb = { box = [2, 2], position = [4, 1] }";
    for (prose, wanted) in [
        (said(&posts(0.5), "mode = 'yes_no'", Frame::Result), r"separates $\cA{A_{1}}$ from"),
        (said(&posts(0.5), "mode = 'yes_no'", Frame::Gjk(1, Step::Test)), "two parts are apart"),
        (said(&posts(0.5), "", Frame::Result), "v(K_{11})"),
        (said(&posts(1.6), "", Frame::DepthResult), "Other parts may still overlap"),
        (said(discs, "mode = 'yes_no'", Frame::Result), "Do they meet? Yes"),
        (said(discs, "mode = 'build'", Frame::Trial), "never leaves $K^r$"),
        (said("a.box = [2, 2, 0]\nb.box = [1, 1, 0]", "", Frame::DepthResult), "$K$ is flat"),
        (said(squares, "", Frame::Result), "parallel sides"),
    ] {
        assert!(prose.contains(wanted), "{prose}");
    }
}

#[test]
fn an_outline_from_supports_matches_the_outline_of_k() {
    for name in ["cube-tetrahedron", "ball-box", "capsule", "ellipses", "point-segment"] {
        let scene = examples::load(name).unwrap();
        let analysis = Analyst::default().analyse(&scene);
        let lens = Lens::new(
            &fit(&analysis, Staging::default(), &scene.view.camera, panes()),
            panes(),
            Pane::K,
        );
        let rings = [
            silhouette::hull_silhouette(analysis.k().outer(), &lens),
            silhouette::difference_silhouette(analysis.stepped(), &lens),
            silhouette::silhouette(analysis.k().outer(), &lens),
        ];
        for eta in (0..50_u8).map(|i| emath::Vec2::angled(f32::from(i))) {
            let [p, q, r] = rings.each_ref().map(|ring| {
                ring.iter().map(|&w| lens.project(w).to_vec2().dot(eta)).fold(f32::MIN, f32::max)
            });
            assert!((p - q).abs() < 1.0 && (p - r).abs() < 1.0, "{name}: {p} {q} {r}");
        }
    }
}

#[test]
fn a_draft_of_k_still_has_the_true_outline() {
    for name in ["ellipsoids", "cone-cylinder", "robot-arm"] {
        let scene = examples::load(name).unwrap();
        let analysis = Analyst::default().analyse_at(Pace::Dragging, &scene);
        let camera = fit(&analysis, Staging::default(), &scene.view.camera, panes());
        let (lens, pair) = (Lens::new(&camera, panes(), Pane::K), analysis.stepped());
        let ring = silhouette::silhouette(analysis.k().outer(), &lens);
        for eta in (0..200_u8).map(|i| lens.lift(emath::Vec2::angled(i.into())).normalize()) {
            let drawn = ring.iter().map(|w| w.dot(eta)).fold(f64::MIN, f64::max);
            let missing = pair.support(eta, 0).w.dot(eta) + pair.radii() - drawn;
            assert!(missing.abs() <= lens.length(0.31), "{name}: {missing}");
        }
    }
}

#[test]
fn labels_hold_still_while_a_shape_is_dragged() {
    let mut scene = examples::load("pentagon-triangle").unwrap();
    let (mut analyst, mut placements, frame) =
        (Analyst::default(), Placements::default(), Frame::Gjk(2, Step::Test));
    scene.view.camera = Camera {
        fitted: false,
        ..fit(&analyst.analyse(&scene), Staging::default(), &scene.view.camera, panes())
    };
    let mut places = Vec::new();
    // A hand that trembles by a pixel.
    for round in 0..12 {
        scene.bodies[1].parts[0].placement.position.x = 0.03 * f64::from(round % 2);
        let picture = picture(&analyst.analyse(&scene), &scene, frame, &mut placements);
        places.push(texts(&picture).into_iter().map(|text| text.1.center()).collect::<Vec<_>>());
    }
    for pair in places[1..].windows(2) {
        assert!(
            pair[0].len() == pair[1].len()
                && pair[0].iter().zip(&pair[1]).all(|(p, q)| p.distance(*q) < 4.0)
        );
    }
}

#[test]
fn an_animation_moves_v_and_ends_on_the_picture() {
    let scene = examples::load("pentagon-triangle").unwrap();
    let analysis = Analyst::default().analyse(&scene);
    let [old, new] = [Step::Extend, Step::Nearest].map(|step| {
        picture(&analysis, &scene, Frame::Gjk(0, step), &mut Placements::default()).items
    });
    let v = |items: &[Item]| {
        let dots = items.iter().filter(|item| item.id.role == "v" && item.id.pane == Pane::K);
        dots.into_iter()
            .find_map(|item| if let Form::Dot { at, .. } = item.form { Some(at) } else { None })
            .unwrap()
    };
    assert!(v(&tween(&old, &new, 0.5)).distance(v(&old).lerp(v(&new), 0.5)) < 0.01);
    assert_eq!(tween(&old, &new, 1.0), new);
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
            linear(Theme { dark, colour_blind }.colour(ink)).dot(DVec3::new(0.2126, 0.7152, 0.0722))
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
            oklab(apply(vision, linear(Theme { dark, colour_blind: true }.colour(ink))))
        });
        assert!(
            (0..5).all(|i| (0..i).all(|j| seen[i].distance(seen[j]) > 0.15)),
            "{dark} {vision:?}"
        );
    }
}

#[test]
fn the_bench_has_a_verdict_of_its_own() {
    let mut scene = examples::load("overlap").unwrap();
    scene.view.mode = Mode::Bench;
    for (x, word, amount) in [(3.0, "Probe outside", "$|v| = 2$"), (0.5, "Probe inside", "$v = 0$")]
    {
        let points = vec![DVec3::ZERO, DVec3::X];
        scene.view.bench = Some(crate::scene::BenchSetting { points, probe: DVec3::X * x });
        let analysis = Analyst::default().analyse(&scene);
        let said = headline(&Shot::of(&analysis, Frame::Start, scene.view.layers));
        assert_eq!((said.word, &*said.amount), (word, amount));
    }
}

#[test]
fn the_ruler_of_the_dial_stays_clear_of_its_shape() {
    let mut scene = examples::load("pentagon-triangle").unwrap();
    scene.view.mode = Mode::Dial;
    for turn in 0..12 {
        let eta = DVec3::new(f64::from(turn).cos(), f64::from(turn).sin(), 0.0);
        scene.view.eta = Some(eta);
        let analysis = Analyst::default().analyse(&scene);
        let lens = Lens::new(
            &fit(&analysis, Staging::default(), &scene.view.camera, panes()),
            panes(),
            Pane::World,
        );
        let ruler = picture(&analysis, &scene, Frame::DialA, &mut Placements::default());
        let foot = ruler.items.iter().find_map(|item| match item.form {
            Form::Dot { at, .. } if item.id.role == "h" => Some(lens.unproject(at)),
            _ => None,
        });
        let (foot, a) = (foot.unwrap(), analysis.part(Side::A));
        assert!((foot - a.support(eta)).dot(eta).abs() < 1e-4, "{eta}");
        let beyond = |aside: DVec3| (foot - a.support(aside)).dot(aside) > 0.0;
        assert!(beyond(eta.cross(DVec3::Z)) || beyond(DVec3::Z.cross(eta)), "{eta}");
    }
}

#[test]
fn the_test_leaves_out_two_terms_that_would_look_equal() {
    let mut scene = examples::load("ellipsoids").unwrap();
    scene.view.tolerance = Some(1e-12);
    let analysis = Analyst::default().analyse(&scene);
    let at = |k| caption(&Shot::of(&analysis, Frame::Gjk(k, Step::Test), scene.view.layers));
    let steps = |k| at(k).formula.matches(" = ").count();
    assert_eq!([steps(0), steps(13)], [4, 3], "{}", at(13).formula);
    assert!(at(13).prose.contains("2.1483487"), "{}", at(13).prose);
}

#[test]
fn the_test_gives_one_tolerance_in_its_words_and_in_its_formula() {
    let mut scene = examples::load("ellipsoids").unwrap();
    for halvings in 0..24 {
        scene.view.tolerance = Some(0.1 / 2_f64.powi(halvings));
        let analysis = Analyst::default().analyse(&scene);
        let last = Frame::Gjk(analysis.run.iterations.len() - 1, Step::Test);
        let said = caption(&Shot::of(&analysis, last, scene.view.layers));
        let (_, allowed) = said.formula.split_once(r"\le ").unwrap();
        assert!(said.prose.contains(&format!("${allowed}$")), "{}: {allowed}", said.prose);
    }
}

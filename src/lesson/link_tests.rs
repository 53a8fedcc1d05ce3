//! What is written must read back, in this release and in every later one.

use fastrand::Rng;
use glam::DVec3;

use super::link::{Link, LinkFault, MAX_LENGTH};
use crate::geometry::Dimension;
use crate::geometry::Shape;
use crate::gjk::Solver;
use crate::methods::view_names;
use crate::scene::setting::{Kind, Value};
use crate::scene::*;

/// Never edit these two: they stand for the files and links that people already have.
const FILE: &str = include_str!("../../tests/fixtures/format-1.toml");
const LINK: &str = include_str!("../../tests/fixtures/link-1.txt");

struct Dice(Rng, Dimension);

impl Dice {
    fn number(&mut self) -> f64 {
        match self.0.u8(..4) {
            0 => f64::from(self.0.i8(..)),
            1 => f64::from(self.0.i16(..)) / 100.0,
            _ => (self.0.f64() - 0.5) * 10f64.powi(self.0.i32(-20..=12)),
        }
    }

    fn point(&mut self) -> DVec3 {
        let z = if self.1 == Dimension::Three { self.number() } else { 0.0 };
        DVec3::new(self.number(), self.number(), z)
    }

    fn some<T>(&mut self, most: usize, each: fn(&mut Self) -> T) -> Vec<T> {
        (0..self.0.usize(1..=most)).map(|_| each(self)).collect()
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.0.bool().then(|| make(self))
    }

    fn pick<T: Copy>(&mut self, names: &[(&str, T)]) -> T {
        names[self.0.usize(..names.len())].1
    }

    fn placement(&mut self) -> Placement {
        let turn = |dice: &mut Self| match dice.1 {
            Dimension::Two => DVec3::new(0.0, 0.0, dice.number() + 0.5),
            Dimension::Three => dice.point(),
        };
        let position = self.maybe(Self::point).unwrap_or_default();
        Placement { position, degrees: self.maybe(turn).unwrap_or_default() }
    }

    fn part(&mut self) -> Part {
        let (radius, height) = (self.number().abs(), self.number().abs());
        let shape = match self.0.u8(..[3, 5][self.1 as usize]) {
            0 => Shape::points(self.some(12, Self::point)),
            1 => Shape::Box(self.point().abs()),
            2 => Shape::Ellipsoid(self.point().abs()),
            3 => Shape::Cylinder { radius, height },
            _ => Shape::Cone { radius, height },
        };
        let radius = self.maybe(Self::number).unwrap_or_default().abs();
        Part { placement: self.placement(), ..Part::new(shape, radius) }
    }

    fn view(&mut self) -> View {
        let mut view = View::new(self.1);
        let names = view_names();
        let step = names.steps[self.0.usize(..names.steps.len())];
        view.frame = step.at(if step.repeats() { self.0.usize(..500) } else { 0 });
        view.method = self.pick(&names.methods);
        view.solver = self.pick(&Solver::NAMES);
        view.tolerance = self.maybe(|dice| 1e-12 + dice.0.f64() / 20.0);
        view.pair = self.maybe(|dice| [dice.0.usize(..MAX_PARTS), dice.0.usize(..3)]);
        view.layers.set(self.pick(&Layer::NAMES), self.0.bool());
        for key in &names.settings {
            let value = self.maybe(|dice| match key.kind {
                Kind::Direction | Kind::Point | Kind::Vector => Value::Point(dice.point()),
                Kind::Points { most } => Value::Points(dice.some(most, Self::point)),
                Kind::Number { least, most } => {
                    Value::Number(least + dice.0.f64() * (most - least))
                }
                Kind::Switch => Value::Switch(dice.0.bool()),
                Kind::Index => Value::Number(dice.0.u8(..40).into()),
                Kind::Text => Value::Text("gjk a 'x'\n\"".into()),
                Kind::Name(known) => Value::Text(dice.0.choice(known()).unwrap().into()),
                Kind::TwoMethods => Value::Names([(); 2].map(|()| dice.pick(&names.methods))),
            });
            value.into_iter().for_each(|value| view.settings.set(key, value));
        }
        if self.1 == Dimension::Three {
            (view.camera.yaw, view.camera.pitch) = (self.number(), self.number() % 90.0);
        }
        if self.0.bool() {
            let (centres, span) =
                ([self.point() * 1e3, self.point()], self.number().abs() * 1e3 + 1e-39);
            view.camera = Camera { centres, span, fitted: false, ..view.camera };
        }
        view
    }

    fn scene(&mut self) -> Scene {
        let letter = |dice: &mut Self| {
            dice.0
                .choice("a '\"\\\n\r\t\0\u{7f}#`闵\u{feff}😀".chars().collect::<Vec<_>>())
                .unwrap()
        };
        let side = if self.0.bool() { Side::A } else { Side::B };
        Scene {
            title: self.some(12, letter).into_iter().collect(),
            dimension: self.1,
            bodies: [(); 2]
                .map(|()| Body { parts: self.some(3, Self::part), placement: self.placement() }),
            start_direction: self.maybe(Self::point),
            motion: self.maybe(|dice| Motion { side, path: dice.some(4, Self::placement) }),
            view: self.view(),
        }
    }
}

fn link_to(scene: &Scene) -> Result<String, LinkFault> {
    Link::Scene(Box::new(scene.clone())).write()
}

#[test]
fn any_scene_reopens_the_same_from_a_file_and_from_a_link() {
    for seed in 0..1000 {
        let dimension = [Dimension::Two, Dimension::Three][seed % 2];
        let scene = Dice(Rng::with_seed(seed as u64), dimension).scene();
        let text = scene.to_toml();
        let again = crate::methods::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((&again, again.to_toml()), (&scene, text), "seed {seed}");
        assert_eq!(Link::read(&link_to(&scene).unwrap()), Ok(Link::Scene(Box::new(scene))));
    }
}

#[test]
fn awkward_numbers_keep_every_bit() {
    for x in [-0.0, 0.1 + 0.2, 5e-324, f64::MIN_POSITIVE, 1e12, -999_999_999_999.999_9, 1e-5] {
        let scene =
            crate::methods::parse(&format!("a.points = [[{x:?}, 1]]\nb.box = [1, 1]")).unwrap();
        let again = crate::methods::parse(&scene.to_toml()).unwrap();
        assert_eq!(again.bodies[0].parts[0].shape.given_points()[0].x.to_bits(), x.to_bits());
    }
}

#[test]
fn a_format_1_file_opens_and_is_written_as_it_was() {
    let scene = crate::methods::parse(FILE).unwrap();
    assert!((scene.distance().distance - 4.75).abs() < 1e-12);
    assert_eq!((scene.view.frame, scene.view.pair), (StepName("support N").at(1), Some([1, 0])));
    // `mode` is the older spelling of `method`.
    assert_eq!(scene.to_toml(), FILE.replace("\r\n", "\n").replace("mode = ", "method = "));
}

#[test]
fn version_1_links_open() {
    assert_eq!(Link::read(LINK), Ok(Link::Scene(Box::new(crate::methods::parse(FILE).unwrap()))));
    assert_eq!(Link::read("#v1/lesson/support/3"), Ok(Link::Lesson("support".into(), "3".into())));
}

#[test]
fn a_cut_or_altered_link_is_refused() {
    let link = LINK.trim();
    let start = link.find("#v1/").unwrap() + 4;
    for at in start..link.len() {
        assert_eq!(Link::read(&link[..at]), Err(LinkFault::Damaged), "cut at {at}");
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        let altered = Link::read(&[&link[..at], other, &link[at + 1..]].concat());
        // A few bits of a zlib stream are padding.
        assert!(altered.is_err() || altered == Link::read(link), "altered at {at}");
    }
    assert_eq!(Link::read("#v2/anything"), Err(LinkFault::Newer));
    assert_eq!(Link::read("#v1/lesson/support/0"), Err(LinkFault::Damaged));
    assert_eq!(Link::read(&"x".repeat(MAX_LENGTH + 1)), Err(LinkFault::TooLarge));
}

#[test]
fn a_link_holds_points_for_a_mesh_and_only_so_many() {
    let mut scene = crate::methods::parse(FILE).unwrap();
    let plain = link_to(&scene);
    scene.bodies[1].parts[0].mesh = Some("private/model.stl".into());
    assert_eq!(link_to(&scene), plain);
    let mut dice = Dice(Rng::with_seed(1), Dimension::Three);
    scene.bodies[1].parts[0].shape = Shape::points((0..2000).map(|_| dice.point()).collect());
    assert_eq!(link_to(&scene), Err(LinkFault::TooLarge));
}

#[test]
fn what_would_not_open_again_is_not_written() {
    let mut scene = crate::methods::parse(FILE).unwrap();
    scene.bodies[0].placement.position.x = 2.0 * MAX_NUMBER;
    assert!(scene.to_checked_toml(view_names()).is_err());
}

#[test]
fn a_wrong_view_is_refused_at_its_line() {
    for line in [
        "frame = 'support'",
        "frame = 'result 1'",
        "frame = 'time -1'",
        "pair = { a = 0.5, b = 0 }",
        "camera = { world = [0, 0], k = [0, 0], span = 0 }",
        "camera = { world = [0, 0], k = [0, inf], span = 1 }",
        "trial = { a = [1, 2, 3] }",
    ] {
        let error = crate::methods::parse(&format!("a.box = [1, 1]\nb.box = [1, 1]\nview.{line}"));
        assert_eq!(error.unwrap_err().line(), Some(3), "{line}");
    }
}

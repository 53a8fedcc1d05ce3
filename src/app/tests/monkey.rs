//! Thousands of random gestures. None may panic, hang, or bring a NaN into the scene or the picture.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
use fastrand::Rng;

use super::Driver;
use crate::app::model::{Command, Edit, Preset, Tab};
use crate::geometry::{DVec3, Shape};
use crate::gjk::Solver;
use crate::lesson::examples;
use crate::methods::{self, METHODS};
use crate::scene::{Layer, Scene, Side};

const KEYS: [Key; 11] = [
    Key::ArrowRight,
    Key::ArrowRight,
    Key::PageDown,
    Key::ArrowLeft,
    Key::ArrowDown,
    Key::Enter,
    Key::End,
    Key::Home,
    Key::Delete,
    Key::Escape,
    Key::Space,
];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// A handle more often than not; otherwise anywhere below the menus.
fn place(d: &Driver, rng: &mut Rng) -> Pos2 {
    let target = rng.choice(&d.app.stage.picture.targets).filter(|_| rng.u8(..4) > 0);
    target
        .and_then(|target| rng.choice(target.places()))
        .unwrap_or(pos2(rng.f32() * 1280.0, 50.0 + rng.f32() * 670.0))
}

fn command(d: &Driver, rng: &mut Rng) -> Command {
    let (side, preset) =
        (pick(rng, &Side::BOTH), pick(rng, Preset::offered(d.model().dimension())).0);
    match rng.u8(..12) {
        0 => Command::Example(pick(rng, &examples::names().collect::<Vec<_>>())),
        1 | 2 => Command::Replace(side, preset),
        3 if d.scene().body(side).parts.len() < 3 => Command::AddPart(side, preset),
        4 => Command::RemovePart(side, rng.usize(..3)),
        5 | 6 => Command::Method(pick(rng, METHODS)),
        7 => Command::Method(methods::DEFAULT),
        8 => Edit::Solver(pick(rng, &Solver::NAMES).1).into(),
        9 => Command::ToggleLayer(pick(rng, &Layer::NAMES).1),
        10 => Command::Tab(pick(rng, &[Tab::Steps, Tab::Steps, Tab::Shapes])),
        _ => Edit::Pair(Some([rng.usize(..3), rng.usize(..3)])).into(),
    }
}

/// What typing in the inspector can do: identical shapes, and shapes collapsed or blown up.
fn degenerate(scene: &mut Scene, rng: &mut Rng) {
    let (everywhere, side) = (scene.dimension.axes().iter().sum::<DVec3>(), rng.usize(..2));
    let bodies = &mut scene.bodies;
    let size = pick(rng, &[0.0, 0.0, 1e-300, 1e-9, 1e12]);
    let part = &mut bodies[side].parts[0];
    match rng.u8(..6) {
        0 => part.shape = Shape::points(vec![DVec3::ZERO; 3]),
        1 => part.shape = Shape::Box(everywhere * size),
        2 => part.shape = Shape::Ellipsoid(everywhere.with_x(size)),
        3 => part.placement.position = everywhere * size,
        _ => bodies[1 - side] = bodies[side].clone(),
    }
}

fn act(d: &mut Driver, rng: &mut Rng) {
    match rng.u8(..20) {
        0..=6 => {
            let (from, button) = (
                place(d, rng),
                if rng.u8(..8) == 0 { PointerButton::Secondary } else { PointerButton::Primary },
            );
            let to = if rng.bool() {
                place(d, rng)
            } else {
                from + vec2(rng.f32() - 0.5, rng.f32() - 0.5) * pick(rng, &[0.0, 80.0, 5000.0])
            };
            d.modifiers = pick(
                rng,
                &[
                    Modifiers::NONE,
                    Modifiers::NONE,
                    Modifiers::NONE,
                    Modifiers::ALT,
                    Modifiers::SHIFT,
                ],
            );
            let press = |pos, pressed| Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            };
            d.frame(
                0.1,
                vec![Event::PointerMoved(from), press(from, true), Event::PointerMoved(to)],
            );
            if rng.u8(..5) == 0 {
                d.press_with(Modifiers::COMMAND, pick(rng, &[Key::Z, Key::End, Key::Delete]));
            }
            d.frame(0.1, vec![press(to, false)]);
            d.modifiers = Modifiers::NONE;
        }
        7..=11 => d.press_with(
            pick(rng, &[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT]),
            pick(rng, &KEYS),
        ),
        12 => d.press_with(Modifiers::COMMAND, pick(rng, &[Key::Z, Key::Z, Key::Y])),
        13 => d.type_text(pick(rng, &["2", "3", "f", "f", "a", "x", "g", "q", "+", "-"])),
        14 => {
            let (at, delta) = (place(d, rng), vec2(0.0, (rng.f32() - 0.5) * 900.0));
            d.frame(
                0.1,
                vec![
                    Event::PointerMoved(at),
                    Event::MouseWheel {
                        unit: MouseWheelUnit::Point,
                        delta,
                        modifiers: Modifiers::NONE,
                    },
                ],
            );
        }
        15 => {
            d.edit(|scene| degenerate(scene, rng));
            d.frame(0.1, Vec::new());
        }
        _ => {
            let command = command(d, rng);
            d.app.apply(command);
            d.frame(0.1, Vec::new());
        }
    }
}

fn run(seed: u64) {
    let (mut d, mut rng) = (Driver::new(), Rng::with_seed(seed));
    for round in 0..1500 {
        act(&mut d, &mut rng);
        let (context, analysis) = (format!("seed {seed}, round {round}"), d.model().analysis());
        crate::methods::tests::check(&d.app.stage.picture, &context);
        let caption = d.model().shown(&d.model().run()).caption();
        assert!(!caption.formula.contains('?'), "{context}: {}", caption.formula);
        let everything = format!("{:?} {:?}", d.scene(), analysis.answer);
        assert!(
            !everything.contains("NaN") && !everything.contains("inf"),
            "{context}: {everything}"
        );
    }
}

#[test]
fn random_gestures_1() {
    run(1);
}

#[test]
fn random_gestures_2() {
    run(2);
}

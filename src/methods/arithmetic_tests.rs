//! A student who redoes a caption's arithmetic, from the numbers as they are written, gets the
//! result that is written. Where rounding prevents that, the caption has ≈ and not =.

use glam::DVec3;

use super::Run;
use super::tests::every_scene;
use crate::scene::Scene;

/// A number is the first coordinate of a `DVec3`.
#[derive(Clone, Copy)]
struct Value {
    coordinates: DVec3,
    is_vector: bool,
}

fn number(x: f64) -> Value {
    Value { coordinates: DVec3::X * x, is_vector: false }
}

/// Works out TeX that has only numbers in it. Anything else gives `None`.
struct Calculator<'a>(&'a str);

impl Calculator<'_> {
    fn value_of(tex: &str) -> Option<Value> {
        let mut calculator = Calculator(tex.trim().trim_end_matches(','));
        calculator.sum().filter(|_| calculator.0.trim().is_empty())
    }

    fn take(&mut self, token: &str) -> bool {
        self.0.trim_start().strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn sum(&mut self) -> Option<Value> {
        let mut sum = self.product()?;
        loop {
            if self.take("+") {
                sum.coordinates += self.product()?.coordinates;
            } else if self.take("-") {
                sum.coordinates -= self.product()?.coordinates;
            } else {
                return Some(sum);
            }
        }
    }

    fn product(&mut self) -> Option<Value> {
        let first = self.factor()?;
        Some(if self.take(r"\cdot") {
            number(first.coordinates.dot(self.factor()?.coordinates))
        } else if self.take(r"\times") {
            Value { coordinates: first.coordinates.cross(self.factor()?.coordinates), ..first }
        } else if self.take("/") {
            number(first.coordinates.x / self.factor()?.coordinates.x)
        } else {
            first
        })
    }

    fn factor(&mut self) -> Option<Value> {
        if self.take("-") {
            return self.factor().map(|it| Value { coordinates: -it.coordinates, ..it });
        }
        if self.take("|") {
            return Some(number(self.sum()?.coordinates.length())).filter(|_| self.take("|"));
        }
        if self.take("(") {
            let mut value = self.sum()?;
            for i in 1..3 {
                if self.take(",") {
                    (value.coordinates[i], value.is_vector) = (self.sum()?.coordinates.x, true);
                }
            }
            self.take(")").then_some(())?;
            return Some(if self.take("^+") {
                number(value.coordinates.x.max(0.0))
            } else {
                value
            });
        }
        let text = self.0.trim_start();
        let end = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
        self.0 = &text[end..];
        text[..end].parse().ok().map(number)
    }
}

/// Each = of `markup` that has only numbers on both sides, and whether it holds to two decimals.
fn equations(markup: &str) -> Vec<(String, bool)> {
    let breaks = [r"\quad", r"\approx", r"\le", r"\ge", ">", "<"];
    let markup = breaks.iter().fold(markup.to_owned(), |text, it| text.replace(it, "$"));
    let mut found = Vec::new();
    for chain in markup.split('$') {
        for sides in chain.split('=').collect::<Vec<_>>().windows(2) {
            if let [Some(left), Some(right)] = [sides[0], sides[1]].map(Calculator::value_of) {
                let holds = |i: usize| {
                    let [x, y] = [left.coordinates[i], right.coordinates[i]];
                    // From a thousand on there is one decimal.
                    (x - y).abs() <= 1e-9 + if y.abs() < 1e3 { 0.005 } else { 0.05 }
                };
                let is_right = left.is_vector == right.is_vector && (0..3).all(holds);
                found.push((sides.join("="), is_right));
            }
        }
    }
    found
}

#[test]
fn the_calculator_tells_right_from_wrong() {
    let verdicts = |markup| equations(markup).into_iter().map(|it| it.1).collect::<Vec<_>>();
    assert_eq!(verdicts(r"g = 2.17 - 2.16 = 0.01 > 0, \quad 2.17 - 2.16 = 0.02"), [true, false]);
    assert_eq!(
        verdicts(r"(1, 2) \cdot (-3, 4) = 5, \quad |(4, 6) - (1, 2)| = 5.01"),
        [true, false]
    );
    assert_eq!(verdicts(r"(1, 0, 0) \times (0, 1, 0) = (0, 0, 1)"), [true]);
    assert_eq!(verdicts(r"so $(1 - 2 - 3)^+ = 0$ and $1/3 \approx 0.4$"), [true]);
}

/// The same scene with numbers that two decimals do not hold.
fn untidy(mut scene: Scene, random: &mut fastrand::Rng) -> Scene {
    let [x, y] = [(); 2].map(|()| random.f64() - 0.5);
    for body in &mut scene.bodies {
        body.placement.position += DVec3::new(x, y, 0.0) * random.f64();
        for part in body.parts.iter_mut().filter(|part| part.radius > 0.0) {
            part.radius *= 1.0 + 0.1 * random.f64();
        }
    }
    scene
}

#[test]
fn the_arithmetic_of_every_caption_holds_as_it_is_written() {
    let (mut random, mut count, mut wrong) = (fastrand::Rng::with_seed(1988), 0, Vec::new());
    for (name, scene) in every_scene() {
        let moved: Vec<_> = (0..3).map(|_| untidy(scene.clone(), &mut random)).collect();
        for scene in moved.into_iter().chain([scene]) {
            let run = Run::of(&scene);
            for frame in run.timeline.sampled() {
                let caption = run.at(frame, scene.view.layers).caption();
                for (equation, holds) in
                    [caption.prose, caption.formula].iter().flat_map(|it| equations(it))
                {
                    count += 1;
                    wrong.extend((!holds).then(|| format!("{name}, {frame}: {equation}")));
                }
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
    assert!(count > 1000, "only {count} equations were found");
}

//! The simplex of each frame, and what the tests have shown by then of where the origin is.

use super::algorithm::{Recording, Stop};
use super::cases::{Case, Question};
use super::notation;
use super::steps::Place;
use crate::figure::{Finding, Focus};
use crate::gjk::{Vertex, regions};
use crate::scene::Frame;

pub(super) fn of(run: &Recording, frame: Frame) -> Focus {
    let place = run.place(frame);
    let simplex = run.simplex_at(place);
    let lettered =
        |case: &Case, points: &[Vertex]| Focus::named(points, |it| notation::letter_of(case, it));
    // The method finds the nearest part but not the nearest point, so that point has no name.
    let solved = |focus: Focus| {
        let nearest = regions::nearest(&focus.positions());
        focus.solved(nearest, None)
    };
    match place {
        Place::Direction(_) if run.has_no_direction(frame.number) => {
            Focus::of(&simplex).finding(Finding::Contained)
        }
        Place::Result if matches!(run.stop, Stop::OriginEnclosed | Stop::OriginOnSimplex) => {
            Focus::of(&simplex).finding(Finding::Contained)
        }
        Place::Start | Place::Direction(None) | Place::Support(_) | Place::Result => {
            solved(Focus::of(&simplex))
        }
        Place::Subtract(now) | Place::Test(now) => {
            solved(Focus::of(&simplex)).with_candidate(now.found)
        }
        Place::Extend(case) => lettered(case, &simplex),
        Place::Sign(case, i) => {
            let test = case.tests[i];
            let feature = match test.question {
                Question::Nearer(kept, _) => case.indices_of(kept),
                question => question.subject(),
            };
            let [name, _] = test.question.factors();
            lettered(case, &simplex).finding(Finding::Side { feature, normal: test.left, name })
        }
        Place::Reduce(case, _) | Place::Cross(case, _)
            if run.has_no_direction(frame.number + 1) =>
        {
            lettered(case, &simplex).finding(Finding::Contained)
        }
        // With the points that leave, so that the choice can be checked.
        Place::Reduce(case, _) => solved(lettered(case, &case.points)),
        Place::Cross(case, _) | Place::Direction(Some((case, _))) => {
            solved(lettered(case, &simplex))
        }
    }
}

//! The recorded search of the two trees.

use super::{BOUND, ROUND};
use crate::geometry::{Aabb, Node};
use crate::gjk::{Bodies, BoxPair, Closest, Decision, nearest};
use crate::methods::RESULT;
use crate::scene::Frame;

/// A table has this many of the first rounds. Two large models can take a million.
const RECORDED: usize = 1000;
/// The timeline has this many of the first rounds, then at most this many of the later ones that
/// find a better pair, and then the last.
const SHOWN: [usize; 2] = [16, 6];

/// One pair of boxes, and what became of it.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub(super) number: usize,
    pub(super) nodes: [Node; 2],
    pub(super) boxes: [Aabb; 2],
    pub(super) bound: f64,
    pub(super) decision: Decision,
    pub(super) before: Count,
    pub(super) after: Count,
}

/// How far the search has come.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub(super) best: Closest,
    /// The pairs of parts that are known to need no GJK.
    pub(super) ruled_out: u64,
}

pub(super) struct Recording {
    pub(super) pairs: u64,
    pub(super) first_rounds: Vec<Round>,
    later_rounds: Vec<Round>,
    pub(super) round_count: usize,
    pub(super) best: Closest,
}

impl Count {
    const START: Self = Self { best: Closest::NONE, ruled_out: 0 };
}

impl Recording {
    pub(super) fn of(bodies: Bodies<'_>) -> Self {
        let (pairs, mut first_rounds, mut later_rounds) =
            (bodies.pair_count(), Vec::new(), Vec::new());
        let (mut count, mut number, mut last) = (Count::START, 0, None);
        let under = |pair: &BoxPair| {
            bodies.a.count_under(pair.nodes[0]) as u64 * bodies.b.count_under(pair.nodes[1]) as u64
        };
        let best = nearest(bodies, |&BoxPair { nodes, bound, .. }, decision, &best| {
            let ruled_out = match decision {
                Decision::Discard => pairs - best.gjk_runs,
                Decision::Split(halves) => {
                    count.ruled_out
                        + halves
                            .iter()
                            .filter(|it| it.bound >= best.distance)
                            .map(under)
                            .sum::<u64>()
                }
                Decision::Gjk(_) => count.ruled_out,
            };
            let after = Count { best, ruled_out };
            let round = Round {
                number,
                nodes,
                boxes: bodies.boxes(nodes),
                bound,
                decision,
                before: count,
                after,
            };
            first_rounds.extend((number < RECORDED).then_some(round));
            last = Some(round).filter(|_| number >= SHOWN[0]);
            later_rounds.extend(last.take_if(|_| best.distance < count.best.distance));
            (count, number) = (after, number + 1);
        });
        // The first run of GJK stays, and so does the one that finds the answer.
        if later_rounds.len() > SHOWN[1] {
            later_rounds.drain(1..=later_rounds.len() - SHOWN[1]);
        }
        later_rounds.extend(last);
        Self { pairs, first_rounds, later_rounds, round_count: number, best }
    }

    /// The rounds that the timeline has.
    pub(super) fn shown(&self) -> impl Iterator<Item = &Round> {
        self.first_rounds.iter().take(SHOWN[0]).chain(&self.later_rounds)
    }

    pub(super) fn round(&self, frame: Frame) -> Option<&Round> {
        self.shown().find(|round| round.number == frame.number && ROUND.contains(&frame.step))
    }

    /// The other pairs of boxes that wait during one of the first rounds.
    pub(super) fn waiting(&self, round: &Round) -> Vec<[Node; 2]> {
        let (mut waiting, rounds) = (Vec::new(), &self.first_rounds);
        for earlier in rounds.iter().take(round.number).filter(|_| round.number < SHOWN[0]) {
            waiting.retain(|&nodes| nodes != earlier.nodes);
            if let Decision::Split(halves) = earlier.decision {
                let kept = halves.iter().filter(|half| half.bound < earlier.after.best.distance);
                waiting.extend(kept.map(|half| half.nodes));
            }
        }
        waiting.retain(|&nodes| nodes != round.nodes);
        waiting
    }

    /// How many rounds just before this one the timeline leaves out.
    pub(super) fn skipped_before(&self, round: &Round) -> usize {
        let previous = self.shown().take_while(|other| other.number < round.number).last();
        previous.map_or(0, |previous| round.number - previous.number - 1)
    }

    pub(super) fn count_at(&self, frame: Frame) -> Count {
        match self.round(frame) {
            Some(round) if frame.step == BOUND => round.before,
            Some(round) => round.after,
            None if frame.step == RESULT => {
                Count { best: self.best, ruled_out: self.pairs - self.best.gjk_runs }
            }
            None => Count::START,
        }
    }
}

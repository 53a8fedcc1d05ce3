//! What practice asks: the sign of each product, before it is shown.

use glam::DVec3;

use super::algorithm::Recording;
use super::steps::Place;
use crate::figure::{FrameContext, symbol};
use crate::methods::Question;
use crate::methods::question::Choice;
use crate::scene::Frame;
use crate::text::tr;

pub(super) fn before(cx: &FrameContext<'_>, run: &Recording, next: Frame) -> Option<Question> {
    let n = cx.numbers();
    let (prompt, names, factors, is_yes): (_, [String; 2], [DVec3; 2], _) = match run.place(next) {
        Place::Test(now) => {
            let names = [symbol::w(&now.found), symbol::ETA.to_owned()];
            (
                tr!("practice.boolean.reaches").to_owned(),
                names,
                [now.found.w, now.eta],
                now.own.is_some(),
            )
        }
        Place::Sign(case, i) => {
            let test = &case.tests[i];
            (
                tr!("practice.boolean.sign").to_owned(),
                test.question.factors(),
                [test.left, test.right],
                test.passed(),
            )
        }
        _ => return None,
    };
    let given =
        [0, 1].map(|i| format!("{} = {}", names[i], n.direction(factors[i]))).join(r", \quad ");
    let choice = |says_yes: bool| Choice {
        name: tr!(if says_yes { "practice.boolean.yes" } else { "practice.boolean.no" }).into(),
        place: None,
        right: says_yes == is_yes,
        reason: tr!("practice.boolean.reason").into(),
        working: symbol::dot_product(&n, factors[0], factors[1]),
    };
    Some(Question {
        topic: "sign",
        prompt,
        given,
        typed: None,
        choices: [true, false].map(choice).into(),
    })
}

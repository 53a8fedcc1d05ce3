//! Each method's own picture of K, side by side, and the two plots.

use super::plot::{Plot, Scale};
use super::{ComparedRun, Comparison, MAP, PLOTS, ROUND, growth, map};
use crate::analysis::Analysis;
use crate::figure::{
    self, AnswerMark, Background, Canvas, Drawing, FrameContext, Interaction, Pane,
};
use crate::gjk::Status;
use crate::scene::Frame;
use crate::text::tr;
use glam::DVec3;

/// An error below this share of the scene's size is rounding, and is plotted as 0.
const LEAST_ERROR: f64 = 1e-12;

impl Drawing for Comparison {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, _: &Interaction<'_>) {
        let names = self.runs.each_ref().map(|compared| compared.method.short_title());
        match cx.frame.step {
            ROUND => {
                for ((pane, compared), name) in Pane::BOTH.into_iter().zip(&self.runs).zip(names) {
                    let own = FrameContext { frame: compared.frame(cx.frame.number), ..*cx };
                    let title = format!("{}. {name}", pane as usize + 1);
                    figure::k_alone(canvas, pane, &title, &*compared.playback, &own);
                }
            }
            PLOTS => {
                let series = self.runs.each_ref().map(|compared| errors(compared, cx.analysis));
                let (title, x_name) = (tr!("compare.error_title"), tr!("compare.iterations"));
                Plot { title, x_name, x_scale: Scale::Linear, names, series }
                    .draw(canvas, Pane::World);
                let overlap = cx.analysis.contact.status != Status::Separated;
                let series = self
                    .runs
                    .each_ref()
                    .map(|compared| growth::of(compared.method, cx.analysis.dimension, overlap));
                let (title, x_name) = (tr!("compare.growth_title"), tr!("compare.vertices"));
                Plot { title, x_name, x_scale: Scale::Logarithmic, names, series }
                    .draw(canvas, Pane::K);
            }
            MAP => {
                let methods = self.runs.each_ref().map(|compared| compared.method);
                self.map
                    .get_or_init(|| map::Map::of(&self.scene, cx.analysis.stepped(), methods))
                    .draw(canvas, cx, names);
            }
            _ => {}
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        Background {
            answer: AnswerMark::Prominent,
            is_blank: cx.frame != Frame::START,
            ..Background::default()
        }
    }

    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let [first, second] =
            self.runs.each_ref().map(|compared| compared.playback.extent(analysis, axes));
        let [world, _] = figure::extent(&analysis.parts, axes);
        [world, [&first[1][..], &second[1]].concat()]
    }
}

/// After each iteration, counted from 0 as the captions count them.
fn errors(compared: &ComparedRun, analysis: &Analysis) -> Vec<[f64; 2]> {
    let errors = compared.costs.iter().filter_map(|cost| cost.estimate.error(&analysis.contact));
    let errors = errors.map(|error| if error > LEAST_ERROR * analysis.size { error } else { 0.0 });
    errors.zip(0..).map(|(error, k)| [f64::from(k), error]).collect()
}

//! Two curves in a pane, against a logarithmic vertical axis.

use emath::{Align2, Pos2, Rect, pos2, vec2};

use super::INKS;
use crate::figure::{Canvas, Dot, Pane, is_low};
use crate::text::{Ink, Type, tr};

/// A curve with more points than this has no dots.
const MAX_DOTS: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    Linear,
    Logarithmic,
}

pub(super) struct Plot {
    pub(super) title: &'static str,
    pub(super) x_name: &'static str,
    pub(super) x_scale: Scale,
    pub(super) names: [&'static str; 2],
    /// x increases. A y of 0 is drawn on a line of its own, under the smallest power of ten.
    pub(super) series: [Vec<[f64; 2]>; 2],
}

impl Plot {
    pub(super) fn draw(&self, canvas: &mut Canvas, pane: Pane) {
        let (projection, zoom) = (canvas.projection(pane), canvas.emphasis);
        let (rect, small) = (projection.rect, Type::new(14.0, Ink::Muted).times(zoom));
        // Under the title come two lines of key. Under the axis come its numbers, its name and the buttons.
        let line = small.plain("0").size.y;
        let (key_top, beside, below) =
            if is_low(rect) { (40.0, 100.0, 2.0) } else { (58.0, 26.0, 50.0) };
        let area = Rect::from_min_max(
            rect.min + vec2(62.0 * zoom, key_top + 2.0 * line),
            rect.max - vec2(beside * zoom, below + 2.0 * line + 8.0),
        );
        let put = |canvas: &mut Canvas,
                   index: usize,
                   at: Pos2,
                   align: Align2,
                   style: Type,
                   markup: &str| {
            let block = style.fitted(rect.size() - vec2(40.0, 0.0), |style| style.prose(markup));
            let place = align.anchor_size(at, block.size);
            if rect.contains_rect(place) && !canvas.is_covered(place) {
                canvas.mark(pane, "plot words", Ink::Text).index(index).text(place.min, block);
            }
        };
        put(
            canvas,
            0,
            rect.min + vec2(14.0, 9.0),
            Align2::LEFT_TOP,
            Type::new(15.0, Ink::Text).bold(),
            self.title,
        );
        if area.width() < 40.0 || area.height() < 40.0 {
            return;
        }
        put(
            canvas,
            1,
            area.center_bottom() + vec2(0.0, line + 8.0),
            Align2::CENTER_TOP,
            small,
            self.x_name,
        );

        let all = || self.series.iter().flatten();
        let powers = || all().filter(|it| it[1] > 0.0).map(|it| it[1].log10());
        let has_zero = all().any(|it| it[1] == 0.0);
        let top = powers().reduce(f64::max).unwrap_or(0.0).ceil();
        let bottom = powers().reduce(f64::min).unwrap_or(0.0).floor().min(top - 1.0)
            - f64::from(u8::from(has_zero));
        let along = |x: f64| if self.x_scale == Scale::Linear { x } else { x.log2() };
        let first = all().map(|it| it[0]).reduce(f64::min).unwrap_or(1.0);
        let last = all().map(|it| it[0]).fold(first + 1.0, f64::max);
        let place = |x: f64, power: f64| {
            let across = (along(x) - along(first)) / (along(last) - along(first));
            area.lerp_inside(vec2(
                across as f32,
                ((top - power.max(bottom)) / (top - bottom)) as f32,
            ))
        };
        let path = |points: &[Pos2]| {
            points.iter().map(|&point| projection.unproject(point)).collect::<Vec<_>>()
        };

        let decades = (top - bottom) as usize;
        for i in (0..=decades).step_by(decades / ((area.height() / line) as usize).clamp(1, 7) + 1)
        {
            let (power, is_zero) = (bottom + i as f64, has_zero && i == 0);
            let y = place(first, power).y;
            let mark = canvas
                .mark(pane, "plot grid", Ink::K)
                .index(i)
                .width(1.0)
                .opacity(if i == 0 { 0.7 } else { 0.2 });
            mark.line(&path(&[pos2(area.left(), y), pos2(area.right(), y)]));
            let name = if is_zero {
                "$0$".to_owned()
            } else {
                format!("$10^{{{power}}}$").replace("-0}", "0}")
            };
            put(canvas, 10 + i, pos2(area.left() - 9.0, y), Align2::RIGHT_CENTER, small, &name);
        }
        for (i, x) in self.ticks(first, last).into_iter().enumerate() {
            put(
                canvas,
                1000 + i,
                place(x, bottom) + vec2(0.0, 7.0),
                Align2::CENTER_TOP,
                small,
                &format!("${x}$"),
            );
        }
        for (i, (series, ink)) in self.series.iter().zip(INKS).enumerate() {
            let points =
                path(&series.iter().map(|&[x, y]| place(x, y.log10())).collect::<Vec<_>>());
            let (key, style) = (
                rect.min + vec2(62.0 * zoom, key_top + (line + 3.0) * i as f32),
                [Dot::Solid, Dot::Square][i],
            );
            let sample = path(&[key, key + vec2(18.0, 0.0), key + vec2(36.0, 0.0)]);
            let mark = canvas.mark(pane, "curve", ink).index(i).width(2.4).dashed(i == 1);
            let dots = points.iter().filter(|_| points.len() <= MAX_DOTS).chain([&sample[1]]);
            dots.fold(mark.line(&points).line(&sample), |mark, &at| mark.dot(at, 4.0, style));
            let name = if points.is_empty() {
                tr!("compare.no_curve", name = self.names[i])
            } else {
                self.names[i].to_owned()
            };
            put(
                canvas,
                2 + i,
                key + vec2(46.0, 0.0),
                Align2::LEFT_CENTER,
                Type::new(15.0, ink).times(zoom).bold(),
                &name,
            );
        }
    }

    fn ticks(&self, first: f64, last: f64) -> Vec<f64> {
        let steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
        let step = steps.take(30).find(|step| last / step <= 8.0).unwrap_or(last);
        let next = |x: &f64| {
            Some(if self.x_scale == Scale::Linear {
                (x / step).floor() * step + step
            } else {
                2.0 * x
            })
        };
        std::iter::successors(Some(first), next).take_while(|&x| x <= last).collect()
    }
}

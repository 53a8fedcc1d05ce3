//! A figure in a web page: its marks, what can be taken hold of, a chart, and their colours.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::marks;
use super::outline::{Short, polygon, polyline};
use super::svg::Svg;
use crate::figure::{Area, Item, Paint, Target, Theme};
use crate::methods::readout::Chart;
use crate::text::{Ink, Type};

/// `border` is the line between two panes. `name` is one that no other picture of the page has.
pub(crate) fn picture(items: &[Item], border: Option<[Pos2; 2]>, size: Vec2, name: &str) -> String {
    let mut svg = Svg::new(Theme::default());
    marks::draw(&mut svg, items.iter());
    border.into_iter().for_each(|ends| svg.line(ends, 1.0, Ink::Rule));
    svg.element(size, name, r#"aria-hidden="true""#)
}

/// A picture as a file of its own, which turns dark with the page.
pub(crate) fn file(picture: &str) -> String {
    picture.replacen("<defs>", &format!("<style>{}</style><defs>", colours()), 1)
}

/// Style rules: a variable for each role, and the dark theme of the pictures.
pub(crate) fn colours() -> String {
    let [light, dark] = [false, true].map(|dark| {
        Ink::ALL.map(|ink| {
            let [r, g, b] = Theme { dark, ..Theme::default() }.colour(ink);
            format!("#{r:02x}{g:02x}{b:02x}")
        })
    });
    let variables = |colours: &[String]| -> String {
        Ink::ALL.iter().zip(colours).map(|(ink, it)| format!("--{}:{it};", ink.name())).collect()
    };
    let swap = |(from, to): (&String, &String)| {
        format!("[fill='{from}']{{fill:{to}}}[stroke='{from}']{{stroke:{to}}}")
    };
    let swaps: String = light.iter().zip(&dark).map(swap).collect();
    let (light, dark) = (variables(&light), variables(&dark));
    format!(
        ":root{{{light}}}\n@media screen and (prefers-color-scheme:dark){{:root{{{dark}}}{swaps}}}\n"
    )
}

/// Unseen shapes over the handles, by which a page knows at once whether a finger drags or scrolls.
/// `rings` are the marks that answer a question, each with that answer.
pub(crate) fn handles(
    targets: &[Target],
    rings: &[(String, Pos2)],
    size: Vec2,
    class: &str,
) -> String {
    let shape = |target: &Target| {
        let is_in_sight = |points: &[Pos2]| {
            Rect::from_points(points)
                .intersects(target.clip.intersect(Rect::from_min_size(Pos2::ZERO, size)))
        };
        match &target.area {
            Area::Spot(spot) if is_in_sight(&[*spot]) => {
                format!(r#"<path class="spot" d="{}"/>"#, polyline(&[*spot; 2]))
            }
            Area::Path(path) if is_in_sight(path) => {
                format!(r#"<path class="line" d="{}"/>"#, polyline(path))
            }
            Area::Patch(ring) if is_in_sight(ring) => format!(r#"<path d="{}"/>"#, polygon(ring)),
            Area::Patches(all) if is_in_sight(all.vertices()) => {
                format!(r#"<path d="{}"/>"#, all.iter().map(|it| polygon(it.0)).collect::<String>())
            }
            _ => String::new(),
        }
    };
    let ring = |(answer, at): &(String, Pos2)| {
        let [x, y] = [at.x, at.y].map(Short);
        format!(
            r#"<circle class="ring" cx="{x}" cy="{y}" r="12"/><circle data-answer="{answer}" cx="{x}" cy="{y}" r="24"/>"#
        )
    };
    let shapes: String = targets.iter().map(shape).chain(rings.iter().map(ring)).collect();
    format!(
        r#"<svg class="handles {class}" viewBox="0 0 {} {}" aria-hidden="true">{shapes}</svg>"#,
        size.x, size.y
    )
}

/// The lines of a chart, from 0 to its largest value.
pub(crate) fn chart(chart: &Chart, top_name: impl Fn(f64) -> String, name: &str) -> String {
    let (size, mut svg) = (vec2(360.0, 130.0), Svg::new(Theme::default()));
    let plot = Rect::from_min_max(pos2(48.0, 10.0), pos2(344.0, 106.0));
    let top = chart.series.iter().flat_map(|it| &it.values).copied().fold(0.0, f64::max);
    let ends = chart.series.iter().map(|it| it.values.len().saturating_sub(1));
    let steps = ends.chain(chart.ticks.iter().map(|tick| tick.0)).fold(1, usize::max);
    let at = |step: usize, value: f64| {
        let height = (value / top.max(f64::MIN_POSITIVE)).max(0.0);
        plot.lerp_inside(vec2(step as f32 / steps as f32, 1.0 - height as f32))
    };
    let axes = polyline(&[plot.left_top(), plot.left_bottom(), plot.right_bottom()]);
    svg.path(&axes, &svg.stroke(Paint::solid(Ink::K), 1.0));
    for series in &chart.series {
        let points: Vec<Pos2> = series.values.iter().enumerate().map(|(n, &y)| at(n, y)).collect();
        svg.path(&polyline(&points), &svg.stroke(Paint::solid(series.ink), 2.0));
    }
    let small = Type::new(14.0, Ink::Muted);
    for (value, tex) in [(0.0, "0".to_owned()), (top, top_name(top))] {
        let block = small.formula(&tex);
        svg.text(at(0, value) - vec2(block.size.x + 6.0, block.size.y / 2.0), &block);
    }
    for (step, tex) in &chart.ticks {
        let block = small.formula(tex);
        svg.text(at(*step, 0.0) + vec2(-block.size.x / 2.0, 7.0), &block);
    }
    svg.element(size, name, r#"class="chart" aria-hidden="true""#)
}

//! Cost against vertex count, as an SVG with two logarithmic axes.

use crate::alone::Cost;

const LEFT: f64 = 70.0;
const RIGHT: f64 = 520.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = 330.0;
const GRID: &str = r##"stroke="#dde1e7""##;

/// `costs` must be in order of size.
pub fn svg(costs: &[Cost]) -> String {
    let (first, last) = (&costs[0], &costs[costs.len() - 1]);
    let [fewest, most] = [first, last].map(|cost| cost.vertices as f64);
    let (low, high) =
        (first.scanning.min(first.climbing).log10().floor(), last.scanning.log10().ceil());
    let x = |n: f64| LEFT + (RIGHT - LEFT) * (n / fewest).log(most / fewest);
    let y = |seconds: f64| BOTTOM - (BOTTOM - TOP) * (seconds.log10() - low) / (high - low);

    let mut marks = vec![r#"<rect width="640" height="390" fill="white"/>"#.to_owned()];
    for power in low as i32..=high as i32 {
        let at = y(10f64.powi(power));
        marks.push(line(&[(LEFT, at), (RIGHT, at)], GRID));
        marks.push(text(LEFT - 8.0, at + 4.0, "end", &format!("{} µs", 10f64.powi(power + 6))));
    }
    for cost in costs {
        let at = x(cost.vertices as f64);
        marks.push(line(&[(at, TOP), (at, BOTTOM)], GRID));
        marks.push(text(at, BOTTOM + 20.0, "middle", &cost.vertices.to_string()));
    }
    marks.push(text((LEFT + RIGHT) / 2.0, BOTTOM + 45.0, "middle", "vertices of A and B together"));
    marks.push(text(LEFT + 8.0, TOP + 18.0, "start", "time for one distance"));

    // A cost in proportion to the count runs parallel to this line.
    let guide = |n: f64| (x(n), y(0.5 * last.scanning * n / most));
    marks.push(line(&[guide(most / 16.0), guide(most)], r#"stroke="gray" stroke-dasharray="5""#));
    marks.push(text(RIGHT + 10.0, guide(most).1 + 4.0, "start", "linear growth"));

    let mut curve = |label: &str, colour: &str, seconds: fn(&Cost) -> f64| {
        let points: Vec<_> = costs.iter().map(|c| (x(c.vertices as f64), y(seconds(c)))).collect();
        marks.push(line(&points, &format!(r#"stroke="{colour}" stroke-width="2""#)));
        for (x, y) in points {
            marks.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{colour}"/>"#));
        }
        marks.push(text(RIGHT + 10.0, y(seconds(last)) + 4.0, "start", label));
    };
    curve("scanning", "#c96a00", |cost| cost.scanning);
    curve("hill climbing", "#0b6fb8", |cost| cost.climbing);

    let style = r#"viewBox="0 0 640 390" width="640" font-family="sans-serif" font-size="13""#;
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {style}>\n{}\n</svg>\n", marks.join("\n"))
}

fn line(points: &[(f64, f64)], style: &str) -> String {
    let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    format!(r#"<polyline points="{}" fill="none" {style}/>"#, points.join(" "))
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}

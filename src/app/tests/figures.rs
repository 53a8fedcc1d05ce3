//! Every page and every example, on a laptop, a projector and a phone: nothing covers or cuts anything,
//! and what the figure is about is large.

use egui::{Pos2, Rect, Shape, Vec2, vec2};

use super::Driver;
use crate::app::model::{Command, CourseCommand};
use crate::app::{Launch, style};
use crate::figure::{Form, Item, Level};
use crate::lesson::{built_in, examples};

/// What says where and how large the subject is, and is no part of it.
const FURNITURE: [&str; 4] = ["title", "axes", "scale", "key"];
/// Pieces of what is endless, which may run under a button as a grid line does.
const ENDLESS: [&str; 4] = ["plane", "K plane", "separator", "projection"];

/// The points of a mark's outline, a few points apart. A fill has a line round it, or is a tint.
fn outline(item: &Item) -> Vec<Pos2> {
    let along = |p: Pos2, q: Pos2| {
        let count = (p.distance(q) / 8.0).ceil().max(1.0) as u16;
        (0..=count).map(move |n| p.lerp(q, f32::from(n) / f32::from(count)))
    };
    match &item.form {
        Form::Stroke { paths, .. } => paths
            .iter()
            .flat_map(|path| path.windows(2))
            .flat_map(|it| along(it[0], it[1]))
            .collect(),
        Form::Arrow { ends, .. } => along(ends[0], ends[1]).collect(),
        Form::Dot { at, .. } => vec![*at],
        Form::Fill(cell) if item.id.role == "cell" => cell.vertices().to_vec(),
        Form::Fill(_) | Form::Text { .. } => Vec::new(),
    }
}

fn faults_of_words(driver: &Driver, controls: &[Rect]) -> Vec<String> {
    let (picture, mut faults, mut labels) =
        (&driver.app.stage.picture, Vec::new(), Vec::<Rect>::new());
    for item in &picture.items {
        let Form::Text { at, block } = &item.form else { continue };
        let rect = Rect::from_min_size(*at, block.size);
        if labels.iter().chain(controls).any(|other| other.intersects(rect.shrink(0.1))) {
            faults.push(format!("{block} is on a label or under a control"));
        }
        faults.extend((!item.clip.contains_rect(rect)).then(|| format!("{block} is cut off")));
        labels.push(rect);
    }
    let lost = picture
        .crowded_out
        .iter()
        .filter(|id| driver.model().staging().only.is_none_or(|it| it == id.pane));
    faults.extend(lost.map(|id| format!("{} has no room for its label", id.role)));
    // A panel may scroll up and down, but not sideways.
    for clipped in &driver.shapes {
        if let Shape::Text(text) = &clipped.shape {
            let (rect, clip) = (text.visual_bounding_rect(), clipped.clip_rect);
            let is_cut = rect.left() < clip.left() - 1.0
                || rect.right() > clip.right().min(driver.size.x) + 1.0;
            faults.extend(
                (rect.is_positive() && is_cut)
                    .then(|| format!("{} is cut off", text.galley.text())),
            );
        }
    }
    faults
}

fn faults_of_marks(driver: &Driver, controls: &[Rect]) -> Vec<String> {
    let (mut faults, mut subjects, mut span) = (Vec::new(), [Rect::NOTHING; 2], 0.0_f32);
    let is_mark = |item: &&Item| {
        let role = item.id.role;
        (item.level > Level::Floor || role == "cell")
            && item.opacity > 0.0
            && !FURNITURE.contains(&role)
            && !ENDLESS.contains(&role)
    };
    for item in driver.app.stage.picture.items.iter().filter(is_mark) {
        let (points, role) = (outline(item), item.id.role);
        let bounds = Rect::from_points(&points);
        let is_within = item.clip.contains_rect(bounds);
        // Of what leaves its pane, only a shape is the subject. Axes and borders always do.
        if !points.is_empty() && (is_within || ["A", "B", "K"].contains(&role)) {
            let subject = &mut subjects[item.id.pane as usize];
            *subject = subject.union(bounds.intersect(item.clip));
            // The panes share a scale, so it is the fuller one that counts.
            span = span.max((subject.size() / item.clip.size()).max_elem());
        }
        if is_within && points.iter().any(|&at| controls.iter().any(|it| it.contains(at))) {
            faults.push(format!("{role} is under a control"));
        } else if !is_within && matches!(item.form, Form::Dot { .. }) {
            faults.push(format!("{role} is outside its pane"));
        }
    }
    faults.extend((span < 0.5).then(|| format!("the subject spans {span:.2} of its pane")));
    faults
}

fn faults(driver: &mut Driver, command: Command, name: &str) -> Vec<String> {
    driver.app.apply(command);
    (0..2).for_each(|_| driver.frame(0.01, Vec::new()));
    // The rings of a question are squares, and are meant to be on its marks.
    let is_button = |rect: &&Rect| rect.is_positive() && (rect.width() - rect.height()).abs() > 0.5;
    let controls: Vec<Rect> = driver.app.stage.covered.iter().filter(is_button).copied().collect();
    let mut all = [faults_of_words(driver, &controls), faults_of_marks(driver, &controls)].concat();
    all.dedup();
    all.iter().map(|fault| format!("{name}, {}: {fault}", driver.shown_frame())).collect()
}

/// A page at its first step, its last, and solved. An example as it opens, half way, and at its end.
fn check(size: Vec2, present: bool) {
    let mut driver = Driver::launch(Launch { present, ..Launch::default() });
    driver.size = size;
    driver.reduce_motion();
    let mut found = Vec::new();
    for name in examples::names() {
        found.extend(faults(&mut driver, Command::Example(name), name));
        let frames = driver.model().run().timeline.frames.clone();
        for command in [Command::Goto(frames[frames.len() / 2]), Command::Last] {
            found.extend(faults(&mut driver, command, name));
        }
    }
    for lesson in built_in::all().iter() {
        driver.app.apply(CourseCommand::Open(lesson.clone()));
        for (index, page) in lesson.pages.iter().enumerate() {
            let name = format!("{} {}", lesson.name.unwrap(), index + 1);
            let commands = [
                Some(CourseCommand::Page(index).into()),
                (page.steps[0] != page.steps[1]).then_some(Command::Last),
                page.task.as_ref().map(|_| CourseCommand::ShowSolution.into()),
            ];
            for command in commands.into_iter().flatten() {
                found.extend(faults(&mut driver, command, &name));
            }
        }
    }
    found.dedup();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_figure_is_clear_on_a_laptop() {
    check(vec2(1280.0, 720.0), false);
}

#[test]
fn every_figure_is_clear_on_a_projector() {
    let pixels = vec2(1024.0, 768.0);
    check(pixels / style::presenting_pixels_per_point(pixels), true);
}

#[test]
fn every_figure_is_clear_on_a_phone() {
    check(vec2(390.0, 664.0), false);
}

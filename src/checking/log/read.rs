//! From the lines of a run to its shapes, its steps and its answer.

use std::sync::Arc;

use glam::DVec3;

use super::doubt::{Doubt, has_two_kinds_of_comma};
use super::error::LineFault;
use super::line::{self, Entry};
use super::numbers::{Printed, scan};
use super::transcript::Says;
use super::{Answer, Claim, LogError, Precision, Run, Shapes, Simplex, Step, Transcript, Word};
use super::{MAX_VERTICES, SHOWN_STEPS};
use crate::checking::{Fault, judge};
use crate::geometry::Dimension;
use crate::scene::MAX_NUMBER;

/// Reads runs in their order. Shapes stay from one to the next, until they are printed again.
#[derive(Clone)]
pub(super) struct Reader {
    shapes: Option<Arc<Shapes>>,
    is_given: bool,
    /// The latest lines `gjk a` and `gjk b`.
    shape_lines: [Option<Arc<Entry>>; 2],
    /// How many numbers the vectors of the latest steps had.
    width: Option<Dimension>,
}

impl Reader {
    pub(super) fn new(given: Option<Shapes>) -> Self {
        let is_given = given.is_some();
        Self { shapes: given.map(Arc::new), is_given, shape_lines: [None, None], width: None }
    }

    /// A line with two readings is taken in the second if the first is impossible, or if the support
    /// points prove it. Where only the verdict would tell, the doubt is an error.
    pub(super) fn run(&mut self, Transcript(entries): Transcript) -> Result<Run, LogError> {
        let before = self.clone();
        let plain = self.plainly(&entries);
        for doubt in Doubt::ALL {
            let Some((reread, first)) = doubt.reread(&entries) else { continue };
            let mut reader = before.clone();
            let Ok(second) = reader.plainly(&reread) else { continue };
            if let Ok(plain) = &plain
                && !entries.iter().any(|entry| has_two_kinds_of_comma(&entry.rest))
            {
                let [plain_fault, second_fault] = [plain, &second].map(|run| judge(run).fault);
                let Some(plain_fault) = plain_fault else { continue };
                let first_wrong_support =
                    |fault: &Fault| fault.step.filter(|_| fault.finding.is_of_support());
                let is_proved = first_wrong_support(&plain_fault).is_some_and(|step| {
                    second_fault.as_ref().and_then(first_wrong_support).is_none_or(|it| it > step)
                });
                match (is_proved, second_fault) {
                    (true, _) => {}
                    (false, None) => return Err(first.fault(LineFault::Doubt(doubt))),
                    (false, Some(_)) => continue,
                }
            }
            *self = reader;
            return Ok(second);
        }
        plain
    }

    fn plainly(&mut self, entries: &[Entry]) -> Result<Run, LogError> {
        let support = entries.iter().find(|entry| entry.word == Word::Support);
        self.width = support.and_then(|it| two_vectors(line::count(&it.rest))).or(self.width);
        if !self.is_given {
            self.take_shapes(entries)?;
        }
        let first = entries.iter().find(|entry| !entry.word.is_header()).or(entries.last());
        let line = first.map_or(1, |entry| entry.line);
        let mut run =
            Run { line, ..Run::empty(self.shapes.clone().ok_or(LogError::NoShapes(line))?) };
        let (mut answered, mut points): (Option<&Entry>, _) = (None, None);
        for entry in entries {
            match entry.word {
                Word::A | Word::B | Word::Radii => {}
                Word::Note => run.terms.read(&entry.rest),
                Word::Support => {
                    // The steps after an overlap are EPA's, which then owes an answer of its own.
                    if answered.and_then(Entry::says) == Some(Says::Overlap) {
                        run.overlap_after.get_or_insert(run.steps.len());
                        run.answer = None;
                    }
                    support_step(&mut run, entry)?;
                }
                Word::Simplex => simplex(&mut run, entry, self.width)?,
                Word::Points => {
                    let numbers = scan(&entry.rest);
                    run.precision.points.include(&numbers);
                    points = Some(Box::new((entry.pair(&numbers)?, entry.text())));
                }
                Word::Apart | Word::Overlap | Word::Distance | Word::Depth => {
                    if let Some(earlier) = answered.replace(entry)
                        && [earlier.says(), entry.says()] != [Says::Overlap, Says::Depth].map(Some)
                    {
                        return Err(LogError::TwoAnswers([earlier.text(), entry.text()]));
                    }
                    run.answer = Some(answer(&mut run, entry)?);
                }
            }
        }
        run.answer.iter_mut().for_each(|answer| answer.points = points.take());
        settle_plane(&mut run);
        Ok(run)
    }

    fn take_shapes(&mut self, entries: &[Entry]) -> Result<(), LogError> {
        let (mut is_new, mut radii) = (false, [0.0; 2]);
        for entry in entries {
            match entry.word {
                Word::A | Word::B => {
                    self.shape_lines[entry.word as usize] = Some(Arc::new(entry.clone()));
                }
                Word::Radii => match &scan(&entry.rest)[..] {
                    [a, b] if [a, b].iter().all(|it| (0.0..=MAX_NUMBER).contains(&it.value)) => {
                        radii = [a.value, b.value];
                    }
                    [_, _] => return Err(entry.fault(LineFault::OutOfRange)),
                    numbers => return Err(entry.fault(LineFault::Count(numbers.len()))),
                },
                _ => continue,
            }
            is_new = true;
        }
        if let ([Some(a), Some(b)], true) = (&self.shape_lines, is_new) {
            let known = self.width.or(self.shapes.as_ref().map(|shapes| shapes.dimension));
            self.shapes = Some(Arc::new(shapes([a, b], radii, known, entries)?));
        }
        Ok(())
    }
}

/// The dimension of two vectors that have `count` numbers between them.
fn two_vectors(count: usize) -> Option<Dimension> {
    [Dimension::Two, Dimension::Three].into_iter().find(|it| 2 * it.m() == count)
}

fn support_step(run: &mut Run, entry: &Entry) -> Result<(), LogError> {
    let numbers = scan(&entry.rest);
    let ([d, w], (of_d, of_w)) = (entry.pair(&numbers)?, numbers.split_at(numbers.len() / 2));
    run.precision.direction.include(of_d);
    run.precision.support.include(of_w);
    let text = if run.steps.len() < SHOWN_STEPS { entry.text().into() } else { Box::default() };
    run.steps.push(Step { d, w, simplex: None, text });
    Ok(())
}

fn simplex(run: &mut Run, entry: &Entry, width: Option<Dimension>) -> Result<(), LogError> {
    let (numbers, known) = (scan(&entry.rest), width.or(Some(run.shapes.dimension)));
    let points = if numbers.is_empty() { Vec::new() } else { entry.points(&numbers, known)?.0 };
    run.precision.simplex.include(&numbers);
    let text = if run.steps.len() <= SHOWN_STEPS { entry.text().into() } else { Box::default() };
    match run.steps.last_mut() {
        Some(step) => step.simplex = Some(Box::new(Simplex { points, text })),
        None => run.opening = Some(Simplex { points, text }),
    }
    Ok(())
}

fn answer(run: &mut Run, entry: &Entry) -> Result<Answer, LogError> {
    let numbers = scan(&entry.rest);
    let has_room = |normal: &[Printed]| {
        normal.is_empty() || (run.shapes.dimension.m()..=3).contains(&normal.len())
    };
    let (claim, normal) = match (entry.word, &numbers[..]) {
        (Word::Apart, _) => (Claim::Apart, &[][..]),
        (Word::Overlap, _) => (Claim::Overlap, &[][..]),
        (Word::Depth, [depth, normal @ ..]) if has_room(normal) => {
            (Claim::Depth(depth.value), normal)
        }
        (Word::Distance, [minus, normal @ ..]) if minus.value < 0.0 && has_room(normal) => {
            (Claim::Depth(-minus.value), normal)
        }
        (Word::Distance, [distance]) => (Claim::Distance(distance.value), &[][..]),
        _ => return Err(entry.fault(LineFault::Count(numbers.len()))),
    };
    run.precision.amount.include(&numbers[..numbers.len().min(1)]);
    run.precision.normal.include(normal);
    let normal = (!normal.is_empty()).then(|| point(normal));
    Ok(Answer { claim, normal, points: None, text: entry.text() })
}

/// A 2D program that uses 3D vectors may have x–z for its plane, as the ground is in many engines.
fn settle_plane(run: &mut Run) {
    let mut all: Vec<&mut DVec3> = run.opening.iter_mut().flat_map(|it| &mut it.points).collect();
    for Step { d, w, simplex, .. } in &mut run.steps {
        all.extend([d, w].into_iter().chain(simplex.iter_mut().flat_map(|it| &mut it.points)));
    }
    let (mut closest, flatten) = (Vec::new(), |it: &mut DVec3| *it = DVec3::new(it.x, it.z, 0.0));
    if let Some(Answer { normal, points, .. }) = &mut run.answer {
        all.extend(normal);
        closest.extend(points.iter_mut().flat_map(|it| &mut it.0));
    }
    let uses = |axis: usize| all.iter().any(|it| it[axis].abs() > 0.0);
    // The closest points are places, so their plane may be at any height.
    let is_ground = match &closest[..] {
        [p, q] if !uses(1) && !uses(2) => p.y == q.y && (p.z != 0.0 || q.z != 0.0),
        _ => uses(2) && !uses(1),
    };
    if run.shapes.dimension == Dimension::Two && is_ground {
        all.into_iter().chain(closest).for_each(flatten);
    }
}

/// `run` has the lines of the first run on them.
fn shapes(
    entries: [&Entry; 2],
    radii: [f64; 2],
    known: Option<Dimension>,
    run: &[Entry],
) -> Result<Shapes, LogError> {
    let (numbers, mut precision) = (entries.map(|entry| scan(&entry.rest)), Precision::default());
    // Either line may settle the dimension for both.
    let known =
        known.or_else(|| (0..2).find_map(|i| Some(entries[i].points(&numbers[i], None).ok()?.1)));
    let mut points = [Vec::new(), Vec::new()];
    for (i, entry) in entries.into_iter().enumerate() {
        if !numbers[i].iter().all(|number| number.value.abs() <= MAX_NUMBER) {
            return Err(entry.fault(LineFault::OutOfRange));
        }
        points[i] = entry.points(&numbers[i], known)?.0;
        precision.include(&numbers[i]);
    }
    // Shapes in one plane are 2D ones, unless the program searches outside that plane.
    let leaves = |axis: usize| {
        let from = |entry: &Entry, start: usize, count: usize| {
            let numbers = scan(&entry.rest);
            numbers.len() == count && numbers[start + axis].value.abs() > 0.0
        };
        run.iter().any(|entry| match entry.word {
            Word::Support => from(entry, 0, 6),
            Word::Depth => from(entry, 1, 4),
            _ => false,
        })
    };
    let is_level = |axis: usize, height: f64| points.iter().flatten().all(|it| it[axis] == height);
    let dimension = if is_level(2, 0.0) && !(leaves(1) && leaves(2)) {
        Dimension::Two
    } else if is_level(1, points[0][0].y) && !leaves(1) {
        points.iter_mut().flatten().for_each(|it| *it = DVec3::new(it.x, it.z, 0.0));
        Dimension::Two
    } else {
        Dimension::Three
    };
    let texts = entries.map(|entry| entry.rest.replace('\n', " "));
    let printed = Some((precision.of_whole_numbers(), texts));
    Ok(Shapes { printed, ..Shapes::of_points(points, radii, dimension) })
}

fn point(numbers: &[Printed]) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|i| numbers.get(i).map_or(0.0, |number| number.value)))
}

impl Entry {
    fn fault(&self, cause: LineFault) -> LogError {
        LogError::Line { line: self.line, word: self.word, text: self.text(), cause }
    }

    fn pair(&self, numbers: &[Printed]) -> Result<[DVec3; 2], LogError> {
        let dimension = two_vectors(numbers.len());
        let m = dimension.ok_or_else(|| self.fault(LineFault::Count(numbers.len())))?.m();
        Ok([point(&numbers[..m]), point(&numbers[m..])])
    }

    /// The dimension is that of its brackets, or else the `known` one, or else the only one possible.
    fn points(
        &self,
        numbers: &[Printed],
        known: Option<Dimension>,
    ) -> Result<(Vec<DVec3>, Dimension), LogError> {
        let both = [Dimension::Two, Dimension::Three];
        let groups = || numbers.chunk_by(|p, q| p.group == q.group);
        let bracketed = both.into_iter().find(|it| groups().all(|group| group.len() == it.m()));
        let possible: Vec<_> =
            both.into_iter().filter(|it| numbers.len().is_multiple_of(it.m())).collect();
        let dimension = match (bracketed.or(known), &possible[..]) {
            _ if numbers.is_empty() => return Err(self.fault(LineFault::Count(0))),
            (Some(dimension), _) if possible.contains(&dimension) => dimension,
            (None, &[only]) => only,
            (None, [_, _]) => return Err(self.fault(LineFault::Ambiguous)),
            _ => return Err(self.fault(LineFault::Count(numbers.len()))),
        };
        if numbers.len() > MAX_VERTICES * dimension.m() {
            return Err(self.fault(LineFault::TooManyVertices));
        }
        Ok((numbers.chunks(dimension.m()).map(point).collect(), dimension))
    }
}

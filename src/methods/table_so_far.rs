//! How much of a run's table has been filled in by one of its frames.

use super::{RunFrame, Table};
use crate::scene::Frame;

pub(crate) struct RowSoFar {
    pub(crate) k: usize,
    /// The keys of the cells that are known.
    pub(crate) known: Vec<&'static str>,
    /// The iteration's last frame so far, if this timeline has the iteration.
    pub(crate) frame: Option<Frame>,
    pub(crate) is_current: bool,
}

impl RunFrame<'_> {
    /// The rows that have been begun. An instrument does not step through its table, and has all.
    pub(crate) fn rows_so_far(&self, table: &Table) -> Vec<RowSoFar> {
        let keys = || table.layout.worksheet.iter().map(|column| column.0);
        let (timeline, columns) = (&self.run.timeline, self.run.method.columns());
        // A film has a row for each of its moments.
        let first = self.run.method.steps().next();
        if let Some(step) =
            first.filter(|&step| self.run.method.tempo(step) == super::Tempo::RealTime)
        {
            let (now, known) = (self.frame.number, || keys().collect());
            let row = |k: usize| RowSoFar {
                k,
                known: known(),
                frame: Some(step.at(k)),
                is_current: k == now,
            };
            return (0..table.rows.len().min(now + 1)).map(row).collect();
        }
        let now = timeline.position(self.frame);
        let groups = timeline.groups();
        let by_number = groups.iter().flat_map(|group| group.chunk_by(|p, q| p.number == q.number));
        let mut iterations = by_number.filter(|steps| steps[0].step.repeats());
        let is_over = !self.run.method.group().is_algorithm() || self.has_answered();
        let row = |k: usize| {
            // A long run's timeline has only its first iterations.
            let Some(steps) = iterations.next().filter(|_| self.run.method.group().is_algorithm())
            else {
                return is_over.then(|| RowSoFar {
                    k,
                    known: keys().collect(),
                    frame: None,
                    is_current: false,
                });
            };
            let done =
                &steps[..(now + 1).checked_sub(timeline.position(steps[0]))?.min(steps.len())];
            let is_known = |key: &&str| {
                let filled = |frame: &Frame| columns.contains(&(*key, frame.step));
                done.len() == steps.len() || done.iter().any(filled)
            };
            let (known, frame) = (keys().filter(is_known).collect(), Some(*done.last()?));
            Some(RowSoFar { k, known, frame, is_current: steps.contains(&self.frame) })
        };
        (0..table.rows.len()).map_while(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::lesson::examples;
    use crate::methods::{METHODS, Run};
    use crate::scene::{Frame, Layers, StepName};

    #[test]
    fn the_table_fills_in_step_by_step() {
        let run = Run::of(&examples::load("pentagon-triangle").unwrap());
        let counts = |frame: Frame| -> Vec<usize> {
            let rows = run.at(frame, Layers::default()).rows_so_far(&run.table());
            rows.iter().map(|row| row.known.len()).collect()
        };
        assert_eq!(counts(Frame::START), [0; 0]);
        assert_eq!(counts(StepName("support N").at(1)), [6, 3]);
        assert_eq!(counts(StepName("nearest N").at(1)), [6, 5]);
    }

    #[test]
    fn every_method_ends_with_its_whole_table() {
        for (name, method) in
            examples::names().flat_map(|name| METHODS.iter().map(move |it| (name, it)))
        {
            let mut scene = examples::load(name).unwrap();
            scene.view.method = method.name();
            let run = Run::of(&scene);
            let (table, last) = (run.table(), run.at(run.timeline.last(), Layers::default()));
            if run.refusal.is_none() {
                assert_eq!(last.rows_so_far(&table).len(), table.rows.len(), "{name} {method:?}");
            }
        }
    }
}

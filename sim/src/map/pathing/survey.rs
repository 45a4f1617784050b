//! The graphs of the ground, one for each kind of body, kept for as long as they hold.
//!
//! A graph is made when it is first asked for. After a change, the next search mends the chunks
//! concerned. It is a pure function of the grid, so it is not saved and cannot change a result, and
//! clones of a grid share it until they differ.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::graph::Graph;
use super::ground::{Ground, MOVE_TYPES, move_class};
use super::{Cell, CellRect};

/// How far a body's square reaches from its centre, in cells.
const MARGIN: i32 = 2;
/// The sizes of a body.
const SIZES: usize = 4;

#[derive(Clone, Debug)]
struct Kept {
    graph: Arc<Graph>,
    /// The chunks that have changed since it was right, some of them twice.
    changed: Vec<Cell>,
}

type Graphs = [Option<Kept>; SIZES * MOVE_TYPES.len()];

#[derive(Clone, Debug, Default)]
pub(super) struct Survey(Arc<Mutex<Graphs>>);

impl Survey {
    fn graphs(&self) -> MutexGuard<'_, Graphs> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that obstacles have come or gone on some `cells` of a grid over `area`.
    pub(super) fn note_change(&mut self, area: CellRect, cells: CellRect) {
        if Arc::get_mut(&mut self.0).is_none() {
            let own = self.graphs().clone();
            self.0 = Arc::new(Mutex::new(own));
        }
        let first = area.chunk_at(cells.min.offset(-MARGIN, -MARGIN));
        let last = area.chunk_at(cells.end().offset(MARGIN, MARGIN));
        let chunks = CellRect::between(first, last).intersection(area.chunks());
        for slot in self.graphs().iter_mut().filter(|slot| slot.is_some()) {
            // With more to mend than there is, it is made anew.
            slot.take_if(|kept| {
                kept.changed.extend(chunks.cells());
                kept.changed.len() > kept.graph.len()
            });
        }
    }
}

impl Ground<'_> {
    /// How the regions of the whole map join.
    pub(super) fn graph(self) -> Arc<Graph> {
        let kind = SIZES * move_class(self.body.move_type()) + usize::from(self.body.side()) - 1;
        let mut graphs = self.grid.survey.graphs();
        let Kept { graph, changed } = graphs[kind]
            .get_or_insert_with(|| Kept { graph: Arc::new(Graph::new(self)), changed: Vec::new() });
        if !changed.is_empty() {
            changed.sort_unstable();
            changed.dedup();
            Arc::make_mut(graph).mend(self, changed);
            changed.clear();
        }
        Arc::clone(graph)
    }
}

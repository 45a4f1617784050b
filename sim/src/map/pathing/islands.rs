//! Which regions can be walked to from which.
//!
//! Knowing that is what makes an unreachable goal cheap: nothing is ever searched for that cannot be
//! found. The number of an island depends on what has changed before, so it may only be compared.

use std::ops::Range;

use super::Cell;
use super::graph::{Graph, Node};

/// How many chunks away a way round a new obstacle is looked for, before all is worked out again.
const DETOUR: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Island(u64);

#[derive(Clone, Debug, Default)]
pub(super) struct Islands {
    by_node: Vec<Island>,
    /// How many numbers have been given out.
    numbered: u64,
}

const UNKNOWN: Island = Island(0);

impl Islands {
    pub(super) fn of(graph: &Graph) -> Self {
        let mut islands = Self { by_node: vec![UNKNOWN; graph.len()], numbered: 0 };
        let mut pending = Vec::new();
        for first in 0..graph.len() {
            if islands.by_node[first] != UNKNOWN {
                continue;
            }
            let island = islands.next();
            islands.by_node[first] = island;
            pending.push(first);
            while let Some(node) = pending.pop() {
                graph.for_each_neighbour(node, |to, _, _| {
                    if std::mem::replace(&mut islands.by_node[to], island) == UNKNOWN {
                        pending.push(to);
                    }
                });
            }
        }
        islands
    }

    pub(super) fn holding(&self, node: Node) -> Island {
        self.by_node[node]
    }

    /// The islands after a chunk has got new regions in the place of the `old`, unless one may have
    /// been cut in two. `joined` has the neighbours of each old region.
    pub(super) fn mended(
        mut self,
        graph: &Graph,
        chunk: Cell,
        old: Range<Node>,
        joined: &[Vec<Node>],
    ) -> Option<Self> {
        joined.iter().all(|nodes| are_joined_near(graph, chunk, nodes)).then_some(())?;
        self.by_node.splice(old, graph.nodes(chunk).map(|_| UNKNOWN));
        for node in graph.nodes(chunk) {
            let first = graph.neighbours(node).next().map(|it| self.by_node[it]);
            let island = first.unwrap_or_else(|| self.next());
            self.by_node[node] = island;
            for neighbour in graph.neighbours(node) {
                let other = self.by_node[neighbour];
                if other != island {
                    self.by_node.iter_mut().filter(|it| **it == other).for_each(|it| *it = island);
                }
            }
        }
        Some(self)
    }

    fn next(&mut self) -> Island {
        self.numbered += 1;
        Island(self.numbered)
    }
}

/// Whether ways that stay near a chunk join all these regions.
fn are_joined_near(graph: &Graph, chunk: Cell, nodes: &[Node]) -> bool {
    let (mut reached, mut done) = (Vec::from_iter(nodes.first().copied()), 0);
    while !nodes.iter().all(|node| reached.contains(node)) {
        let Some(&node) = reached.get(done) else { return false };
        done += 1;
        graph.for_each_neighbour(node, |to, _, _| {
            let Cell { x, y } = graph.chunk_of(to);
            if (x - chunk.x).abs().max((y - chunk.y).abs()) <= DETOUR && !reached.contains(&to) {
                reached.push(to);
            }
        });
    }
    true
}

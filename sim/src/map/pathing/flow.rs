//! The way to one region from every other, for routes that wind.
//!
//! In a maze, A* floods the whole map for each walker. So a search that has gone on for long asks for
//! a flow instead, which all who have the same goal share. Whether it asks never depends on what is
//! kept here, so a loaded game finds the same ways.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Arc, Mutex, PoisonError};

use super::Cell;
use super::graph::{Graph, Node};
use crate::core::geometry::{Point, Rect};

/// How many flows a graph keeps.
const KEPT: usize = 16;

/// How to go on from one region.
#[derive(Clone, Copy, Debug, Default)]
struct Exit {
    /// The region's last cell on the way.
    cell: Cell,
    to: u32,
    cost: f32,
}

#[derive(Debug)]
pub(super) struct Flow {
    end: Node,
    exits: Vec<Exit>,
}

/// The flows that were last asked for, the latest last.
#[derive(Debug, Default)]
pub(super) struct Flows(Mutex<Vec<Arc<Flow>>>);

/// A graph is cloned only to be changed.
impl Clone for Flows {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Graph {
    pub(super) fn flow_to(&self, end: Node) -> Arc<Flow> {
        let mut kept = self.flows.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.iter().position(|flow| flow.end == end);
        let flow = known.map_or_else(|| Arc::new(Flow::new(self, end)), |at| kept.remove(at));
        if kept.len() == KEPT {
            kept.remove(0);
        }
        kept.push(Arc::clone(&flow));
        flow
    }
}

impl Flow {
    fn new(graph: &Graph, end: Node) -> Self {
        let mut exits = vec![Exit { cost: f32::INFINITY, ..Exit::default() }; graph.len()];
        let cell = graph.first_cell(end);
        exits[end] = Exit { cell, to: end as u32, cost: 0.0 };
        // The bits of a float that is not negative sort as the float does.
        let mut queue = BinaryHeap::from([Reverse((0, end as u32))]);
        while let Some(Reverse((key, to))) = queue.pop() {
            let Exit { cell, cost, .. } = exits[to as Node];
            if key != cost.to_bits() {
                continue;
            }
            graph.for_each_border(to as Node, |border| {
                let stretch = Rect { min: border.cells[0].center(), max: border.cells[1].center() };
                let nearest = stretch.clamp(cell.center());
                let cost = cost + nearest.distance(cell.center());
                if cost < exits[border.to].cost && exits[border.to].cost.to_bits() > key {
                    exits[border.to] = Exit { cell: Cell::at(nearest), to, cost };
                    queue.push(Reverse((cost.to_bits(), border.to as u32)));
                }
            });
        }
        Self { end, exits }
    }

    /// About how long the way is from a place in a region. It is infinite from another island.
    pub(super) fn length_from(&self, node: Node, place: Point) -> f32 {
        self.exits[node].cost + self.exits[node].cell.center().distance(place)
    }

    /// A cell in each region on the way from `first`, which must be on the same island, up to the
    /// region before the end.
    pub(super) fn way_from(&self, first: Node) -> impl Iterator<Item = Cell> {
        let nodes = std::iter::successors(Some(first), |&node| Some(self.exits[node].to as Node));
        nodes.take_while(|&node| node != self.end).map(|node| self.exits[node].cell)
    }
}

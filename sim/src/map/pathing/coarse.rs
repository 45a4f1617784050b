//! The coarse search: A* over regions, with Way Gates as extra edges.
//!
//! It ignores units. A region is entered at the point of its border that lies best on the way to
//! the goal, so costs are close to real distances, and a gate can be fairly compared with a walk.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::graph::{Border, Graph, Node};
use super::ground::Ground;
use super::islands::Island;
use super::plane::CHUNK_SIDE;
use super::{CELL, Cell, CellRect, Goal, Portal};
use crate::core::geometry::{Point, Rect};

/// What passing a gate costs, as a distance, so that one is taken only for a real saving.
const PORTAL_COST: f32 = 128.0;
/// How far from a gate's destination a unit may be put down.
const EXIT_REACH: f32 = 1024.0;
/// How many regions of a flow a walker takes at a time.
const STAGE: usize = 48;

/// How much of the way a search has given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Extent {
    /// All of it.
    #[default]
    Whole,
    /// The first stage of a way that winds.
    Stage,
}

/// A point on the way across the map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Waypoint {
    /// Pass by this cell.
    Cell(Cell),
    /// Enter this rectangle and come out at this point, which is open ground.
    Portal(Portal),
}

/// A portal as one region can use it.
#[derive(Clone, Copy)]
struct Link {
    from: Node,
    /// The region's cell nearest to the middle of the entry.
    threshold: Cell,
    to: Node,
    portal: Portal,
}

/// The best way into a region that has been found.
#[derive(Clone, Copy, Default)]
struct Visit {
    search: u64,
    settled: bool,
    cost: f32,
    /// With the least that the rest of the way can cost.
    total: f32,
    cell: Cell,
    from: Node,
    link: Option<u32>,
}

/// Working memory, kept so that a search allocates nothing. No result depends on what it held.
#[derive(Default)]
struct Scratch {
    search: u64,
    visits: Vec<Visit>,
    /// A total in the upper half of each, and its node in the lower.
    queue: BinaryHeap<Reverse<u64>>,
    links: Vec<Link>,
    islands: Vec<Island>,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// Replaces `waypoints` with the way from `start` to `goal`, or to the ground nearest to it that can
/// be reached, the last one first. There is no way at all if `start` is not open. After `patience`
/// regions it turns to a flow, and may then give less than the whole.
pub(super) fn search(
    ground: Ground<'_>,
    start: Cell,
    goal: Goal<'_>,
    patience: usize,
    waypoints: &mut Vec<Waypoint>,
) -> Extent {
    waypoints.clear();
    let graph = &*ground.graph();
    let Some(first) = graph.node(start) else { return Extent::Whole };
    SCRATCH.with_borrow_mut(|scratch| {
        scratch.find_links(ground, graph);
        scratch.find_islands(graph, first);
        let reachable = |node| scratch.islands.contains(&graph.islands.holding(node));
        let end = best_end(ground, graph, start, goal, reachable);
        let last = graph.node(end).unwrap_or(first);
        // A flow knows no gates.
        let patience = if scratch.links.is_empty() { patience } else { usize::MAX };
        waypoints.push(Waypoint::Cell(end));
        if scratch.find_way(graph, (first, start), (last, end), patience, waypoints) {
            return Extent::Whole;
        }
        let flow = graph.flow_to(last);
        let mut way = flow.way_from(first).map(Waypoint::Cell);
        waypoints.extend(way.by_ref().take(STAGE));
        waypoints[1..].reverse();
        if way.next().is_none() {
            return Extent::Whole;
        }
        waypoints.remove(0);
        Extent::Stage
    })
}

/// A distance that no way from `from` to `to` through a portal can beat.
pub(super) fn shortest_by_portal(portals: &[Portal], from: Point, to: Point) -> f32 {
    let least = |distance: &dyn Fn(&Portal) -> f32| {
        portals.iter().map(distance).fold(f32::INFINITY, f32::min)
    };
    least(&|portal| portal.entry.distance(from))
        + PORTAL_COST
        + least(&|portal| portal.exit.distance(to))
}

impl Scratch {
    fn find_links(&mut self, ground: Ground<'_>, graph: &Graph) {
        self.links.clear();
        let grid = ground.grid;
        for &Portal { entry, exit } in grid.portals() {
            let exit =
                grid.nearest(grid.clamp(exit), EXIT_REACH, |spot| ground.is_open(Cell::at(spot)));
            let Some(exit) = exit else { continue };
            let Some(to) = graph.node(Cell::at(exit)) else { continue };
            let own = self.links.len();
            for threshold in CellRect::touching(entry).intersection(grid.area()).cells() {
                let Some(from) = graph.node(threshold) else { continue };
                let off_centre = |cell: Cell| cell.center().distance_squared(entry.center());
                match self.links[own..].iter_mut().rfind(|link| link.from == from) {
                    Some(link) if off_centre(threshold) < off_centre(link.threshold) => {
                        link.threshold = threshold;
                    }
                    Some(_) => {}
                    None => self.links.push(Link {
                        from,
                        threshold,
                        to,
                        portal: Portal { entry, exit },
                    }),
                }
            }
        }
    }

    /// Lists the islands that can be reached from `first`.
    fn find_islands(&mut self, graph: &Graph, first: Node) {
        self.islands.clear();
        self.islands.push(graph.islands.holding(first));
        let mut next = 0;
        while let Some(&island) = self.islands.get(next) {
            for link in self.links.iter().filter(|link| graph.islands.holding(link.from) == island)
            {
                if !self.islands.contains(&graph.islands.holding(link.to)) {
                    self.islands.push(graph.islands.holding(link.to));
                }
            }
            next += 1;
        }
    }

    /// Adds the way to `waypoints`, unless that takes a look at more regions than `patience`.
    fn find_way(
        &mut self,
        graph: &Graph,
        (first, start): (Node, Cell),
        (last, end): (Node, Cell),
        mut patience: usize,
        waypoints: &mut Vec<Waypoint>,
    ) -> bool {
        self.search += 1;
        let Self { search, ref mut visits, ref mut queue, ref links, .. } = *self;
        visits.resize(visits.len().max(graph.len()), Visit::default());
        visits[first] = Visit { search, cell: start, ..Visit::default() };
        queue.clear();
        queue.push(Reverse(first as u64));

        let end = end.center();
        let exits = links.iter().map(|link| link.portal.exit.distance(end));
        let after_portal = PORTAL_COST + exits.fold(f32::INFINITY, f32::min);
        let estimate = |point: Point| match point.distance(end) {
            direct if direct <= after_portal => direct,
            direct => {
                let by_portal =
                    links.iter().map(|link| link.portal.entry.distance(point) + after_portal);
                by_portal.fold(direct, f32::min)
            }
        };

        while let Some(node) = queue.pop().map(|it| it.0 as u32 as Node).filter(|&it| it != last) {
            if std::mem::replace(&mut visits[node].settled, true) {
                continue;
            }
            let Some(left) = patience.checked_sub(1) else { return false };
            patience = left;
            let (cost, here) = (visits[node].cost, visits[node].cell.center());
            let mut offer = |to: Node, link, entry: &dyn Fn() -> (Cell, f32)| {
                let known = &mut visits[to];
                if known.search == search && known.settled {
                    return;
                }
                let (cell, length) = entry();
                let (cost, total) = (cost + length, cost + length + estimate(cell.center()));
                if known.search != search || total < known.total {
                    *known = Visit { search, settled: false, cost, total, cell, from: node, link };
                    // The bits of a float that is not negative sort as the float does.
                    queue.push(Reverse(u64::from(total.to_bits()) << 32 | to as u64));
                }
            };
            graph.for_each_border(node, |border| {
                offer(border.to, None, &|| {
                    let cell = crossing(&border, here, end);
                    (cell, here.distance(cell.center()))
                });
            });
            for (index, &Link { from, to, portal, .. }) in (0..).zip(links) {
                if from == node {
                    let length = portal.entry.distance(here) + PORTAL_COST;
                    offer(to, Some(index), &|| (Cell::at(portal.exit), length));
                }
            }
        }

        let mut node = last;
        while node != first && visits[node].search == search {
            match visits[node].link.map(|index| links[index as usize]) {
                Some(link) => {
                    waypoints
                        .extend([Waypoint::Portal(link.portal), Waypoint::Cell(link.threshold)]);
                }
                None => waypoints.push(Waypoint::Cell(visits[node].cell)),
            }
            node = visits[node].from;
        }
        true
    }
}

/// The cell of `border` that makes the way from `from` to `to` shortest.
fn crossing(border: &Border, from: Point, to: Point) -> Cell {
    let stretch = Rect { min: border.cells[0].center(), max: border.cells[1].center() };
    let across = |point: Point| {
        let offset = point - stretch.min;
        if stretch.width() > 0.0 { offset.y.abs() } else { offset.x.abs() }
    };
    let share = across(from) / (across(from) + across(to)).max(1.0);
    Cell::at(stretch.clamp(from + (to - from) * share))
}

/// The cell of a reachable region that comes nearest to meeting `goal`, on the side of `start`.
fn best_end(
    ground: Ground<'_>,
    graph: &Graph,
    start: Cell,
    goal: Goal<'_>,
    reachable: impl Fn(Node) -> bool,
) -> Cell {
    /// How much more being out of reach counts than being on the wrong side.
    const WEIGHT: f32 = 64.0;
    /// How many cells around the goal are tried one by one.
    const NEAR: i32 = 3;

    let area = ground.grid.area();
    // The game measures from cell to cell (MirrorImaged's `units-path-unreachable` probe).
    let goal = goal.spot().map_or(goal, |spot| Goal::at(Cell::at(spot).center()));
    let anchor = ground.grid.clamp(goal.shape.nearest_point(start.center()));
    if graph.node(Cell::at(anchor)).is_some_and(&reachable) {
        return Cell::at(anchor);
    }
    let bounds = goal.shape.bounds();
    let score = |cell: Cell| {
        let touches = CellRect::touching(bounds).contains(cell) && goal.gap(cell.center()) < CELL;
        let gap = if touches { 0.0 } else { goal.gap(cell.center()) };
        // The last term settles ties in favour of the walker's own side.
        WEIGHT * gap
            + anchor.distance(cell.center())
            + start.center().distance(cell.center()) / 1024.0
    };
    let extent = bounds.min.distance(bounds.max) + goal.reach.max(0.0) + CELL;
    let least_score = |distance: f32| WEIGHT * (distance - extent).max(0.0) + distance;

    let mut best = (score(start), start);
    let look_at = |cell: Cell, best: &mut (f32, Cell)| {
        if least_score(anchor.distance(cell.center())) < best.0 {
            *best = std::cmp::min_by(*best, (score(cell), cell), |a, b| a.0.total_cmp(&b.0));
        }
    };
    // Mostly the goal is a unit by a wall, and there is room right beside it.
    for radius in 1..=NEAR {
        for cell in Cell::at(anchor).ring(radius).filter(|&cell| ground.is_open(cell)) {
            if graph.node(cell).is_some_and(&reachable) {
                look_at(cell, &mut best);
            }
        }
        if least_score((radius as f32 + 0.5) * CELL) >= best.0 {
            return best.1;
        }
    }
    let chunks = area.chunks();
    for radius in 0..chunks.width.max(chunks.height).into() {
        if least_score((radius - 1) as f32 * CHUNK_SIDE as f32 * CELL) >= best.0 {
            break;
        }
        for chunk in area.chunk_at(Cell::at(anchor)).ring(radius) {
            if least_score(area.chunk_area(chunk).rect().distance(anchor)) >= best.0 {
                continue;
            }
            for node in graph.nodes(chunk).filter(|&node| reachable(node)) {
                // No cell further off than this can be better.
                let furthest = best.0.min((best.0 + WEIGHT * extent) / (WEIGHT + 1.0));
                let within = CellRect::touching(Rect::enclosing(anchor, furthest));
                graph.cells(node, within).for_each(|cell| look_at(cell, &mut best));
            }
        }
    }
    best.1
}

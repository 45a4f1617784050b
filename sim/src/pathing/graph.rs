//! The regions of every sector, the borders that join them, and the islands that they form.
//!
//! Knowing the islands is what makes an unreachable goal cheap: nothing is ever searched for that
//! cannot be found. The graph is built anew after a change, but from sectors that are mostly cached.

use super::Cell;
use super::plane::CHUNK_SIDE;
use super::survey::{Ground, Sector};

/// A region's number.
pub(super) type Node = usize;

/// A stretch of border over which one region leads into another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Border {
    pub(super) to: Node,
    /// The first and last cell of the stretch, on the side of `to`.
    pub(super) cells: [Cell; 2],
}

#[derive(Debug)]
pub(super) struct Graph {
    /// The node of each sector's first region, and one more entry with the number of nodes.
    first_node: Vec<Node>,
    /// Where each node's borders start, and one more entry with their number.
    first_border: Vec<usize>,
    borders: Vec<Border>,
    /// For each node, the lowest node that can be walked to from it.
    islands: Vec<Node>,
}

impl Graph {
    pub(super) fn new(ground: Ground<'_>) -> Self {
        let area = ground.grid.area();
        let sector_at = |chunk| {
            let number = area.chunk_number(chunk)?;
            Some((number, ground.sector(number)?))
        };
        let mut first_node = vec![0];
        for chunk in area.chunks().cells() {
            let regions = sector_at(chunk).map_or(0, |(_, sector)| sector.regions);
            first_node.push(first_node[first_node.len() - 1] + usize::from(regions));
        }

        let (mut first_border, mut borders, mut leaving) = (vec![0], Vec::new(), Vec::new());
        for chunk in area.chunks().cells() {
            let Some((_, here)) = sector_at(chunk) else { continue };
            leaving.clear();
            for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                let Some((number, there)) = sector_at(chunk.offset(dx, dy)) else { continue };
                let corner = area.chunk_area(chunk.offset(dx, dy)).min;
                for_each_crossing(here, there, dx, dy, |from, to, ends| {
                    let cells = ends.map(|(x, y)| corner.offset(x as i32, y as i32));
                    let to = first_node[number] + usize::from(to) - 1;
                    leaving.push((from, Border { to, cells }));
                });
            }
            for label in 1..=here.regions {
                borders
                    .extend(leaving.iter().filter(|(from, _)| *from == label).map(|&(_, to)| to));
                first_border.push(borders.len());
            }
        }

        let mut graph = Self { first_node, first_border, borders, islands: Vec::new() };
        graph.islands = graph.find_islands();
        graph
    }

    fn find_islands(&self) -> Vec<Node> {
        let mut islands = vec![Node::MAX; self.len()];
        let mut pending = Vec::new();
        for lowest in 0..self.len() {
            pending.push(lowest);
            while let Some(node) = pending.pop() {
                if islands[node] == Node::MAX {
                    islands[node] = lowest;
                    pending.extend(self.borders(node).iter().map(|border| border.to));
                }
            }
        }
        islands
    }

    /// The number of nodes.
    pub(super) fn len(&self) -> usize {
        self.first_border.len() - 1
    }

    /// The regions of the sector with this number.
    pub(super) fn nodes(&self, sector: usize) -> std::ops::Range<Node> {
        self.first_node[sector]..self.first_node[sector + 1]
    }

    /// The region that holds `cell`, if the cell is open.
    pub(super) fn node(&self, ground: Ground<'_>, cell: Cell) -> Option<Node> {
        let slot = ground.grid.slot(cell)?;
        let index = ground.sector(slot.chunk())?.labels[slot.within()].checked_sub(1)?;
        Some(self.first_node[slot.chunk()] + usize::from(index))
    }

    pub(super) fn borders(&self, node: Node) -> &[Border] {
        &self.borders[self.first_border[node]..self.first_border[node + 1]]
    }

    pub(super) fn island(&self, node: Node) -> Node {
        self.islands[node]
    }
}

/// Calls `found` with the two labels and the end cells, inside `there`, of each stretch that is open
/// on both sides of the border between `here` and its neighbour in the direction `dx`, `dy`.
fn for_each_crossing(
    here: &Sector,
    there: &Sector,
    dx: i32,
    dy: i32,
    mut found: impl FnMut(u8, u8, [(usize, usize); 2]),
) {
    let edge = |outward: i32, along: usize| {
        let across = if outward > 0 { CHUNK_SIDE - 1 } else { 0 };
        if dy == 0 { (across, along) } else { (along, across) }
    };
    let label = |sector: &Sector, (x, y): (usize, usize)| sector.labels[y * CHUNK_SIDE + x];
    let pairs: [(u8, u8); CHUNK_SIDE] = std::array::from_fn(|along| {
        (label(here, edge(dx + dy, along)), label(there, edge(-dx - dy, along)))
    });
    let mut start = 0;
    for run in pairs.chunk_by(|a, b| a == b) {
        if let (from @ 1.., to @ 1..) = run[0] {
            found(from, to, [start, start + run.len() - 1].map(|along| edge(-dx - dy, along)));
        }
        start += run.len();
    }
}

//! The connected regions of each chunk, and the borders that join them.
//!
//! Borders are not kept. They follow from the edges of the regions, so a change
//! to the ground concerns only its own chunks.

use std::ops::Range;

use super::flow::Flows;
use super::ground::Ground;
use super::islands::Islands;
use super::plane::CHUNK_SIDE;
use super::{Cell, CellRect};

/// A region's number.
pub(super) type Node = usize;

/// One bit for each cell of a chunk: a word for each row, with the lowest bit in the west.
type Rows = [u16; CHUNK_SIDE];

/// The ways to a chunk's neighbours. Each is two places from its opposite.
const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A stretch of border over which one region leads into another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Border {
    pub(super) to: Node,
    /// The first and last cell of the stretch, on the side of `to`.
    pub(super) cells: [Cell; 2],
}

/// Cells of one chunk that the body's centre can be in, joined by shared edges.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Region {
    chunk: Cell,
    cells: Rows,
    /// Its cells along each of the [`SIDES`], from the south or the west.
    edges: [u16; 4],
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    area: CellRect,
    /// Chunk by chunk.
    regions: Vec<Region>,
    /// The node of each chunk's first region, and one more entry with the number of nodes.
    first_node: Vec<u32>,
    pub(super) islands: Islands,
    pub(super) flows: Flows,
}

impl Graph {
    pub(super) fn new(ground: Ground<'_>) -> Self {
        let area = ground.grid.area();
        let (mut regions, mut first_node) = (Vec::new(), vec![0]);
        for chunk in area.chunks().cells() {
            regions.extend(regions_of(ground, chunk));
            first_node.push(regions.len() as u32);
        }
        let mut graph = Self {
            area,
            regions,
            first_node,
            islands: Islands::default(),
            flows: Flows::default(),
        };
        graph.islands = Islands::of(&graph);
        graph
    }

    /// Works these chunks out again. Most changes leave all regions joined as they were.
    pub(super) fn mend(&mut self, ground: Ground<'_>, chunks: &[Cell]) {
        let mut islands = Some(std::mem::take(&mut self.islands));
        for &chunk in chunks {
            let Some(number) = self.area.chunk_number(chunk) else { continue };
            let (old, new) = (self.nodes(chunk), Vec::from_iter(regions_of(ground, chunk)));
            if self.regions[old.clone()] == new {
                continue;
            }
            let more = new.len() as i32 - old.len() as i32;
            let renumber = |node: Node| {
                node.wrapping_add_signed(if node < old.end { 0 } else { more as isize })
            };
            let joined = old.clone().map(|node| self.neighbours(node).map(renumber).collect());
            let joined: Vec<Vec<Node>> = joined.collect();
            self.regions.splice(old.clone(), new);
            for first in self.first_node[number + 1..].iter_mut().take_while(|_| more != 0) {
                *first = first.wrapping_add_signed(more);
            }
            islands = islands.and_then(|it| it.mended(self, chunk, old, &joined));
            self.flows = Flows::default();
        }
        self.islands = islands.unwrap_or_else(|| Islands::of(self));
    }

    /// The regions that a region leads into.
    pub(super) fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> + use<> {
        let mut found = Vec::new();
        self.for_each_neighbour(node, |to, _, _| found.push(to));
        found.into_iter()
    }

    /// The column and row of a region's chunk.
    pub(super) fn chunk_of(&self, node: Node) -> Cell {
        self.regions[node].chunk
    }

    /// The number of nodes.
    pub(super) fn len(&self) -> usize {
        self.regions.len()
    }

    /// The regions of the chunk in this column and row.
    #[inline]
    pub(super) fn nodes(&self, chunk: Cell) -> Range<Node> {
        let Some(number) = self.area.chunk_number(chunk) else { return 0..0 };
        self.first_node[number] as Node..self.first_node[number + 1] as Node
    }

    /// The region that holds `cell`, if the cell is open.
    pub(super) fn node(&self, cell: Cell) -> Option<Node> {
        let within = self.area.slot(cell)?.within();
        let (x, y) = (within % CHUNK_SIDE, within / CHUNK_SIDE);
        self.nodes(self.area.chunk_at(cell)).find(|&node| self.regions[node].cells[y] >> x & 1 == 1)
    }

    /// The cells of a region that are `within` a block, row by row.
    pub(super) fn cells(&self, node: Node, within: CellRect) -> impl Iterator<Item = Cell> + use<> {
        let Region { chunk, cells, .. } = self.regions[node];
        let area = self.area.chunk_area(chunk);
        let is_in = move |cell: &Cell| {
            cells[(cell.y - area.min.y) as usize] >> (cell.x - area.min.x) & 1 == 1
        };
        area.intersection(within).cells().filter(is_in)
    }

    /// The first cell of a region.
    pub(super) fn first_cell(&self, node: Node) -> Cell {
        self.cells(node, self.area).next().unwrap_or_default()
    }

    /// Calls `visit` with each region that `node` leads into, the side on which that lies, and the
    /// cells along it that are open in both.
    #[inline]
    pub(super) fn for_each_neighbour(&self, node: Node, mut visit: impl FnMut(Node, usize, u16)) {
        let Region { chunk, edges, .. } = self.regions[node];
        for (side, (dx, dy)) in SIDES.into_iter().enumerate() {
            for to in self.nodes(chunk.offset(dx, dy)) {
                let open = edges[side] & self.regions[to].edges[side ^ 2];
                if open != 0 {
                    visit(to, side, open);
                }
            }
        }
    }

    /// Calls `visit` with each way out of a region.
    #[inline]
    pub(super) fn for_each_border(&self, node: Node, mut visit: impl FnMut(Border)) {
        self.for_each_neighbour(node, |to, side, open| {
            let (corner, (dx, dy)) =
                (self.area.chunk_area(self.regions[to].chunk).min, SIDES[side]);
            let across = if dx + dy > 0 { 0 } else { CHUNK_SIDE as i32 - 1 };
            let cell = |along: u32| match dy {
                0 => corner.offset(across, along as i32),
                _ => corner.offset(along as i32, across),
            };
            // Each run of bits is one stretch.
            let mut open = u32::from(open);
            while open != 0 {
                let first = open.trailing_zeros();
                let last = first + (open >> first).trailing_ones() - 1;
                visit(Border { to, cells: [cell(first), cell(last)] });
                open &= u32::MAX << (last + 1);
            }
        });
    }
}

fn regions_of(ground: Ground<'_>, chunk: Cell) -> impl Iterator<Item = Region> + use<> {
    let corner = ground.grid.area().chunk_area(chunk).min;
    let rows = ground.open_rows::<24>(corner, |corner| ground.obstacles.block(corner));
    let mut open: Rows = std::array::from_fn(|y| rows[y] as u16);
    std::iter::from_fn(move || take_region(&mut open)).map(move |cells| {
        let column = |x: usize| cells.iter().rfold(0, |bits, row| bits << 1 | row >> x & 1);
        let edges = [column(CHUNK_SIDE - 1), cells[CHUNK_SIDE - 1], column(0), cells[0]];
        Region { chunk, cells, edges }
    })
}

/// Takes the first set cell out of `cells`, with all that is joined to it by shared edges.
fn take_region(cells: &mut Rows) -> Option<Rows> {
    let first = cells.iter().position(|&row| row != 0)?;
    let mut region = [0; CHUNK_SIDE];
    region[first] = 1 << cells[first].trailing_zeros();
    loop {
        let before = region;
        for y in first..CHUNK_SIDE {
            let beside = region[y.max(1) - 1] | region[(y + 1).min(CHUNK_SIDE - 1)];
            let row = (region[y] | beside) & cells[y];
            // The carry of a sum runs east to the end of each run of open cells.
            let eastward = cells[y].wrapping_add(row) ^ cells[y];
            region[y] = (row | eastward | row >> 1) & cells[y];
        }
        if region == before {
            cells.iter_mut().zip(region).for_each(|(row, taken)| *row &= !taken);
            return Some(region);
        }
    }
}

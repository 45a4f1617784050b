//! Multiboards: a grid of texts, of which one is on the screen at a time.

use std::collections::BTreeMap;

use natives_macros::natives;
use serde::{Deserialize, Serialize};

use super::{Ref, Text};
use crate::binding::{Native, Table};
use crate::runtime::cx::Cx;

/// The most rows, and the most columns. Far fewer fit on a screen.
const MAX_SIDE: i32 = 256;

#[rustfmt::skip]
pub(super) static UNOBSERVABLE: Table = Table::Natives(&[Native::unobservable(&[
    "MultiboardSetItemIcon", "MultiboardSetItemStyle", "MultiboardSetItemValueColor",
    "MultiboardSetItemWidth", "MultiboardSetItemsIcon", "MultiboardSetItemsStyle",
    "MultiboardSetItemsValueColor", "MultiboardSetItemsWidth", "MultiboardSetTitleTextColor",
    "MultiboardSuppressDisplay",
])]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Multiboard {
    pub(crate) title: Text,
    minimized: bool,
    rows: i32,
    columns: i32,
    /// By row and column: the cells that were set since `fill` was.
    cells: BTreeMap<(i32, i32), Text>,
    fill: Text,
}

impl Multiboard {
    pub(crate) fn cell(&self, row: i32, column: i32) -> Option<&Text> {
        self.holds((row, column)).then(|| self.cells.get(&(row, column)).unwrap_or(&self.fill))
    }

    fn holds(&self, (row, column): (i32, i32)) -> bool {
        (0..self.rows).contains(&row) && (0..self.columns).contains(&column)
    }

    fn resize(&mut self, rows: i32, columns: i32) {
        (self.rows, self.columns) = (rows.clamp(0, MAX_SIDE), columns.clamp(0, MAX_SIDE));
        self.cells.retain(|&(row, column), _| row < rows && column < columns);
    }
}

/// A handle to a place on a board, whether or not the board reaches that far (jassdoc).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MultiboardItem {
    /// Retained, so that its id never comes to mean another board.
    pub(crate) board: Board,
    cell: (i32, i32),
}

type Board = Ref<Multiboard>;
type Item = Ref<MultiboardItem>;

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[recorded]
    fn CreateMultiboard(&mut self) -> Board {
        self.make(Multiboard::default())
    }

    #[recorded]
    fn DestroyMultiboard(&mut self, board: Board) {
        if self.IsMultiboardDisplayed(board) {
            self.MultiboardDisplay(board, false);
        }
        self.unmake(board);
    }

    /// Hiding any board hides the one that is shown (jassdoc).
    #[recorded]
    fn MultiboardDisplay(&mut self, board: Board, shown: bool) {
        if (!shown || self.can_show("multiboard")) && self.cosmetic(board).is_some() {
            self.local.multiboard = shown.then_some(board);
        }
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsMultiboardDisplayed(&self, board: Board) -> bool {
        self.local.multiboard == Some(board)
    }

    #[recorded]
    fn MultiboardMinimize(&mut self, board: Board, minimized: bool) {
        self.restyle(board, |it| it.minimized = minimized);
    }

    #[recorded]
    #[desync(Local(Switch))]
    fn IsMultiboardMinimized(&self, board: Board) -> Option<bool> {
        Some(self.cosmetic(board)?.minimized)
    }

    #[recorded]
    fn MultiboardSetTitleText(&mut self, board: Board, title: Text) {
        self.restyle(board, |it| it.title = title);
    }

    #[recorded]
    fn MultiboardGetTitleText(&self, board: Board) -> Option<Text> {
        Some(self.cosmetic(board)?.title.clone())
    }

    #[recorded]
    fn MultiboardClear(&mut self, board: Board) {
        self.MultiboardSetItemsValue(board, Text::default());
        self.restyle(board, |it| it.resize(0, 0));
    }

    #[recorded]
    fn MultiboardSetRowCount(&mut self, board: Board, rows: i32) {
        self.restyle(board, |it| it.resize(rows, it.columns));
    }

    #[recorded]
    fn MultiboardSetColumnCount(&mut self, board: Board, columns: i32) {
        self.restyle(board, |it| it.resize(it.rows, columns));
    }

    #[recorded]
    fn MultiboardGetRowCount(&self, board: Board) -> Option<i32> {
        Some(self.cosmetic(board)?.rows)
    }

    #[recorded]
    fn MultiboardGetColumnCount(&self, board: Board) -> Option<i32> {
        Some(self.cosmetic(board)?.columns)
    }

    #[recorded]
    fn MultiboardSetItemsValue(&mut self, board: Board, text: Text) {
        self.restyle(board, |it| (it.fill, it.cells) = (text, BTreeMap::new()));
    }

    #[recorded]
    fn MultiboardGetItem(&mut self, board: Board, row: i32, column: i32) -> Option<Item> {
        self.cosmetic(board)?;
        self.state.handles.retain(board);
        Some(self.make(MultiboardItem { board, cell: (row, column) }))
    }

    #[recorded]
    fn MultiboardReleaseItem(&mut self, item: Item) -> Option<()> {
        self.unmake(item).map(|item| self.state.handles.release(item.board))
    }

    #[recorded]
    fn MultiboardSetItemValue(&mut self, item: Item, text: Text) -> Option<()> {
        let &MultiboardItem { board, cell } = self.cosmetic(item)?;
        self.cosmetic_mut(board)
            .filter(|board| board.holds(cell))?
            .cells
            .insert(cell, text)
            .map(drop)
    }
}

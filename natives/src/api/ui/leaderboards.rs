//! Leaderboards: rows of a label and a number. Each player is assigned at most one.

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::PlayerId;

use super::{Ref, Text};
use crate::binding::{Native, Table};
use crate::runtime::cx::Cx;

/// Far more than fit on a screen.
const MAX_ROWS: usize = 1024;

#[rustfmt::skip]
pub(super) static UNOBSERVABLE: Table = Table::Natives(&[Native::unobservable(&[
    "LeaderboardSetItemLabelColor", "LeaderboardSetItemStyle", "LeaderboardSetItemValueColor",
    "LeaderboardSetLabelColor", "LeaderboardSetSizeByItemCount", "LeaderboardSetStyle",
    "LeaderboardSetValueColor",
])]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Leaderboard {
    pub(crate) title: Text,
    shown: bool,
    pub(crate) rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    pub(crate) label: Text,
    pub(crate) value: i32,
    player: Option<PlayerId>,
}

type Board = Ref<Leaderboard>;

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[recorded]
    fn CreateLeaderboard(&mut self) -> Board {
        self.make(Leaderboard::default())
    }

    #[recorded]
    fn DestroyLeaderboard(&mut self, board: Board) {
        self.unmake(board);
        self.local.leaderboards.retain(|_, assigned| *assigned != board);
    }

    #[recorded]
    fn PlayerSetLeaderboard(&mut self, player: PlayerId, board: Board) {
        let board = if self.cosmetic(board).is_some() { board } else { Board::NULL };
        self.local.leaderboards.insert(player, board);
    }

    #[recorded]
    fn PlayerGetLeaderboard(&self, player: PlayerId) -> Option<Board> {
        self.local.leaderboards.get(&player).copied()
    }

    #[recorded]
    fn LeaderboardDisplay(&mut self, board: Board, shown: bool) {
        let shown = shown && self.can_show("leaderboard");
        self.restyle(board, |it| it.shown = shown);
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsLeaderboardDisplayed(&self, board: Board) -> Option<bool> {
        Some(self.cosmetic(board)?.shown)
    }

    #[recorded]
    fn LeaderboardSetLabel(&mut self, board: Board, title: Text) {
        self.restyle(board, |it| it.title = title);
    }

    #[recorded]
    fn LeaderboardGetLabelText(&self, board: Board) -> Option<Text> {
        Some(self.cosmetic(board)?.title.clone())
    }

    #[recorded]
    fn LeaderboardGetItemCount(&self, board: Board) -> Option<i32> {
        Some(self.cosmetic(board)?.rows.len() as i32)
    }

    #[recorded]
    fn LeaderboardAddItem(&mut self, board: Board, label: Text, value: i32, of: Option<PlayerId>) {
        if let Some(board) = self.cosmetic_mut(board).filter(|board| board.rows.len() < MAX_ROWS) {
            board.rows.push(Row { label, value, player: of });
        }
    }

    #[recorded]
    fn LeaderboardRemoveItem(&mut self, board: Board, index: i32) -> Option<()> {
        self.row_mut(board, index)?;
        self.cosmetic_mut(board)?.rows.remove(index as usize);
        Some(())
    }

    #[recorded]
    fn LeaderboardRemovePlayerItem(&mut self, board: Board, player: Option<PlayerId>) {
        self.LeaderboardRemoveItem(board, self.LeaderboardGetPlayerIndex(board, player));
    }

    #[recorded]
    fn LeaderboardClear(&mut self, board: Board) {
        self.restyle(board, |it| it.rows.clear());
    }

    #[recorded]
    fn LeaderboardHasPlayerItem(&self, board: Board, player: Option<PlayerId>) -> bool {
        self.LeaderboardGetPlayerIndex(board, player) >= 0
    }

    /// That a player with no row gives -1 is a guess.
    #[recorded]
    fn LeaderboardGetPlayerIndex(&self, board: Board, player: Option<PlayerId>) -> i32 {
        let rows = self.cosmetic(board).map_or(&[][..], |board| &board.rows);
        rows.iter().position(|row| row.player == player).map_or(-1, |index| index as i32)
    }

    #[recorded]
    fn LeaderboardSetItemValue(&mut self, board: Board, index: i32, value: i32) -> Option<()> {
        self.row_mut(board, index).map(|row| row.value = value)
    }

    #[recorded]
    fn LeaderboardSetItemLabel(&mut self, board: Board, index: i32, label: Text) -> Option<()> {
        self.row_mut(board, index).map(|row| row.label = label)
    }

    #[recorded]
    fn LeaderboardSortItemsByValue(&mut self, board: Board, ascending: bool) {
        self.sort_rows(board, ascending, |row| &row.value);
    }

    #[recorded]
    fn LeaderboardSortItemsByPlayer(&mut self, board: Board, ascending: bool) {
        self.sort_rows(board, ascending, |row| &row.player);
    }

    #[recorded]
    fn LeaderboardSortItemsByLabel(&mut self, board: Board, ascending: bool) {
        self.sort_rows(board, ascending, |row| &row.label);
    }

    /// Rows that tie keep their order, in either direction.
    fn sort_rows<K: Ord>(&mut self, board: Board, ascending: bool, key: impl Fn(&Row) -> &K) {
        let order =
            |a: &Row, b: &Row| if ascending { key(a).cmp(key(b)) } else { key(b).cmp(key(a)) };
        self.restyle(board, |it| it.rows.sort_by(order));
    }

    fn row_mut(&mut self, board: Board, index: i32) -> Option<&mut Row> {
        self.cosmetic_mut(board)?.rows.get_mut(usize::try_from(index).ok()?)
    }
}

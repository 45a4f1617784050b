//! A set of players, as one word.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::PlayerId;

/// Some of the slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerSet(u32);

impl PlayerSet {
    /// Whether the player is one of them.
    #[inline]
    pub fn contains(self, player: PlayerId) -> bool {
        self.0 >> player.0 & 1 == 1
    }

    /// Bit `n` for slot `n`.
    #[inline]
    pub(crate) fn bits(self) -> u64 {
        self.0.into()
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds a player, or takes it out.
    pub fn set(&mut self, player: PlayerId, member: bool) {
        *self = if member { *self | player.into() } else { *self - player.into() };
    }

    /// The players, ascending.
    pub fn iter(self) -> impl Iterator<Item = PlayerId> {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.map_while(|bits| PlayerId::new(bits.trailing_zeros() as u8))
    }
}

impl From<PlayerId> for PlayerSet {
    fn from(player: PlayerId) -> PlayerSet {
        PlayerSet(1 << player.0)
    }
}

impl FromIterator<PlayerId> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = PlayerId>>(players: I) -> PlayerSet {
        players.into_iter().fold(PlayerSet(0), |all, player| all | player.into())
    }
}

impl BitOr for PlayerSet {
    type Output = PlayerSet;

    fn bitor(self, other: PlayerSet) -> PlayerSet {
        PlayerSet(self.0 | other.0)
    }
}

impl BitAnd for PlayerSet {
    type Output = PlayerSet;

    fn bitand(self, other: PlayerSet) -> PlayerSet {
        PlayerSet(self.0 & other.0)
    }
}

impl Sub for PlayerSet {
    type Output = PlayerSet;

    fn sub(self, other: PlayerSet) -> PlayerSet {
        PlayerSet(self.0 & !other.0)
    }
}

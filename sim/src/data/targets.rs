//! The word lists of the tables: what a unit is, and what a weapon or a spell may hit.

#![allow(missing_docs, reason = "each flag is the word of the same name in the tables")]

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

bitflags! {
    /// A unit's classification. The bits are those of `UNIT_IF_UNIT_CLASSIFICATION`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Classes: u16 {
        const GIANT = 1;
        const UNDEAD = 2;
        const SUMMONED = 4;
        const MECHANICAL = 8;
        const PEON = 16;
        const SAPPER = 32;
        const TOWNHALL = 64;
        const ANCIENT = 128;
        const NEUTRAL = 256;
        const WARD = 512;
        const STANDON = 1024;
        const TAUREN = 2048;
    }
}

bitflags! {
    /// What may be targeted, or what something is targeted as. The bits up to `BRIDGE` are those
    /// of common.j's `targetflag`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Targets: u32 {
        const NONE = 1;
        const GROUND = 1 << 1;
        const AIR = 1 << 2;
        const STRUCTURE = 1 << 3;
        const WARD = 1 << 4;
        const ITEM = 1 << 5;
        const TREE = 1 << 6;
        const WALL = 1 << 7;
        const DEBRIS = 1 << 8;
        const DECORATION = 1 << 9;
        const BRIDGE = 1 << 10;
        const TERRAIN = 1 << 11;
        const SELF = 1 << 12;
        const NOTSELF = 1 << 13;
        const PLAYER = 1 << 14;
        const ALLIES = 1 << 15;
        const FRIEND = 1 << 16;
        const NEUTRAL = 1 << 17;
        const ENEMIES = 1 << 18;
        const VULNERABLE = 1 << 19;
        const INVULNERABLE = 1 << 20;
        const HERO = 1 << 21;
        const NONHERO = 1 << 22;
        const ALIVE = 1 << 23;
        const DEAD = 1 << 24;
        const ORGANIC = 1 << 25;
        const MECHANICAL = 1 << 26;
        const SAPPER = 1 << 27;
        const NONSAPPER = 1 << 28;
        const ANCIENT = 1 << 29;
        const NONANCIENT = 1 << 30;
    }
}

impl Classes {
    pub(super) fn from_words<'a>(words: impl Iterator<Item = &'a str>) -> Classes {
        words.filter_map(|word| Classes::from_name(&word.to_ascii_uppercase())).collect()
    }
}

/// The game's bit for each word after `SELF` (jassdoc). Those up to it are as here.
#[rustfmt::skip]
const SCRIPT_BITS: [(Targets, u32); 16] = [
    (Targets::PLAYER, 13), (Targets::ALLIES, 14), (Targets::NEUTRAL, 15), (Targets::ENEMIES, 16),
    (Targets::VULNERABLE, 20), (Targets::INVULNERABLE, 21), (Targets::HERO, 22),
    (Targets::NONHERO, 23), (Targets::ALIVE, 24), (Targets::DEAD, 25), (Targets::ORGANIC, 26),
    (Targets::MECHANICAL, 27), (Targets::NONSAPPER, 28), (Targets::SAPPER, 29),
    (Targets::NONANCIENT, 30), (Targets::ANCIENT, 31),
];
const SHARED_BITS: u32 = (Targets::SELF.bits() << 1) - 1;

impl Targets {
    /// The list that a script gives a field as a number.
    pub fn from_script(bits: i32) -> Targets {
        let later = SCRIPT_BITS.into_iter().filter(|(_, bit)| bits & 1 << bit != 0);
        Targets::from_bits_truncate(bits as u32 & SHARED_BITS) | later.map(|it| it.0).collect()
    }

    /// The number that a script reads. It has no bits of its own for `FRIEND` and `NOTSELF`.
    pub fn for_script(mut self) -> i32 {
        let friends = Targets::PLAYER | Targets::ALLIES;
        let others = friends | Targets::NEUTRAL | Targets::ENEMIES;
        if self.contains(Targets::FRIEND) {
            self |= friends;
        } else if self.contains(Targets::NOTSELF) && !self.intersects(others) {
            self |= others;
        }
        let later = SCRIPT_BITS.into_iter().filter(|&(word, _)| self.contains(word));
        later.fold(self.bits() & SHARED_BITS, |bits, (_, bit)| bits | 1 << bit) as i32
    }

    /// The tables shorten most words to four letters, and have two in the singular.
    pub(crate) fn from_words<'a>(words: impl Iterator<Item = &'a str>) -> Targets {
        let find = |word: &str| match word.to_ascii_uppercase().as_str() {
            "ALLY" => Some(Targets::ALLIES),
            "ENEMY" => Some(Targets::ENEMIES),
            word => Targets::from_name(word).or_else(|| {
                let mut all = Targets::all().iter_names();
                all.find(|(name, _)| word.len() == 4 && name.starts_with(word)).map(|pair| pair.1)
            }),
        };
        words.filter_map(find).collect()
    }
}

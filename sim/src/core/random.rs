//! The game's own random numbers, as projectx describes them in `rng.md`.
//!
//! Scripts have one generator, and the engine has others beside it. So a fight does not disturb the
//! sequence that a script gets after `SetRandomSeed`.

use serde::{Deserialize, Serialize};

/// Every byte once. A step reads four words from it.
#[rustfmt::skip]
const TABLE: [u8; 256] = [
    0x8e, 0x14, 0x27, 0x99, 0xfd, 0xaa, 0xc7, 0x08, 0xd5, 0xe6, 0x3e, 0x1f, 0xf6, 0xbb, 0x55, 0xda,
    0x75, 0xa0, 0x4a, 0x6a, 0xe8, 0xbd, 0x97, 0xff, 0xde, 0x9b, 0xbc, 0x9f, 0x81, 0x8a, 0xa1, 0x46,
    0x6e, 0x0b, 0xe3, 0x63, 0x76, 0x7a, 0x6c, 0x5d, 0x88, 0xd3, 0x69, 0xca, 0xc3, 0x47, 0xb9, 0x25,
    0x83, 0xab, 0xa2, 0x3f, 0xa6, 0x41, 0x7c, 0xba, 0xe5, 0xac, 0x95, 0x01, 0x7e, 0xcf, 0x09, 0xc1,
    0xd9, 0x62, 0x70, 0x71, 0x8d, 0xdb, 0x05, 0x02, 0x24, 0x87, 0xef, 0x54, 0xc6, 0xd4, 0x37, 0x30,
    0xd0, 0x1b, 0xcb, 0x7b, 0xb8, 0xe4, 0xd8, 0xec, 0x49, 0xce, 0xad, 0xdc, 0x13, 0xa9, 0x94, 0xc4,
    0x8f, 0x39, 0xae, 0x0d, 0x18, 0x52, 0xdd, 0x0e, 0x78, 0xfa, 0xf5, 0x85, 0x58, 0xd2, 0xaf, 0x6d,
    0xa4, 0xb2, 0x53, 0x3b, 0x51, 0xa5, 0x50, 0xbe, 0xfc, 0x2d, 0xf4, 0x11, 0x48, 0x98, 0x16, 0xf1,
    0x86, 0xdf, 0x3d, 0x66, 0x5e, 0x44, 0x2e, 0x2f, 0x36, 0x07, 0x6b, 0x17, 0x8b, 0x29, 0x4c, 0xb6,
    0xe2, 0x89, 0x5f, 0xe7, 0xcd, 0xa7, 0x21, 0xe1, 0x4d, 0xc9, 0x65, 0xed, 0xfe, 0xee, 0x9c, 0x23,
    0x33, 0x7d, 0xb7, 0x04, 0x9e, 0x9a, 0x2a, 0x40, 0xb3, 0x10, 0x5b, 0xf3, 0x82, 0x77, 0x1c, 0x92,
    0x20, 0x4e, 0x1e, 0x57, 0x22, 0x72, 0x06, 0x8c, 0x67, 0x2c, 0x73, 0xfb, 0x59, 0xc2, 0x0a, 0xbf,
    0x79, 0x5c, 0xf9, 0x0c, 0x28, 0x1a, 0x12, 0x68, 0x74, 0x34, 0x19, 0x42, 0xb1, 0xc0, 0x84, 0xf8,
    0x38, 0xf0, 0x15, 0x9d, 0x60, 0xf2, 0x3a, 0x6f, 0xb4, 0x90, 0xeb, 0x91, 0x1d, 0x7f, 0x35, 0x61,
    0x5a, 0x32, 0x03, 0x56, 0xa3, 0xc5, 0x2b, 0x93, 0x80, 0x0f, 0x4b, 0x43, 0xf7, 0xa8, 0xe0, 0x3c,
    0x96, 0xd1, 0x64, 0x26, 0xd7, 0x45, 0xcc, 0x4f, 0xc8, 0xb0, 0xe9, 0xb5, 0x00, 0xd6, 0x31, 0xea,
];

/// For each of those words: how far its place moves back, where that wraps, and how far it is turned.
const WHEELS: [(u8, u8, u32); 4] = [(28, 244, 0), (24, 236, 3), (12, 212, 2), (4, 188, 1)];

/// For each wheel, by a quarter of its place: the next place, and the turned word that is there.
static STEPS: [[(u8, u32); 64]; 4] = {
    let mut steps = [[(0, 0); 64]; 4];
    let mut at = 0;
    while at < 4 * 64 {
        let ((back, wrap, turn), place) = (WHEELS[at / 64], (at % 64 * 4) as u8);
        let next = if place < back { wrap - back + place } else { place - back };
        let word = TABLE.split_at(next as usize).1.first_chunk().expect("places are whole words");
        steps[at / 64][at % 64] = (next, u32::from_le_bytes(*word).rotate_left(turn));
        at += 1;
    }
    steps
};

/// One generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random {
    sum: u32,
    places: [u8; 4],
}

impl Random {
    /// A generator whose whole sequence follows from `seed`. One that fits 32 bits is the game's.
    pub fn new(seed: u64) -> Random {
        let sum = fold(seed);
        let places = [sum % 61, sum % 59, sum % 53, sum % 47].map(|place| place as u8 * 4);
        Random { sum, places }
    }

    /// The next 32 random bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        let mut mixed = 0;
        for (place, steps) in self.places.iter_mut().zip(&STEPS) {
            let (next, word) = steps[usize::from(*place / 4)];
            (*place, mixed) = (next, mixed ^ word);
        }
        self.sum = self.sum.wrapping_add(mixed);
        self.sum
    }

    /// A number in `0..count`, or 0 if `count` is 0.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// One of these.
    pub fn pick<T: Copy>(&mut self, among: &[T]) -> Option<T> {
        among.get(self.below(among.len() as u32) as usize).copied()
    }

    /// A number from 0 up to, but never, 1.
    pub fn fraction(&mut self) -> f32 {
        const STEPS: u32 = 1 << 23;
        (self.next_u32() % STEPS) as f32 / STEPS as f32
    }
}

fn fold(seed: u64) -> u32 {
    seed as u32 ^ (seed >> 32) as u32
}

/// All the generators of a game. The game has 45 beside the scripts'; these are those whose use is
/// known, and one for all the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generators {
    /// `GetRandomInt` and `GetRandomReal`.
    pub script: Random,
    /// The dice of attacks, misses, evasion and critical strikes.
    pub attacks: Random,
    /// How long a unit takes to react to an enemy.
    pub reactions: Random,
    /// `ChooseRandomCreep`.
    pub creeps: Random,
    /// `ChooseRandomNPBuilding`.
    pub buildings: Random,
    /// `ChooseRandomItem` and its kin.
    pub items: Random,
    /// Abilities, bounty, heroes' names, random races and all else.
    pub other: Random,
}

impl Generators {
    /// As at the start of a game.
    pub fn new(seed: u64) -> Generators {
        Generators::beside(Random::new(seed), fold(seed))
    }

    /// As after `SetRandomSeed`, which spends the script's first number on seeding the others.
    pub fn reseeded(seed: u32) -> Generators {
        let mut script = Random::new(seed.into());
        let seed = script.next_u32();
        Generators::beside(script, seed)
    }

    fn beside(script: Random, seed: u32) -> Generators {
        let mut seeder = Random::new(seed.into());
        let seeds: [u32; 45] = std::array::from_fn(|_| seeder.next_u32());
        let [attacks, reactions, creeps, buildings, items, other] =
            [2, 9, 32, 34, 35, 42].map(|number| Random::new(seeds[number].into()));
        Generators { script, attacks, reactions, creeps, buildings, items, other }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A save may hold any places.
    #[test]
    fn no_place_reads_past_the_table() {
        for place in 0..=u8::MAX {
            let mut random = Random { sum: 0, places: [place; 4] };
            assert_ne!(random.next_u32(), random.next_u32());
        }
    }
}

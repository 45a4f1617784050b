//! Writes MPQ archives, unpacked and with no list of their own.

#[path = "../../formats/tests/it/cipher.rs"]
mod cipher;

use std::fs;
use std::path::Path;

pub(crate) use self::cipher::words;
use self::cipher::{encrypt, hash};

const PLAIN_MAP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/tests/own_files/plain_map");

/// An archive of these files and a flat map's ground.
pub(crate) fn map(files: &[(&str, &[u8])]) -> Vec<u8> {
    let ground = ["war3map.w3i", "war3map.w3e"]
        .map(|it| (it, fs::read(Path::new(PLAIN_MAP).join(it)).unwrap()));
    let ground = ground.iter().map(|(name, bytes)| (*name, &bytes[..]));
    archive(&Vec::from_iter(ground.chain(files.iter().copied())))
}

pub(crate) fn archive(all: &[(&str, &[u8])]) -> Vec<u8> {
    const SLOTS: u32 = 64;
    let (mut slots, mut blocks, mut data) =
        (vec![[u32::MAX; 4]; SLOTS as usize], Vec::new(), Vec::new());
    let (blocks_at, count) = (32 + 16 * SLOTS, all.len() as u32);
    for (index, &(name, bytes)) in (0..).zip(all) {
        let mut places = (hash(name, 0) % SLOTS..).map(|place| (place % SLOTS) as usize);
        let place = places.find(|&place| slots[place][3] == u32::MAX).unwrap();
        slots[place] = [hash(name, 1), hash(name, 2), 0, index];
        let (at, size) = (blocks_at + 16 * count + data.len() as u32, bytes.len() as u32);
        blocks.extend([at, size, size, 1 << 31]);
        data.extend(bytes);
    }
    [
        words(&[u32::from_le_bytes(*b"MPQ\x1A"), 32, 0, 3 << 16, 32, blocks_at, SLOTS, count]),
        encrypt(words(slots.as_flattened()), hash("(hash table)", 3)),
        encrypt(words(&blocks), hash("(block table)", 3)),
        data,
    ]
    .concat()
}

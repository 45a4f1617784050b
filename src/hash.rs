//! The state hash.
//!
//! It is taken over the serialised form of all synchronised state, so new state is covered without
//! anyone opting in.

use std::io::{BufWriter, Write};

use natives::Game;
use sha2::{Digest, Sha256};

/// 16 hexadecimal digits that stand for all that is the same on every player's machine.
pub fn state_hash(game: &Game) -> String {
    let mut hasher = Sha256::new();
    let mut writer = BufWriter::new(&mut hasher);
    ciborium::into_writer(&game.synchronised(), &mut writer).expect("all state serialises");
    writer.flush().expect("a hasher takes any bytes");
    drop(writer);
    hex(&hasher.finalize()[..8])
}

/// The SHA-256 of some bytes, in hexadecimal.
pub(crate) fn digest(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

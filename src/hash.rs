//! The state hash, and digests of files.
//!
//! The hash is taken over the serialised form of all synchronised state, so new state is covered
//! without anyone opting in.

use std::io::{BufWriter, Write};

use natives::Game;
use serde::Serialize;
use sha2::{Digest, Sha256};

/// 16 hexadecimal digits that stand for all that is the same on every player's machine.
pub fn state_hash(game: &Game) -> String {
    let mut hasher = Sha256::new();
    write_cbor(&game.synchronised(), &mut hasher);
    format!("{:.16x}", hasher.finalize())
}

/// Serialises state into memory. Saves and the hash share one type of writer, so that the code for
/// all the state is compiled once.
pub(crate) fn write_cbor(state: &impl Serialize, sink: &mut dyn Write) {
    let mut writer = BufWriter::new(sink);
    ciborium::into_writer(state, &mut writer).expect("all state serialises");
    writer.flush().expect("memory takes any bytes");
}

/// The SHA-256 of some bytes, in hexadecimal.
pub(crate) fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

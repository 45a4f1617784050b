//! The state as bytes, for saves and hashes.
//!
//! Code is left out. The host gives its chunks again, and what a script loaded is compiled again
//! from its source. A checksum of each makes sure that waiting threads go on where they were.

use serde::{Deserialize, Serialize};

use crate::state::{Origin, State};
use crate::{Chunk, compile};

/// Changes with the layout of the state, and with the order of the library's functions.
const FORMAT: u8 = 1;

/// A saved [`Vm`](crate::Vm). Equal states give equal images, on every platform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Image(#[serde(with = "serde_bytes")] Vec<u8>);

/// Why an [`Image`] cannot be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// Its bytes are not those that were saved.
    #[error("the saved Lua state is damaged")]
    Damaged,
    /// Another version of this crate wrote it.
    #[error("the saved Lua state has format {0}, which this version cannot read")]
    Format(u8),
    /// A chunk is missing, or does not compile to what was saved.
    #[error("the Lua code is not the code that was saved")]
    Code,
}

fn checksums(state: &State) -> Vec<u32> {
    let units = state.units.items().iter().filter(|it| !matches!(it.origin, Origin::Free));
    units.map(|it| it.chunk.checksum()).collect()
}

impl Image {
    /// Its bytes.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn of(state: &State) -> Self {
        let bytes = postcard::to_extend(&(state, checksums(state)), vec![FORMAT]);
        let mut bytes = bytes.expect("every sequence of the state knows its length");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Self(bytes)
    }

    pub(crate) fn state(&self, chunks: &[Chunk]) -> Result<State, Mismatch> {
        let parts = self.0.split_last_chunk();
        let intact = parts.filter(|(bytes, sum)| crc32fast::hash(bytes).to_le_bytes() == **sum);
        let (mut state, saved): (State, Vec<u32>) = match intact {
            Some(([FORMAT, rest @ ..], _)) => {
                postcard::from_bytes(rest).or(Err(Mismatch::Damaged))?
            }
            Some(([format, ..], _)) => return Err(Mismatch::Format(*format)),
            _ => return Err(Mismatch::Damaged),
        };
        let heap = &mut state.heap;
        heap.strings.reindex();
        let userdata = heap.userdata.items().iter().zip(0..);
        heap.userdata_ids = userdata.filter_map(|(handle, id)| Some(((*handle)?, id))).collect();
        for unit in state.units.items_mut() {
            let chunk = match &unit.origin {
                Origin::Free => continue,
                Origin::Host(number) => chunks.get(*number as usize).cloned(),
                Origin::Script(script) => compile(&script.0, &script.1).ok(),
            };
            unit.link(&chunk.ok_or(Mismatch::Code)?, heap);
        }
        if checksums(&state) == saved { Ok(state) } else { Err(Mismatch::Code) }
    }
}

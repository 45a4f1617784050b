//! BLTE, the packed form of every stored file: a table of chunks, and then the chunks.
//!
//! A file's key is the digest of its table, which has the digest of each chunk. A file of one chunk
//! may have no table, and then its key is the digest of it all.

use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::{Digest, Key, digest};
use crate::reader::{Reader, Result};
use crate::{Error, MAX_FILE_SIZE};

pub(super) const MAGIC: &[u8; 4] = b"BLTE";

/// Adds the file's bytes to `out`, which stays within the limit of one file.
pub(super) fn unpack(name: &str, key: Key, packed: &[u8], out: &mut Vec<u8>) -> Result<()> {
    let wrong_sum = || Error::malformed(name, "its checksum is wrong");
    let mut table = Reader::new(name, packed);
    table.magic(MAGIC)?;
    let table_size = table.big(4)?;
    let mut chunks = Reader::new(name, packed);
    let signed = chunks.take(if table_size == 0 { packed.len() } else { table_size })?;
    if Key::of(digest(signed)) != key {
        return Err(wrong_sum());
    }
    if table_size == 0 {
        return unpack_chunk(name, &packed[table.position()..], out);
    }
    table.skip(1)?; // flags
    for _ in 0..table.big(3)? {
        let (packed_size, size) = (table.big(4)?, table.big(4)?);
        let (sum, chunk): (Digest, _) = (table.array()?, chunks.take(packed_size)?);
        if digest(chunk) != sum {
            return Err(wrong_sum());
        }
        let start = out.len();
        unpack_chunk(name, chunk, out)?;
        if out.len() - start != size {
            return Err(Error::malformed(name, "a chunk is not of the size that its table gives"));
        }
    }
    Ok(())
}

fn unpack_chunk(name: &str, chunk: &[u8], out: &mut Vec<u8>) -> Result<()> {
    let unknown = |cause: String| Error::Unreadable { file: name.to_owned(), cause };
    match chunk {
        [b'N', plain @ ..] => out.extend_from_slice(plain),
        [b'Z', deflated @ ..] => {
            let room = MAX_FILE_SIZE + 1 - out.len() as u64;
            let inflated = ZlibDecoder::new(deflated).take(room).read_to_end(out);
            inflated.map_err(|_| Error::malformed(name, "a chunk does not unpack"))?;
        }
        [b'E', ..] => return Err(unknown("it is encrypted".into())),
        [other, ..] => {
            return Err(unknown(format!("compression '{}' is unknown", other.escape_ascii())));
        }
        [] => return Err(Error::malformed(name, "a chunk is empty")),
    }
    match out.len() as u64 {
        size if size > MAX_FILE_SIZE => Err(Error::TooLarge { file: name.to_owned(), size }),
        _ => Ok(()),
    }
}

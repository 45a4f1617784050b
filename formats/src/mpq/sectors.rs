//! Turns a file's block into its bytes: sector by sector, decrypt, then unpack.

use std::io::Read;

use flate2::{Decompress, FlushDecompress};

use super::crypt::{self, Use};
use super::explode::explode;
use super::{Archive, Block, words};
use crate::{Error, MAX_FILE_SIZE};

const IMPLODED: u32 = 0x100;
const COMPRESSED: u32 = 0x200;
const ENCRYPTED: u32 = 0x1_0000;
const KEY_FROM_PLACE: u32 = 0x2_0000;
const SINGLE_UNIT: u32 = 0x100_0000;

/// The first byte of a `COMPRESSED` sector. The other methods are for sound or for later games.
const ZLIB: u8 = 0x02;
const PKWARE: u8 = 0x08;
const BZIP2: u8 = 0x10;

/// One file being read.
pub(super) struct Stored<'a> {
    pub(super) archive: &'a Archive,
    pub(super) name: &'a str,
    pub(super) block: Block,
}

impl Stored<'_> {
    pub(super) fn read(&self) -> Result<Vec<u8>, Error> {
        let Block { size, packed_size, flags, .. } = self.block;
        if u64::from(size) > MAX_FILE_SIZE {
            return Err(Error::TooLarge { file: self.name.to_owned(), size: size.into() });
        }
        let mut out = Vec::new();
        if size == 0 {
            return Ok(out);
        }
        let key = self.key();
        let sector_size = if flags & SINGLE_UNIT != 0 { size } else { self.archive.sector_size };
        let count = size.div_ceil(sector_size);
        let bounds: Vec<u32> = if flags & (IMPLODED | COMPRESSED) == 0 {
            (0..=count).map(|index| index.saturating_mul(sector_size).min(size)).collect()
        } else if flags & SINGLE_UNIT != 0 {
            vec![0, packed_size]
        } else {
            words(&self.bytes(0, (count + 1) * 4, key.map(|key| key.wrapping_sub(1)))?).collect()
        };
        let mut inflater = Decompress::new(true);
        for (index, &[start, end]) in (0..count).zip(bounds.array_windows()) {
            let wanted = sector_size.min(size - index * sector_size);
            // A sector that packing would not shrink is stored as it is.
            let stored = end.wrapping_sub(start).min(wanted);
            let sector = self.bytes(start, stored, key.map(|key| key.wrapping_add(index)))?;
            let goal = out.len() + wanted as usize;
            if stored == wanted {
                out.extend(sector);
            } else {
                self.unpack(&sector, wanted as usize, &mut inflater, &mut out)?;
            }
            if out.len() != goal {
                return Err(self.damaged(format_args!("sector {index} does not unpack")));
            }
        }
        Ok(out)
    }

    fn key(&self) -> Option<u32> {
        let Block { offset, size, flags, .. } = self.block;
        let key = crypt::hash(self.name.rsplit(['\\', '/']).next()?, Use::Key);
        let key = if flags & KEY_FROM_PLACE != 0 { key.wrapping_add(offset) ^ size } else { key };
        (flags & ENCRYPTED != 0).then_some(key)
    }

    /// `length` bytes from `start` within the block, decrypted.
    fn bytes(&self, start: u32, length: u32, key: Option<u32>) -> Result<Vec<u8>, Error> {
        let mut bytes = self
            .archive
            .bytes(self.block.offset.wrapping_add(start), length.into())
            .map_err(|cause| Error::unreadable(self.name, &cause))?;
        if bytes.len() < length as usize {
            return Err(self.damaged("it runs past the archive's end"));
        }
        if let Some(key) = key {
            crypt::decrypt(&mut bytes, key);
        }
        Ok(bytes)
    }

    /// Appends at most `size` bytes. Damage shows as fewer, which the caller checks for.
    fn unpack(
        &self,
        sector: &[u8],
        size: usize,
        inflater: &mut Decompress,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let start = out.len();
        let (method, packed) = match sector {
            _ if self.block.flags & COMPRESSED == 0 => (PKWARE, sector),
            [method, packed @ ..] => (*method, packed),
            [] => return Ok(()),
        };
        let sound = match method {
            ZLIB => {
                out.resize(start + size, 0);
                inflater.reset(true);
                let result =
                    inflater.decompress(packed, &mut out[start..], FlushDecompress::Finish);
                result.is_ok() && inflater.total_out() == size as u64
            }
            PKWARE => explode(packed, size, out).is_some(),
            BZIP2 => {
                bzip2_rs::DecoderReader::new(packed).take(size as u64).read_to_end(out).is_ok()
            }
            _ => return Err(self.damaged(format_args!("compression {method:#04x} is unknown"))),
        };
        if !sound {
            out.truncate(start);
        }
        Ok(())
    }

    fn damaged(&self, how: impl std::fmt::Display) -> Error {
        Error::malformed(self.name, format!("damaged in the archive: {how}"))
    }
}

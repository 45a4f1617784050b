//! Turns a file's block into its bytes: sector by sector, decrypt, then unpack.

use std::io::Read;

use flate2::{Decompress, FlushDecompress, Status};

use super::crypt::{self, Use};
use super::explode::explode;
use super::{Archive, Block, words};
use crate::{Error, MAX_FILE_SIZE};

const IMPLODED: u32 = 0x100;
const COMPRESSED: u32 = 0x200;
const ENCRYPTED: u32 = 0x1_0000;
const KEY_FROM_PLACE: u32 = 0x2_0000;

/// Bits of the first byte of a `COMPRESSED` sector. The others are for sound or for later games.
const ZLIB: u8 = 0x02;
const PKWARE: u8 = 0x08;
const BZIP2: u8 = 0x10;
/// ADPCM of one channel or of two, under a Huffman code.
const SOUND: [u8; 2] = [0x41, 0x81];
/// A sector may be packed in several ways, which are undone in this order.
const METHODS: [u8; 3] = [BZIP2, PKWARE, ZLIB];

/// One file being read.
pub(super) struct Stored<'a> {
    pub(super) archive: &'a Archive,
    pub(super) name: &'a str,
    pub(super) block: Block,
}

impl Stored<'_> {
    pub(super) fn read(&self) -> Result<Vec<u8>, Error> {
        let Block { size, flags, .. } = self.block;
        if u64::from(size) > MAX_FILE_SIZE {
            return Err(Error::TooLarge { file: self.name.to_owned(), size: size.into() });
        }
        let mut out = Vec::with_capacity(size as usize);
        if size == 0 {
            return Ok(out);
        }
        let (key, sector_size) = (self.key(), self.archive.sector_size);
        let count = size.div_ceil(sector_size);
        let bounds: Vec<u32> = if flags & (IMPLODED | COMPRESSED) == 0 {
            (0..=count).map(|index| index.saturating_mul(sector_size).min(size)).collect()
        } else {
            words(&self.bytes(0, (count + 1) * 4, key.map(|key| key.wrapping_sub(1)))?).collect()
        };
        let mut inflater = Decompress::new(true);
        for (index, &[start, end]) in (0..count).zip(bounds.array_windows()) {
            let wanted = sector_size.min(size - index * sector_size);
            // Only whole words are encrypted, so the last one that is wanted is read to its end.
            let stored = end.wrapping_sub(start).min(wanted.next_multiple_of(4));
            let mut sector = self.bytes(start, stored, key.map(|key| key.wrapping_add(index)))?;
            // A sector that packing would not shrink is stored as it is.
            if (1..wanted).contains(&stored) {
                sector = self.unpack(index, sector, wanted as usize, &mut inflater)?;
            }
            // What a sector falls short by reads as zeros.
            sector.resize(wanted as usize, 0);
            out.append(&mut sector);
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

    /// At most `size` bytes, from a sector that is not empty.
    fn unpack(
        &self,
        index: u32,
        mut sector: Vec<u8>,
        size: usize,
        inflater: &mut Decompress,
    ) -> Result<Vec<u8>, Error> {
        let methods = if self.block.flags & COMPRESSED == 0 { PKWARE } else { sector.remove(0) };
        if SOUND.contains(&methods) {
            let problem =
                "it is in the game's own compression for sounds, which jassrun cannot read";
            return Err(Error::malformed(self.name, problem));
        }
        if methods == 0 || methods & !(BZIP2 | PKWARE | ZLIB) != 0 {
            return Err(self.damaged(format_args!("compression {methods:#04x} is unknown")));
        }
        for method in METHODS.into_iter().filter(|method| methods & method != 0) {
            let mut out = Vec::with_capacity(size);
            let sound = match method {
                ZLIB => {
                    inflater.reset(true);
                    let result =
                        inflater.decompress_vec(&sector, &mut out, FlushDecompress::Finish);
                    result.is_ok_and(|status| status == Status::StreamEnd || out.len() == size)
                }
                PKWARE => explode(&sector, size, &mut out).is_some(),
                _ => {
                    let mut unpacked = bzip2_rs::DecoderReader::new(&*sector).take(size as u64);
                    unpacked.read_to_end(&mut out).is_ok()
                }
            };
            if !sound || out.is_empty() {
                return Err(self.damaged(format_args!("sector {index} does not unpack")));
            }
            sector = out;
        }
        Ok(sector)
    }

    fn damaged(&self, how: impl std::fmt::Display) -> Error {
        Error::malformed(self.name, format!("damaged in the archive: {how}"))
    }
}

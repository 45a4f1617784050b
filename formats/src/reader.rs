//! A cursor over the little-endian binary files of a map, and the big-endian tables of CASC.
//!
//! Their layouts branch on versions and on what the next byte looks like, which reads more plainly
//! as code than as declarations. Lists grow as their records are read, never by the count that the
//! file claims, so memory stays proportional to the file's size.

use crate::{Error, Rawcode};

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub(crate) struct Reader<'a> {
    file: &'a str,
    rest: &'a [u8],
    size: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(file: &'a str, bytes: &'a [u8]) -> Self {
        Self { file, rest: bytes, size: bytes.len() }
    }

    /// An error at the cursor.
    pub(crate) fn error(&self, problem: impl std::fmt::Display) -> Error {
        Error::malformed(self.file, format!("{problem} (at byte {})", self.position()))
    }

    /// How many bytes have been read.
    pub(crate) fn position(&self) -> usize {
        self.size - self.rest.len()
    }

    fn cut_short(&self) -> Error {
        self.error("the file ends too soon")
    }

    pub(crate) fn peek(&self) -> Option<u8> {
        self.rest.first().copied()
    }

    pub(crate) fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).ok_or_else(|| self.cut_short())
    }

    pub(crate) fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count).map(drop)
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (head, rest) = self.rest.split_first_chunk().ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(*head)
    }

    pub(crate) fn magic(&mut self, magic: &[u8; 4]) -> Result<()> {
        if self.array()? == *magic {
            return Ok(());
        }
        Err(Error::malformed(
            self.file,
            format!("does not start with \"{}\"", magic.escape_ascii()),
        ))
    }

    pub(crate) fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub(crate) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub(crate) fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub(crate) fn i32(&mut self) -> Result<i32> {
        self.array().map(i32::from_le_bytes)
    }

    /// A big-endian size or offset of up to four bytes.
    pub(crate) fn big(&mut self, width: usize) -> Result<usize> {
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// A number for which -1 stands for "none".
    pub(crate) fn optional(&mut self) -> Result<Option<u32>> {
        Ok(u32::try_from(self.i32()?).ok())
    }

    /// A real, always finite: NaN reads as zero and the infinities as the extremes.
    pub(crate) fn f32(&mut self) -> Result<f32> {
        let real = f32::from_le_bytes(self.array()?);
        Ok(if real.is_nan() { 0.0 } else { real.clamp(f32::MIN, f32::MAX) })
    }

    pub(crate) fn reals<const N: usize>(&mut self) -> Result<[f32; N]> {
        let mut reals = [0.0; N];
        for real in &mut reals {
            *real = self.f32()?;
        }
        Ok(reals)
    }

    pub(crate) fn rawcode(&mut self) -> Result<Rawcode> {
        self.array().map(|bytes| Rawcode::new(&bytes))
    }

    /// The bytes up to a zero.
    pub(crate) fn string(&mut self) -> Result<&'a [u8]> {
        let length = memchr::memchr(0, self.rest).ok_or_else(|| self.cut_short())?;
        Ok(&self.take(length + 1)?[..length])
    }

    pub(crate) fn skip_strings(&mut self, count: usize) -> Result<()> {
        (0..count).try_for_each(|_| self.string().map(drop))
    }

    /// A count, then that many records. `record` must consume at least one byte.
    pub(crate) fn list<T>(
        &mut self,
        mut record: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        (0..self.u32()?).map(|_| record(self)).collect()
    }
}

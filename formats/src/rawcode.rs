//! The four-character ids of unit types, abilities and every other kind of object.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An id such as `'hfoo'`. It is the integer that scripts see, and sorts as its characters do.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rawcode(u32);

impl Rawcode {
    /// Zero, which scripts and files use for "no object".
    pub const NONE: Self = Self(0);

    /// The id with these characters.
    pub const fn new(characters: &[u8; 4]) -> Self {
        Self(u32::from_be_bytes(*characters))
    }

    /// The id that `text` spells, if it is four bytes long.
    pub fn parse(text: impl AsRef<[u8]>) -> Option<Self> {
        text.as_ref().try_into().ok().map(Self::new)
    }

    /// The id that a script's integer stands for.
    pub const fn from_i32(value: i32) -> Self {
        Self(value as u32)
    }

    /// The integer that a script sees.
    pub const fn to_i32(self) -> i32 {
        self.0 as i32
    }

    /// The four characters, in reading order.
    pub const fn bytes(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }

    /// `None` in place of [`Rawcode::NONE`].
    pub fn some(self) -> Option<Self> {
        (self != Self::NONE).then_some(self)
    }
}

impl From<i32> for Rawcode {
    fn from(value: i32) -> Self {
        Self::from_i32(value)
    }
}

impl From<Rawcode> for i32 {
    fn from(id: Rawcode) -> Self {
        id.to_i32()
    }
}

/// The four characters, or the number in hexadecimal if any of them does not print.
impl fmt::Display for Rawcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.bytes();
        match str::from_utf8(&bytes) {
            Ok(text) if bytes.iter().all(|byte| (b' '..=b'~').contains(byte)) => f.pad(text),
            _ => write!(f, "{:#010x}", self.0),
        }
    }
}

impl fmt::Debug for Rawcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{self}'")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_the_integer_that_scripts_see() {
        assert_eq!(Rawcode::new(b"hfoo").to_i32(), 1_751_543_663);
        assert_eq!(Rawcode::from(1_751_543_663).to_string(), "hfoo");
        assert_eq!(Rawcode::from(27).to_string(), "0x0000001b");
        assert_eq!(Rawcode::parse("hfo"), None);
    }
}

//! Interned identifiers.

use std::num::NonZeroU32;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use string_interner::backend::StringBackend;
use string_interner::{StringInterner, Symbol};

/// An interned identifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Name(NonZeroU32);

impl Symbol for Name {
    #[inline]
    fn try_from_usize(index: usize) -> Option<Self> {
        NonZeroU32::new(u32::try_from(index + 1).ok()?).map(Self)
    }

    #[inline]
    fn to_usize(self) -> usize {
        self.0.get() as usize - 1
    }
}

pub(crate) type Interner = StringInterner<StringBackend<Name>, FxBuildHasher>;

pub(crate) fn serialize<S: Serializer>(names: &Interner, serializer: S) -> Result<S::Ok, S::Error> {
    Vec::from_iter(names.iter().map(|(_, text)| text)).serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Interner, D::Error> {
    Vec::<&str>::deserialize(deserializer).map(Interner::from_iter)
}

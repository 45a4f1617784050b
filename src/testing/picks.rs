//! The values of `TestEach` that tell the tests of one function apart.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// What the first calls of `TestEach` return; any later ones return 0. It is written as `3,1`, and
/// sorts in the order of the tests.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Picks(Vec<u32>);

impl Picks {
    /// One value for each call.
    pub fn values(&self) -> &[u32] {
        &self.0
    }

    /// Whether its test is among those that `wider` leads to.
    pub fn is_within(&self, wider: &Self) -> bool {
        self.0.starts_with(&wider.0)
    }

    /// What this many calls return.
    pub(super) fn of_calls(&self, calls: usize) -> Self {
        Self(self.0.iter().copied().chain(std::iter::repeat(0)).take(calls).collect())
    }

    /// The other values of the calls that these leave open, which had `counts`, in order.
    pub(super) fn further(&self, counts: &[u32]) -> Vec<Self> {
        let open = counts.iter().enumerate().skip(self.0.len()).rev();
        let others = open.flat_map(|(call, &count)| (1..count).map(move |value| (call, value)));
        others.map(|(call, value)| Self([self.of_calls(call).0, vec![value]].concat())).collect()
    }
}

impl fmt::Display for Picks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(u32::to_string)).join(","))
    }
}

impl FromStr for Picks {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.split(',').map(|value| value.trim().parse()).collect::<Result<_, _>>().map(Self)
    }
}

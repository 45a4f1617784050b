//! Why an order was refused.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A reason to refuse an order. Where the game has a message for it, the variant is spelled as
/// that message's key in `CommandStrings.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The unit is dead or gone.
    Dead,
    /// The unit is inside something.
    Inside,
    /// The target is gone.
    NoTarget,
    /// Nothing that the unit has takes this order.
    Unable,
    /// The unit already has as many orders as it can hold.
    QueueFull,
    /// The tables lack the unit type that the order would make.
    MissingUnitData,
    /// The transport is full.
    Noroom,
    /// The transport does not take such a unit.
    Canttransport,
    /// There is no ground to put the passenger on.
    Cantland,
    /// The target is not a gold mine.
    Targetgoldmine,
    /// The mine, or the tree, is already in an entanglement.
    Alreadyentangled,
    /// The mine is haunted.
    Alreadyblightedmine,
    /// The tree is not rooted.
    Mustroottoentangle,
    /// The mine is out of the tree's reach.
    Mustbeclosertomine,
}

impl fmt::Display for Refusal {
    /// The key.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Refusal {}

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
    /// The target is beyond the range of a unit that cannot move.
    Outofrange,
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
    /// The player lacks a building or an upgrade that this requires.
    RequirementsUnmet,
    /// The player has as many of these, or as many levels, as it may.
    LimitReached,
    /// One of the player's buildings is already at this research or this revival.
    AlreadyQueued,
    /// The player has too little gold.
    Nogold,
    /// The player has too little lumber.
    Nolumber,
    /// The player's buildings make too little food.
    Nofood,
    /// The food would pass the ceiling.
    Maxsupply,
    /// The ground does not suit the building, or something is in its way.
    Cantplace,
    /// The place is off the map.
    Outofbounds,
    /// The building needs blight under it.
    Offblight,
    /// A building that takes gold may not be so near a mine.
    Tooclosetomine,
    /// The building needs deep water nearby.
    Notonshoreline,
    /// The building is being built or upgraded.
    Underconstruction,
    /// The site has a builder, and this worker cannot Power Build.
    Alreadyrebuilding,
    /// The target is not damaged.
    RepairHPmaxed,
    /// The target is not a building or a machine that this worker can repair.
    Targetrepair,
    /// The target is not friendly.
    Targetally,
    /// The target is not a hero that this can be done to.
    Targethero,
}

impl fmt::Display for Refusal {
    /// The key.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Refusal {}

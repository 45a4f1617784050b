//! A deterministic simulation of Warcraft III.
//!
//! A [`World`] is all that changes in one game, over a shared [`GameData`]. A driver pairs it with
//! its [`Hooks`] as a [`Sim`], asks [`World::next_due`], and calls [`Sim::advance_to`] and
//! [`Sim::end_instant`]. This crate knows nothing of scripts, files or the wall clock.
//!
//! Three layers lie below the world, and each imports only those before it: `core`, [`data`] and
//! `map`. Their files name what they use by its own path, never by a re-export from here.

pub mod data;
pub mod order;

mod abilities;
mod combat;
mod core;
mod economy;
mod item;
mod map;
mod player;
mod sight;
mod spell;
mod unit;
mod world;

pub use abilities::{entangled_by, hire, set_invulnerable};
pub use combat::{DamageType, Hit};
pub use data::defaults::{self, OrderId};
pub use data::{AttachError, Attribute, DEATH_THRESHOLD, PatchRules, Price, Race};
pub use economy::harvest::MiningRules;
pub use economy::{Plot, Product, Resource, Stage, Strategy};
pub use item::{Item, ItemId, ItemScriptData, StoredUnit, Stowage};
pub use map::{Area, GroundMark, Region, RegionId, Terrain, Texture, TileCorner, pathing};
pub use order::{Order, Refusal, Target};
pub use player::{
    Alliances, Controller, Handicap, Neutral, Outcome, Player, PlayerId, PlayerSet, PlayerState,
    RacePreferences, Score, Scores, Seat, Setup, Skill, SlotState, StartLocation, Strength,
};
pub use sight::{FogModifier, FogState};
pub use spell::ability::{Ability, AbilityOrders, Behaviour, Caster, Notice, Setting, Support};
pub use spell::{
    AfterEffect, Buff, BuffNotice, BuffTraits, Cast, CastTiming, School, Spell, SpellEffect,
    SpellStage, TargetType,
};
pub use unit::{
    Alarm, Counted, Effect, Hero, Keep, NewUnit, Phase, PlacedUnits, ScriptData, Source, Stat,
    Status, TypeEdit, Unit, UnitId, UpgradeStat, Vital, WayGate, WeaponSlot, WeaponStat,
};
pub use world::{
    AbilityType, Destructable, DestructableId, Event, GameData, Gap, Hooks, Log, Overflow,
    PlayerEvent, Sim, StockEntry, StockKind, UnitEvent, World,
};

pub use self::core::{
    Arena, Comparison, Generators, Id, Limit, Queue, Random, Ticket, Time, geometry,
};

//! The natives, by the subjects of common.j, and the built-in declarations of the game's libraries.
//!
//! A native is a method of `Cx` in the file of its subject, beside the state that only that subject
//! keeps. It is written once for every script engine, so nothing here knows a VM, bytecode, or
//! which language called: strings, callbacks and waits go through `runtime::engine`. Nor does it
//! know the diagnostics, apart from the attributes that it carries for them, and the test natives
//! that ask.
//!
//! A new file of natives goes into the `ALL` list of its folder.

pub(crate) mod abilities;
pub(crate) mod ai;
mod declarations;
mod destructables;
pub(crate) mod fog_and_visibility;
pub(crate) mod game;
pub(crate) mod groups;
mod handle_conversions;
pub(crate) mod hashtables;
pub(crate) mod input;
pub(crate) mod item_and_unit_pools;
mod items;
mod locations;
pub(crate) mod maths;
mod object_data;
mod orders;
pub(crate) mod players;
mod rects;
mod regions;
mod shops;
pub(crate) mod storage;
pub(crate) mod strings;
mod terrain;
pub(crate) mod testing;
pub(crate) mod timers;
pub(crate) mod triggers;
pub(crate) mod ui;
mod units;
mod widget_life_and_position;

pub use self::declarations::{
    HISTORY, LATER_NATIVES, common_ai, common_j, fallback_library, missing_from, native_names,
};
use crate::binding::Table;

pub(crate) static ALL: Table = Table::Folder(&[
    abilities::ALL,
    ai::ALL,
    destructables::ALL,
    fog_and_visibility::NATIVES,
    game::ALL,
    groups::NATIVES,
    handle_conversions::NATIVES,
    hashtables::NATIVES,
    input::ALL,
    item_and_unit_pools::NATIVES,
    items::ALL,
    locations::NATIVES,
    maths::ALL,
    object_data::NATIVES,
    orders::ALL,
    players::ALL,
    rects::NATIVES,
    regions::NATIVES,
    shops::NATIVES,
    storage::ALL,
    strings::ALL,
    terrain::ALL,
    testing::ALL,
    timers::NATIVES,
    triggers::ALL,
    ui::ALL,
    units::ALL,
    widget_life_and_position::NATIVES,
]);

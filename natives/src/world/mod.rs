//! Natives over the simulation, and its events as triggers see them.

mod abilities;
mod ability_arrays;
mod ability_fields;
mod arguments;
mod buffs;
mod damage;
mod destructable_looks;
mod destructables;
mod equipment;
mod events;
mod fields;
mod game_state;
mod ground;
mod groups;
mod heroes;
mod inventories;
mod item_fields;
mod items;
mod object_data;
mod orders;
mod places;
mod players;
mod pools;
mod production;
mod regions;
mod responses;
mod setup;
mod shops;
mod sight;
mod spells;
mod stats;
mod trade;
mod unit_types;
mod units;
mod weapons;
mod widgets;

pub(crate) use self::groups::Group;
pub(crate) use self::orders::Turn;
pub(crate) use self::pools::{ItemPool, UnitPool};
pub(crate) use self::sight::FogModifier;
use crate::binding::Native;

pub(crate) static ALL: &[&[Native]] = &[
    abilities::NATIVES,
    ability_arrays::NATIVES,
    ability_fields::NATIVES,
    buffs::NATIVES,
    damage::NATIVES,
    destructable_looks::NATIVES,
    destructables::NATIVES,
    equipment::NATIVES,
    events::NATIVES,
    fields::NATIVES,
    game_state::NATIVES,
    ground::NATIVES,
    groups::NATIVES,
    heroes::NATIVES,
    inventories::NATIVES,
    item_fields::NATIVES,
    items::NATIVES,
    object_data::NATIVES,
    orders::NATIVES,
    places::NATIVES,
    players::NATIVES,
    pools::NATIVES,
    production::NATIVES,
    regions::NATIVES,
    responses::NATIVES,
    setup::NATIVES,
    &[Native::unobservable(&["SetMapName", "SetMapDescription"])],
    shops::NATIVES,
    sight::NATIVES,
    spells::NATIVES,
    stats::NATIVES,
    trade::NATIVES,
    unit_types::NATIVES,
    units::NATIVES,
    weapons::NATIVES,
    widgets::NATIVES,
];

/// Those that only keep the script's own data.
pub(crate) static DATA: &[&[Native]] = &[groups::NATIVES];

//! What units of every race have.

pub(super) mod alarm;
pub(super) mod area_burst;
mod attack;
pub(super) mod attack_target;
pub(super) mod aura_amount;
pub(super) mod autocast_targets;
pub(crate) mod blight;
pub(super) mod buff_bonuses;
pub(super) mod buff_origin;
pub(super) mod build;
pub(super) mod burrow_detection;
pub(super) mod cargo_hold;
mod cargo_hold_death;
pub(super) mod chain_hops;
pub(super) mod channelled_buff;
pub(super) mod channelled_hold;
pub(super) mod corpses_to_raise;
pub(super) mod critical_hits;
pub(super) mod damage_around;
pub(super) mod damage_return;
pub(super) mod damage_wave;
pub(super) mod detector;
pub(super) mod dispelling;
mod equipment;
mod ethereal;
pub(super) mod fading;
pub(super) mod freezing;
pub(super) mod gold_mine;
mod harvest;
pub(super) mod hero;
pub(super) mod inventory;
pub(crate) mod invulnerable;
pub(super) mod leech;
pub(super) mod limited_uses;
pub(super) mod listed_targets;
pub(super) mod load;
pub(super) mod magic_immunity;
pub(super) mod marks;
pub(super) mod missing_vitals;
pub(super) mod morph_with_effect;
mod movement;
pub(super) mod nets;
pub(super) mod on_death;
pub(super) mod on_fire;
pub(super) mod permanent_invisibility;
pub(super) mod places_around;
pub(super) mod poison;
pub(super) mod preferred_targets;
pub(super) mod rally;
pub(super) mod repair;
mod return_resources;
pub(super) mod revive_hero;
pub(super) mod salvos;
pub(crate) mod services;
pub(super) mod shops;
pub(super) mod showers;
mod spell_immunity;
pub(super) mod splash_rings;
pub(super) mod summon_ahead;
pub(super) mod switched_buff;
pub(super) mod timed_form;
pub(super) mod trance;
mod true_sight;
pub(super) mod unload;
mod upgrade_icon;
pub(super) mod wards;

use crate::Behaviour;

#[rustfmt::skip]
pub(super) const ALL: &[&[Behaviour]] = &[
    alarm::ALL,
    attack::ALL,
    blight::ALL,
    build::ALL,
    burrow_detection::ALL,
    cargo_hold::ALL,
    cargo_hold_death::ALL,
    detector::ALL,
    equipment::ALL,
    ethereal::ALL,
    gold_mine::ALL,
    harvest::ALL,
    hero::ALL,
    inventory::ALL,
    invulnerable::ALL,
    load::ALL,
    marks::ALL,
    movement::ALL,
    on_fire::ALL,
    permanent_invisibility::ALL,
    rally::ALL,
    repair::ALL,
    return_resources::ALL,
    revive_hero::ALL,
    shops::ALL,
    spell_immunity::ALL,
    true_sight::ALL,
    unload::ALL,
    upgrade_icon::ALL,
];

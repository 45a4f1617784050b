//! Creeps, neutral heroes and neutral buildings.

mod acid_bomb;
mod aoe_damage_upon_death;
mod attribute_bonus;
mod battle_roar;
pub(super) mod black_arrow;
mod breath_of_fire;
mod breath_of_frost;
mod building_damage_aura;
pub(super) mod channel;
pub(super) mod charge_gold_and_lumber;
pub(super) mod charm;
mod chemical_rage;
mod cleansing_fire;
mod cleaving_attack;
mod cluster_rockets;
mod cold_arrows;
pub(super) mod command_aura;
mod consecration;
pub(super) mod creep_sleep;
mod dark_conversion;
mod dark_portal;
mod demolish;
mod doom;
mod drunken_brawler;
mod drunken_haze;
mod engineering_upgrade;
mod finger_of_death;
mod firebolt;
mod forked_lightning;
mod frenzy;
mod healing_spray;
mod howl_of_terror;
mod hurl_boulder;
mod incinerate;
mod kaboom;
mod mana_regeneration_aura;
mod mana_shield;
mod mind_rot;
mod mine_exploding;
mod monsoon;
pub(super) mod permanent_immolation;
mod pocket_factory;
mod poison_arrows;
pub(super) mod poison_sting;
mod rain_of_chaos;
mod rain_of_fire;
pub(super) mod reveal;
mod revenge;
pub(super) mod revive_hero_instantly;
mod righteous_fury;
mod robo_goblin;
mod sacred_aura;
pub(super) mod silence;
mod slam;
mod slow_aura;
mod soul_burn;
mod soul_preservation;
mod spawn_on_death;
pub(super) mod spy;
mod stampede;
mod storm_earth_and_fire;
mod summon_bear;
mod summon_hawk;
mod summon_lava_spawn;
mod summon_quilbeast;
mod tornado;
mod transmute;
mod volcano;
mod wander;
mod watery_minion;
mod way_gate;

use crate::Behaviour;

#[rustfmt::skip]
pub(super) const ALL: &[&[Behaviour]] = &[
    acid_bomb::ALL,
    aoe_damage_upon_death::ALL,
    attribute_bonus::ALL,
    battle_roar::ALL,
    black_arrow::ALL,
    breath_of_fire::ALL,
    breath_of_frost::ALL,
    building_damage_aura::ALL,
    channel::ALL,
    charge_gold_and_lumber::ALL,
    charm::ALL,
    chemical_rage::ALL,
    cleansing_fire::ALL,
    cleaving_attack::ALL,
    cluster_rockets::ALL,
    cold_arrows::ALL,
    command_aura::ALL,
    consecration::ALL,
    creep_sleep::ALL,
    dark_conversion::ALL,
    dark_portal::ALL,
    demolish::ALL,
    doom::ALL,
    drunken_brawler::ALL,
    drunken_haze::ALL,
    engineering_upgrade::ALL,
    finger_of_death::ALL,
    firebolt::ALL,
    forked_lightning::ALL,
    frenzy::ALL,
    healing_spray::ALL,
    howl_of_terror::ALL,
    hurl_boulder::ALL,
    incinerate::ALL,
    kaboom::ALL,
    mana_regeneration_aura::ALL,
    mana_shield::ALL,
    mind_rot::ALL,
    mine_exploding::ALL,
    monsoon::ALL,
    permanent_immolation::ALL,
    pocket_factory::ALL,
    poison_arrows::ALL,
    poison_sting::ALL,
    rain_of_chaos::ALL,
    rain_of_fire::ALL,
    reveal::ALL,
    revenge::ALL,
    revive_hero_instantly::ALL,
    righteous_fury::ALL,
    robo_goblin::ALL,
    sacred_aura::ALL,
    silence::ALL,
    slam::ALL,
    slow_aura::ALL,
    soul_burn::ALL,
    soul_preservation::ALL,
    spawn_on_death::ALL,
    spy::ALL,
    stampede::ALL,
    storm_earth_and_fire::ALL,
    summon_bear::ALL,
    summon_hawk::ALL,
    summon_lava_spawn::ALL,
    summon_quilbeast::ALL,
    tornado::ALL,
    transmute::ALL,
    volcano::ALL,
    wander::ALL,
    watery_minion::ALL,
    way_gate::ALL,
];

//! Spending heroes' skill points.

use formats::Rawcode;
use sim::{Sim, Target, UnitId, World};

use super::order_for;
use crate::{Computer, heroes};

/// A hero with a skill point to spend.
#[derive(Clone, Copy, Debug)]
pub struct Pupil {
    /// The hero.
    pub unit: UnitId,
    /// Its type.
    pub kind: Rawcode,
    /// The level at which it earned the point.
    pub level: i32,
}

/// What a hero learns when its script names nothing that it can: the skill that asks the highest
/// level, so an ultimate as soon as it can be had.
fn best_skill(world: &World, id: UnitId) -> Option<Rawcode> {
    let unit = world.unit(id)?;
    let skills = unit.kind().hero.as_ref()?.skills.iter().rev().copied();
    skills.filter(|&skill| world.can_learn(id, skill)).max_by_key(|&skill| {
        let rank = unit.ability_level(skill) + 1;
        world.data().ability_type(skill).map(|kind| kind.hero_level_for(rank))
    })
}

impl Computer {
    /// Its heroes that can learn something.
    pub fn pupils(&self, world: &World) -> Vec<Pupil> {
        let pupils = heroes(world, self.player).filter_map(|(id, unit)| {
            let hero = unit.hero().filter(|hero| hero.skill_points() > 0)?;
            best_skill(world, id)?;
            let level = hero.level().saturating_sub(hero.skill_points() - 1).max(1);
            Some(Pupil { unit: id, kind: unit.kind().id, level })
        });
        pupils.collect()
    }

    /// Has a hero learn the skill that its script chose, or else the best that it can.
    pub fn teach(&mut self, sim: &mut Sim<'_>, hero: UnitId, chosen: Rawcode) -> Option<()> {
        let skill = if sim.can_learn(hero, chosen) { chosen } else { best_skill(sim, hero)? };
        sim.issue(hero, order_for(skill, Target::None)).ok()
    }
}

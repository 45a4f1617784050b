//! Heroes: experience, levels, skills and revival, as MirrorImaged measured them.
//!
//! Attributes are stats like any other; see [`Stat::Attribute`].

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use crate::geometry::Point;
use crate::{Caster, Keep, PlayerState, Sim, Source, Stat, Status, Unit, UnitEvent, UnitId, World};

/// What only a hero has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    level: i32,
    experience: i32,
    skill_points: i32,
    /// Whether it gains no experience and no levels.
    pub suspended: bool,
    /// Its own name, as a script's bytes.
    #[serde(with = "serde_bytes")]
    pub proper_name: Vec<u8>,
    /// Which of its type's names it was given, whatever a script has called it since.
    #[serde(default)]
    pub(crate) name_number: Option<u32>,
    /// What it can learn, if an ability has replaced some of its type's skills.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    skills: Vec<Rawcode>,
}

impl Hero {
    pub(super) fn new(name_number: u32, proper_name: Vec<u8>) -> Hero {
        Hero {
            level: 1,
            experience: 0,
            skill_points: 1,
            suspended: false,
            proper_name,
            name_number: Some(name_number),
            skills: Vec::new(),
        }
    }

    /// Its level, from 1.
    pub fn level(&self) -> i32 {
        self.level
    }

    /// All the experience that it has.
    pub fn experience(&self) -> i32 {
        self.experience
    }

    /// The points that it has yet to spend.
    pub fn skill_points(&self) -> i32 {
        self.skill_points
    }
}

impl Unit {
    /// Its hero's part, if it is one.
    pub fn hero(&self) -> Option<&Hero> {
        self.hero.as_ref()
    }

    /// Its hero's part, to change the public fields.
    pub fn hero_mut(&mut self) -> Option<&mut Hero> {
        self.hero.as_mut()
    }

    /// What it can learn, or has learnt.
    pub fn skills(&self) -> &[Rawcode] {
        match &self.hero {
            Some(hero) if !hero.skills.is_empty() => &hero.skills,
            _ => self.innate_skills(),
        }
    }

    fn innate_skills(&self) -> &[Rawcode] {
        self.kind.hero.as_ref().map_or(&[], |hero| &hero.skills)
    }

    /// What has taken the place of one of its type's skills, or else that skill. Scripts go on
    /// learning it by the old id.
    pub fn present_skill(&self, skill: Rawcode) -> Rawcode {
        let place = self.innate_skills().iter().position(|&it| it == skill);
        place.and_then(|place| self.skills().get(place).copied()).unwrap_or(skill)
    }

    /// Puts one skill in the place of another in the list of those that it can learn.
    pub(crate) fn replace_skill(&mut self, old: Rawcode, new: Rawcode) {
        let skills = self.skills().iter().map(|&it| if it == old { new } else { it }).collect();
        if let Some(hero) = &mut self.hero {
            hero.skills = skills;
        }
    }
}

impl World {
    /// Whether the hero has a point, the skill in its list, and the level for its next rank.
    pub fn can_learn(&self, id: UnitId, skill: Rawcode) -> bool {
        let Some(unit) = self.unit(id) else { return false };
        let skill = unit.present_skill(skill);
        let is_listed = unit.skills().contains(&skill);
        let kind = is_listed.then(|| self.kind_of(Caster { unit: id, ability: skill })).flatten();
        let (Some(kind), known) = (kind, unit.ability_level(skill)) else { return false };
        known < kind.max_level()
            && unit.hero().is_some_and(|hero| {
                hero.skill_points > 0 && hero.level >= kind.hero_level_for(known + 1)
            })
    }

    /// Adds or takes skill points. One call adds no more than the ranks left to learn, but several
    /// can. Returns false only if it is to add none, or to take some from none (jassdoc).
    pub fn add_skill_points(&mut self, id: UnitId, points: i32) -> bool {
        let room = self.ranks_left(id).unwrap_or(0);
        let Some(hero) = self.unit_mut(id).and_then(Unit::hero_mut) else { return false };
        let old = hero.skill_points;
        hero.skill_points = old.saturating_add(points.min(room)).max(0);
        points > 0 || hero.skill_points != old
    }

    /// How many ranks a hero has yet to learn, if it has any skill.
    fn ranks_left(&self, id: UnitId) -> Option<i32> {
        let unit = self.unit(id)?;
        let left = unit.skills().iter().filter_map(|&skill| {
            let ranks = self.data.ability_type(skill)?.max_level();
            Some(ranks.saturating_sub(unit.ability_level(skill)) as i32)
        });
        left.reduce(i32::saturating_add)
    }
}

impl Sim<'_> {
    /// Raises a hero's experience, and its level with it. It never lowers either. A new level
    /// leaves no more skill points than there are ranks to learn (jassdoc).
    pub fn raise_experience(&mut self, id: UnitId, experience: i32) {
        let Some(hero) = self.unit(id).and_then(Unit::hero).filter(|hero| !hero.suspended) else {
            return;
        };
        let levels = &self.data.rules.hero;
        let experience = experience.min(levels.experience_for(i32::MAX)).max(hero.experience);
        let (old, new) = (hero.level, levels.level_at(experience).max(hero.level));
        self.change_level(id, new, experience);
        if new > old {
            if let Some(room) = self.ranks_left(id)
                && let Some(hero) = self.unit_mut(id).and_then(Unit::hero_mut)
            {
                hero.skill_points = hero.skill_points.min(room);
            }
            self.fire_unit(id, UnitEvent::Levelled);
        }
    }

    /// Gives a hero more experience, or takes some and leaves its level (jassdoc). At the last
    /// level its experience is fixed (projectx).
    pub fn add_experience(&mut self, id: UnitId, amount: i32) {
        let last_level = self.data.rules.hero.level_at(i32::MAX);
        let Some(hero) = self.unit_mut(id).and_then(Unit::hero_mut) else { return };
        let experience = hero.experience.saturating_add(amount);
        if amount >= 0 {
            self.raise_experience(id, experience);
        } else if !hero.suspended && hero.level < last_level {
            hero.experience = experience;
        }
    }

    /// Raises a hero to a level. It never lowers it.
    pub fn raise_level(&mut self, id: UnitId, level: i32) {
        self.raise_experience(id, self.data.rules.hero.experience_for(level));
    }

    /// Takes levels away, leaving the hero at the start of the lower one. It forgets the ranks
    /// that it no longer has the level or the points for, but gains no point by that. A
    /// negative count takes all the levels (jassdoc). Returns whether it lost any.
    pub fn strip_levels(&mut self, id: UnitId, levels: i32) -> bool {
        let Some(unit) = self.unit(id).filter(|unit| unit.hero.is_some()) else { return false };
        let level = if levels < 0 { 1 } else { unit.level().saturating_sub(levels).max(1) };
        if level >= unit.level() {
            return false;
        }
        let (skills, points) = (unit.skills().to_vec(), unit.hero().map_or(0, Hero::skill_points));
        self.change_level(id, level, self.data.rules.hero.experience_for(level));
        for too_high_only in [true, false] {
            for &ability in skills.iter().rev() {
                let caster = Caster { unit: id, ability };
                for rank in (1..=self.ability(caster).map_or(0, |known| known.level())).rev() {
                    let needed =
                        self.ability(caster).map(|known| known.kind().hero_level_for(rank));
                    let Some(hero) = self.unit_mut(id).and_then(Unit::hero_mut) else { break };
                    if needed <= Some(level) && (too_high_only || hero.skill_points >= 0) {
                        break;
                    }
                    hero.skill_points = hero.skill_points.saturating_add(1);
                    self.set_rank(caster, rank - 1);
                }
            }
        }
        if let Some(hero) = self.unit_mut(id).and_then(Unit::hero_mut) {
            hero.skill_points = hero.skill_points.min(points).max(0);
        }
        true
    }

    /// Learns the next rank of a skill, if [`World::can_learn`]. The event sees the point unspent.
    pub fn learn_skill(&mut self, id: UnitId, skill: Rawcode) {
        let Some(unit) = self.unit(id).filter(|_| self.can_learn(id, skill)) else { return };
        let skill = unit.present_skill(skill);
        let level = unit.ability_level(skill) + 1;
        self.set_rank(Caster { unit: id, ability: skill }, level);
        self.fire_unit(id, UnitEvent::Learned { skill, level });
        if let Some(hero) = self.unit_mut(id).and_then(Unit::hero_mut) {
            hero.skill_points = (hero.skill_points - 1).max(0);
        }
    }

    /// Brings a dead hero back near `at`, unless its food would pass the ceiling. Returns whether
    /// it did.
    pub fn revive_hero(&mut self, id: UnitId, at: Point) -> bool {
        let dead = |unit: &&Unit| unit.hero.is_some() && !unit.is_alive() && !unit.pending_removal;
        let Some(unit) = self.unit(id).filter(dead) else { return false };
        let (owner, food) = (self.player(unit.owner), unit.kind.food_used);
        let used = owner.state(PlayerState::FoodUsed).saturating_add(food);
        if food != 0 && used > owner.state(PlayerState::FoodCeiling) {
            return false;
        }
        self.cancel_revival(id);
        self.fire_unit(id, UnitEvent::ReviveStarted);
        let revived = self.restore_hero(id, at);
        if revived {
            self.fire_unit(id, UnitEvent::ReviveFinished);
        }
        revived
    }

    /// The revival itself, without its events. Returns false if the hero is not dead, or is gone.
    pub(crate) fn restore_hero(&mut self, id: UnitId, at: Point) -> bool {
        self.teleport(id, at);
        let Some(unit) = self.unit(id).filter(|unit| !unit.is_alive() && !unit.pending_removal)
        else {
            return false;
        };
        let rules = &self.data.rules.hero;
        let life = unit.stat(Stat::MaxLife) * rules.revive_life;
        let mana = unit.stat(Stat::MaxMana) * rules.revive_mana
            + unit.kind.initial_mana * rules.revive_first_mana;
        // Blizzard.j's `ShowUnitShow` skips a dead hero, and the mission Undead05 counts on this.
        self.set_status(id, Source::Script, Status::HIDDEN, false);
        self.resurrect(id, life, mana);
        true
    }

    /// Gives a new hero the experience, the ranks and the unspent points that a stored one had.
    pub(crate) fn retrain(
        &mut self,
        id: UnitId,
        experience: i32,
        skills: &[(Rawcode, u32)],
        points: i32,
    ) {
        for &(ability, rank) in skills {
            self.set_rank(Caster { unit: id, ability }, rank);
        }
        self.raise_experience(id, experience);
        if let Some(hero) = self.unit_mut(id).and_then(Unit::hero_mut) {
            hero.skill_points = points.max(0);
        }
    }

    fn change_level(&mut self, id: UnitId, level: i32, experience: i32) {
        self.modify(id, Keep::Missing, |unit| {
            if let Some(hero) = &mut unit.hero {
                let gained = level.saturating_sub(hero.level);
                hero.skill_points = hero.skill_points.saturating_add(gained);
                (hero.level, hero.experience) = (level, experience);
            }
        });
    }

    /// Gives a skill this rank; 0 takes it away. A learned skill outlasts a change of type.
    fn set_rank(&mut self, caster: Caster, rank: u32) {
        if rank == 0 {
            self.remove_ability(caster);
            return;
        }
        self.add_ability(caster);
        self.set_ability_level(caster, rank);
        if let Some(ability) = self.ability_mut(caster) {
            ability.permanent = true;
        }
    }
}

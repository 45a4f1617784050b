//! An ability's row, joined to what its base ability does.

use std::sync::LazyLock;

use formats::Rawcode;

use crate::data::{ATTACK, AbilityLevel, MOVE, Requirement, finite, impl_type};
use crate::spell::ability::Roles;
use crate::spell::tactics::Rules;
use crate::{AbilityOrders, Behaviour, GameData, Support};

const MOST_LEVELS: i32 = 1000;

/// What all instances of one ability share.
#[derive(Clone, Debug, Default)]
pub struct AbilityType {
    /// Its id.
    pub id: Rawcode,
    /// The base ability that it behaves as.
    pub code: Rawcode,
    /// What it does.
    pub behaviour: &'static Behaviour,
    /// The orders that it takes.
    pub orders: AbilityOrders,
    /// Its behaviour's, kept here since units are searched by them all the time.
    pub(crate) roles: Roles,
    /// When a computer player uses it.
    pub(crate) rules: Rules,
    /// What its owner must have for it to work.
    pub requirements: Vec<Requirement>,
    /// How fast its missile flies, if it has one.
    pub missile_speed: f32,
    pub(crate) first_hero_level: i32,
    pub(crate) hero_levels_per_rank: i32,
    /// The number of levels that a script has set.
    scripted_levels: Option<u32>,
    first_level: AbilityLevel,
    later_levels: Vec<AbilityLevel>,
}

impl_type!(AbilityType);

impl AbilityType {
    /// What the engine itself hands out exists even if the tables have no row for it.
    pub(super) fn read(id: Rawcode, data: &GameData) -> Option<AbilityType> {
        let Some(row) = data.objects.abilities.get(id) else {
            let implied =
                [MOVE, ATTACK].contains(&id) || Behaviour::of(id).support != Support::Unimplemented;
            return (implied && id != Rawcode::NONE).then(|| AbilityType::bare(id, id));
        };
        let code = row.rawcode("code").unwrap_or(row.base());
        let levels = row.int("levels").unwrap_or(1).clamp(1, MOST_LEVELS) as u32;
        let skip = row.int("levelSkip").filter(|&skip| skip > 0);
        let level = |level| AbilityLevel::read(row, level);
        // The creeps' Ensnare and the like still name their research, with "Check Dependencies" off.
        let is_free = row.int_or("checkDep", 1) == 0;
        let mut bare = AbilityType::bare(id, code);
        if let Some(column) = bare.behaviour.order_column {
            bare.orders.read_column(row, column, levels);
        }
        Some(AbilityType {
            requirements: if is_free { Vec::new() } else { Requirement::read(row, 1) },
            missile_speed: finite(row.real("Missilespeed")),
            first_hero_level: row.int_or("reqLevel", 1),
            hero_levels_per_rank: skip.unwrap_or(data.rules.hero.levels_per_rank),
            first_level: level(1),
            later_levels: (2..=levels).map(level).collect(),
            ..bare
        })
    }

    fn bare(id: Rawcode, code: Rawcode) -> AbilityType {
        let behaviour = Behaviour::of(code);
        let (orders, roles) = (AbilityOrders::parse(behaviour.orders), behaviour.roles);
        let is_built = behaviour.support != Support::Unimplemented;
        let rules = if is_built { Rules::new(behaviour.tactics) } else { Rules::default() };
        AbilityType { id, code, behaviour, orders, roles, rules, ..AbilityType::default() }
    }

    /// How many levels it has; at least 1.
    pub fn max_level(&self) -> u32 {
        self.scripted_levels.unwrap_or(self.levels_with_numbers())
    }

    /// How many levels its row gives it.
    pub fn levels_with_numbers(&self) -> u32 {
        self.later_levels.len() as u32 + 1
    }

    /// Gives it this many levels. Those that it loses keep their numbers, and new ones have none
    /// (MirrorImaged).
    pub(crate) fn set_levels(&mut self, levels: i32) {
        self.scripted_levels = Some(levels.clamp(1, MOST_LEVELS) as u32);
    }

    /// The numbers of a level, counted from 1. A level that it lacks gives the nearest.
    #[inline]
    pub fn level(&self, level: u32) -> &AbilityLevel {
        if level < 2 { &self.first_level } else { self.later_level(level) }
    }

    fn later_level(&self, level: u32) -> &AbilityLevel {
        static BLANK: LazyLock<AbilityLevel> = LazyLock::new(AbilityLevel::default);
        let last = self.levels_with_numbers().max(self.scripted_levels.unwrap_or(0));
        let later = |index| self.later_levels.get(index as usize).unwrap_or_else(|| &BLANK);
        level.min(last).checked_sub(2).map_or(&self.first_level, later)
    }

    /// The numbers of a level that it has, counted from 1.
    pub(crate) fn level_mut(&mut self, level: u32) -> Option<&mut AbilityLevel> {
        match level.checked_sub(2) {
            Some(index) => self.later_levels.get_mut(index as usize),
            None => Some(&mut self.first_level),
        }
    }

    /// The level that a hero needs to learn this rank.
    pub fn hero_level_for(&self, rank: u32) -> i32 {
        let later_ranks = rank.saturating_sub(1) as i32;
        self.first_hero_level.saturating_add(later_ranks.saturating_mul(self.hero_levels_per_rank))
    }

    /// Where it stands among a unit's abilities when they are asked about an order: `smart` on a
    /// tree harvests before it attacks, and attacks before it moves.
    pub(crate) fn precedence(&self) -> u8 {
        u8::from(self.code == ATTACK) + 2 * u8::from(self.code == MOVE)
    }
}

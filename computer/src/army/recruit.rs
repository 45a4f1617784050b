//! Who belongs to which captain.
//!
//! Every troop with no other duty is the defence captain's. The attack captain draws on those, and
//! last on the ones that the script has named as defenders, unless they are fighting (projectx).
//! The stock missions count on that: they name one hero as both. Nothing here trains a unit.

use formats::Rawcode;
use sim::{PlayerId, Unit, UnitId, World};

use super::strength::{
    counts_as, health, is_grown_ancient, is_labourer, is_siege, is_summoned, is_troop,
};
use super::turn::{Soldier, Turn};
use super::wounded::INJURED;
use super::{Army, Mission, Quarry};
use crate::Home;

/// With this share of its life a unit is fit to go after the group that left it behind.
const HEALED: f32 = 0.7;
/// A summoned unit joins the attack group if it appears this near to one of that.
const SUMMONS: f32 = 1000.0;

impl Army {
    /// Begins a new list of what the attack group needs. A wave that is still out fights on alone.
    pub fn begin_assault(&mut self) {
        self.short = false;
        self.asked.clear();
        if let Some(quarry) = self.wave() {
            for soldier in std::mem::take(&mut self.attack.soldiers) {
                self.loose(soldier, quarry);
            }
            self.assign(Mission::Home);
            self.attack.place(self.attack_home());
        }
    }

    /// What the attack group is after, if it has left as a wave and will not be back.
    fn wave(&self) -> Option<Quarry> {
        let Mission::Hunt(quarry) = self.progress.mission else { return None };
        self.progress.is_wave.then_some(quarry)
    }

    /// Brings the attack group up to `count` of a type. Returns whether it has them.
    pub fn add_assault(
        &mut self,
        world: &World,
        Home { player, options, .. }: Home<'_>,
        count: i32,
        kind: Rawcode,
    ) -> bool {
        let count = usize::try_from(count).unwrap_or(0);
        if world.data().unit_type(kind).is_some() {
            let asked = self.asked.entry(kind).or_default();
            *asked = count.max(*asked);
        }
        let mut have = self.attack.units(world).filter(|(_, unit)| counts_as(unit, kind)).count();
        // The injured make up the number, or a script that asks for all it has would wait for them.
        let stays = |id: UnitId, unit: &Unit| {
            let is_spared = options.ignore_injured && self.needs_rest(world, id, unit);
            is_spared || self.defence.soldiers.iter().any(|it| it.id == id && it.fleeing)
        };
        let lends = options.captain_changes || !self.is_in_combat(world, false);
        let lent = self.named(world, kind).filter(|_| lends);
        let free = self.free(world, player, kind);
        let free = free.filter(|(_, unit)| !unit.is_structure() || is_grown_ancient(unit));
        let mut spare: Vec<_> = (free.chain(lent))
            .map(|(id, unit)| (stays(id, unit), !self.defence.has(id) || !unit.is_idle(), id))
            .collect();
        spare.sort_by_key(|&(stays, is_busy, id)| (stays, self.defenders.contains(&id), is_busy));
        for (stays, _, id) in spare.into_iter().take(count.saturating_sub(have)) {
            have += 1;
            if !stays {
                self.discharge(id);
                self.attack.soldiers.push(Soldier::new(id));
            }
        }
        self.short |= have < count;
        have >= count
    }

    /// Keeps `count` of a type at home. Returns whether there are as many.
    pub fn add_defenders(
        &mut self,
        world: &World,
        player: PlayerId,
        count: i32,
        kind: Rawcode,
    ) -> bool {
        let have = self.named(world, kind).count();
        let lack = usize::try_from(count).unwrap_or(0).saturating_sub(have);
        let found: Vec<_> = self.spare(world, player, kind).map(|(id, _)| id).take(lack).collect();
        for &id in &found {
            self.discharge(id);
            self.defenders.insert(id);
            self.defence.soldiers.push(Soldier::new(id));
        }
        found.len() == lack
    }

    /// The named defenders of a type.
    fn named<'a>(
        &self,
        world: &'a World,
        kind: Rawcode,
    ) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        let named = self.defenders.iter().filter_map(|&id| Some((id, world.living(id)?)));
        named.filter(move |(_, unit)| counts_as(unit, kind))
    }

    /// Whether the attack group got all that was asked since the list was begun.
    pub fn is_full(&self) -> bool {
        !self.short
    }

    /// How many the attack group has.
    pub fn group_size(&self, world: &World) -> usize {
        self.attack.units(world).count()
    }

    /// How many of a type have duties that keep them out of the next attack.
    pub fn ignored(&self, world: &World, player: PlayerId, kind: Rawcode) -> usize {
        let units = world.units_of(player).filter(|(_, it)| it.is_alive() && counts_as(it, kind));
        let has_left = |id| self.wave().is_some() && self.attack.has(id);
        units.filter(|&(id, unit)| has_left(id) || self.is_spoken_for(id, unit)).count()
    }

    /// Sends the attack group's injured home.
    pub fn remove_injured(&mut self, world: &World) {
        self.send_back(world, |id, it| health(world, it) < INJURED && !is_summoned(world, id, it));
    }

    /// Sends the attack group's siege weapons home.
    pub fn remove_siege(&mut self, world: &World) {
        self.send_back(world, |_, unit| is_siege(unit));
    }

    fn send_back(&mut self, world: &World, goes: impl Fn(UnitId, &Unit) -> bool) {
        let goes = |it: &mut Soldier| world.living(it.id).is_some_and(|unit| goes(it.id, unit));
        self.defence.soldiers.extend(self.attack.soldiers.extract_if(.., goes));
    }

    fn is_spoken_for(&self, id: UnitId, unit: &Unit) -> bool {
        self.raiders.contains_key(&id)
            || self.is_in_passage(id)
            || self.is_guard(id)
            || self.is_withheld(id, unit)
    }

    /// The units of a type that are free for a new duty, and are no buildings.
    pub(super) fn spare<'a>(
        &self,
        world: &'a World,
        player: PlayerId,
        kind: Rawcode,
    ) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        self.free(world, player, kind).filter(|(_, unit)| !unit.is_structure())
    }

    fn free<'a>(
        &self,
        world: &'a World,
        player: PlayerId,
        kind: Rawcode,
    ) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        world.units_of(player).filter(move |&(id, unit)| {
            unit.is_alive()
                && counts_as(unit, kind)
                && !unit.is_being_removed()
                && !self.attack.has(id)
                && !self.defenders.contains(&id)
                && !self.is_spoken_for(id, unit)
        })
    }

    /// Frees a unit of whatever duty it has.
    pub(super) fn discharge(&mut self, id: UnitId) {
        self.attack.dismiss(id);
        self.defence.dismiss(id);
        self.defenders.remove(&id);
        self.raiders.remove(&id);
        self.released.remove(&id);
        self.posts.retain(|post| !post.is_held_by(id));
    }

    /// Sends those that were too hurt to go with the attack group after it, once they have healed.
    pub(super) fn reinforce(&mut self, turn: &Turn<'_>) {
        let world = turn.world;
        if !turn.options.ignore_injured || self.threat.is_some() || self.attack.soldiers.is_empty()
        {
            return;
        }
        for (&kind, &asked) in &self.asked {
            let have = self.attack.units(world).filter(|(_, it)| counts_as(it, kind)).count();
            let is_fit = |it: &mut Soldier| {
                let fits = |unit: &Unit| counts_as(unit, kind) && health(world, unit) >= HEALED;
                !self.defenders.contains(&it.id) && !it.fleeing && turn.own(it.id).is_some_and(fits)
            };
            let fit = self.defence.soldiers.extract_if(.., is_fit);
            self.attack.soldiers.extend(fit.take(asked.saturating_sub(have)));
        }
    }

    /// Gives new troops to a captain, and gatherers that no captain needs back to their work.
    pub(super) fn enrol(&mut self, turn: &Turn<'_>) {
        let world = turn.world;
        self.defenders.retain(|&id| turn.own(id).is_some());
        self.released.retain(|&id| world.unit(id).is_some());
        for (&kind, &asked) in &self.asked {
            let mut seen = 0;
            self.attack.soldiers.retain(|soldier| {
                let unit = world.unit(soldier.id);
                let counts = unit.is_some_and(|it| it.kind().id == kind && is_labourer(it));
                seen += usize::from(counts);
                !counts || seen <= asked
            });
        }
        let alarm = self.threat.is_some();
        let serves = |unit: &Unit| is_troop(unit) && (alarm || !is_labourer(unit));
        let named = &self.defenders;
        self.defence.soldiers.retain(|it| {
            it.fleeing || named.contains(&it.id) || turn.own(it.id).is_some_and(serves)
        });
        for (id, unit) in world.units_of(turn.player).filter(|(_, it)| it.is_alive() && serves(it))
        {
            if self.holds(id) {
                continue;
            }
            let is_summoned = is_summoned(world, id, unit);
            if is_summoned && !turn.options.group_timed_life {
                continue;
            }
            let is_near = |(_, it): (_, &Unit)| it.position().is_within(SUMMONS, unit.position());
            let marches = is_summoned && self.attack.units(world).any(is_near);
            let captain = if marches { &mut self.attack } else { &mut self.defence };
            captain.soldiers.push(Soldier::new(id));
        }
    }
}

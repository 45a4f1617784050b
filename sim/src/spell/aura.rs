//! Auras: a buff on every allowed unit within the row's `Area`.
//!
//! The game gives the buff for 4 s and renews it every 2 s; of two auras with one buff the stronger
//! wins (projectx). Here the buff has no end while an aura holds it, and when let go gets what would
//! be left of its 4 s. A new aura reaches its own unit at once, and others at the next pulse
//! (MirrorImaged).

use std::borrow::Cow;

use formats::Rawcode;
use rustc_hash::FxHashMap;

use super::{BuffTraits, Cast};
use crate::data::AbilityLevel;
use crate::data::Data;
use crate::{
    Alarm, Behaviour, Caster, Effect, Sim, Source, Stat, Status, Support, Target, Time, Unit,
    UnitId, UpgradeStat, World,
};

/// Of two auras with one buff, the stronger by this column counts. Research adds to it.
const STRENGTH: Data = Data::A;

/// How long most buffs outlast their last renewal.
const LINGER: Time = Time::from_millis(4000);

/// How often the game renews the buff. All auras keep the same beat here.
const RENEWAL: Time = Time::from_millis(2000);

/// Whom an aura may take hold of.
pub(super) enum Bathing<'a> {
    /// Its own unit, and those that it holds already.
    NoNewcomers,
    /// All that it reaches.
    All(&'a mut Strengths),
}

/// How strong the auras were found to be that hold units in this pulse. In a crowd of equal auras,
/// most read no more than this, and only of whole sectors.
#[derive(Default)]
pub(super) struct Strengths {
    /// For each buff, by a unit's slot. One that has not been looked at has [`UNKNOWN`].
    by_unit: FxHashMap<Rawcode, Vec<f32>>,
    /// The least of those, for a buff, some players and a sector.
    weakest: FxHashMap<(Rawcode, u64, usize), f32>,
}

/// Less than a unit with no aura has.
const UNKNOWN: f32 = -2.0;

/// What an aura does. Its strength is the row's `DataA`.
#[derive(Debug)]
pub(crate) struct Aura {
    /// Its buff, for tables that name none.
    pub(crate) buff: Rawcode,
    /// Whether it harms.
    pub(crate) negative: bool,
    /// What the buff does to a unit.
    pub(crate) effects: fn(&AbilityLevel, &Unit) -> Vec<Effect>,
    /// Whether it leaves alone a unit that the row's `targs` allows.
    pub(crate) spares: fn(&AbilityLevel, &Unit) -> bool,
    /// How long the buff outlasts its last renewal.
    pub(crate) linger: fn(&AbilityLevel) -> Time,
    /// When a new buff gets its first [`BuffNotice::Alarm`](crate::BuffNotice::Alarm), if ever.
    pub(crate) first_alarm: Option<Time>,
}

impl Aura {
    /// One that helps, and does nothing yet.
    pub(crate) const PLAIN: Aura = Aura {
        buff: Rawcode::NONE,
        negative: false,
        effects: |_, _| Vec::new(),
        spares: |_, _| false,
        linger: |_| LINGER,
        first_alarm: None,
    };
}

impl Behaviour {
    /// A behaviour that is only an aura.
    pub(crate) const fn aura(code: &[u8; 4], support: Support, aura: &'static Aura) -> Behaviour {
        Behaviour { aura: Some(aura), ..Behaviour::new(code, support) }
    }
}

impl World {
    /// Those within an aura's reach whose buff no aura as strong keeps up.
    fn newcomers(&self, cast: Cast, buff: Rawcode, known: &mut Strengths) -> Option<Vec<UnitId>> {
        let (unit, ability) = (self.living(cast.caster.unit)?, self.ability(cast.caster)?);
        let (Strengths { by_unit, weakest }, numbers) = (known, ability.numbers());
        let (known, strength) = (by_unit.entry(buff).or_default(), self.strength(cast));
        let (sides, mut found) = (self.sides_among(numbers.targets, unit.owner()), Vec::new());
        for (sector, units) in self.sectors_around(unit.position(), numbers.area, sides) {
            let weakest = weakest.entry((buff, sides.bits(), sector)).or_insert(UNKNOWN);
            if *weakest >= strength {
                continue;
            }
            *weakest = f32::INFINITY;
            for (id, is_near) in units {
                known.resize(known.len().max(id.index() + 1), UNKNOWN);
                let held = &mut known[id.index()];
                if is_near && *held == UNKNOWN {
                    let holder = self.unit(id).and_then(|unit| unit.buff(buff)?.origin);
                    let holder =
                        holder.filter(|_| self.alarm_left(id, Alarm::Buff(buff)).is_none());
                    *held = holder.map_or(-1.0, |holder| self.strength(holder));
                }
                *weakest = weakest.min(*held);
                found.extend((is_near && *held < strength).then_some(id));
            }
        }
        Some(found)
    }

    /// Those of some units that the aura should hold now.
    fn bathed(&self, caster: Caster, aura: &Aura, units: Vec<UnitId>) -> Option<Vec<UnitId>> {
        let (unit, ability) = (self.living(caster.unit)?, self.ability(caster)?);
        let (rules, numbers) = (&self.data.rules.spells, ability.numbers());
        if unit.is_hidden() || unit.has(Status::UNFINISHED) || ability.disabled > 0 {
            return None;
        }
        let bestows = (rules.illusions_bestow_auras || !unit.has(Status::ILLUSION))
            && (rules.polymorphed_bestow_auras || !unit.has(Status::POLYMORPHED))
            && (rules.invisible_bestow_auras || !unit.has(Status::INVISIBLE));
        let reaches = |other: &Unit| {
            other.touches(unit.position(), numbers.area) && !(aura.spares)(numbers, other)
        };
        let near = units.into_iter().filter(|&id| self.unit(id).is_some_and(reaches));
        let allowed = |&id: &UnitId| {
            (bestows || id == caster.unit)
                && self.may_target(caster.unit, numbers.targets, Target::Unit(id))
        };
        self.meets(unit.owner(), &ability.kind().requirements)
            .then(|| near.filter(allowed).collect())
    }

    /// What upgrades add to the aura's `DataA`, as War Drums' does.
    fn research_bonus(&self, caster: Caster) -> f32 {
        self.unit(caster.unit)
            .map_or(0.0, |it| it.stat(Stat::UpgradeStat(UpgradeStat::Aura(caster.ability))))
    }

    fn strength(&self, cast: Cast) -> f32 {
        let kind = self.kind_of(cast.caster);
        kind.map_or(0.0, |kind| {
            (kind.level(cast.level)[STRENGTH] + self.research_bonus(cast.caster)).abs()
        })
    }

    /// Starts the last seconds of the buffs that this aura keeps up on a unit.
    fn let_go(&mut self, id: UnitId, caster: Caster, but: Option<Rawcode>, linger: Time) {
        let buffs = self.unit(id).map_or(&[][..], Unit::buffs).iter();
        let held = buffs.filter(|it| it.origin.is_some_and(|by| by.caster == caster));
        for buff in held.map(|it| it.id).filter(|&it| Some(it) != but).collect::<Vec<_>>() {
            if self.alarm_left(id, Alarm::Buff(buff)).is_none() {
                self.set_alarm(id, Alarm::Buff(buff), linger);
                // Another aura may take the buff over.
                self.alert_spells(id);
            }
        }
    }
}

impl Sim<'_> {
    /// Counts one more disabling of each of a unit's auras, or one fewer, and with `buttons` the
    /// same for hiding them.
    pub fn enable_auras(&mut self, id: UnitId, enable: bool, buttons: bool) {
        let change = if enable { -1 } else { 1 };
        let abilities = self.unit(id).into_iter().flat_map(Unit::abilities);
        let auras = abilities.map(|it| it.kind()).filter(|kind| kind.behaviour.aura.is_some());
        for caster in auras.map(|kind| Caster { unit: id, ability: kind.id }).collect::<Vec<_>>() {
            let Some(aura) = self.ability_mut(caster) else { continue };
            aura.disabled = aura.disabled.saturating_add(change);
            aura.hidden = aura.hidden.saturating_add(change * i32::from(buttons));
            self.radiate(caster, Bathing::NoNewcomers);
        }
    }

    /// Gives the aura's buff to those that it reaches, and lets go of those that it no longer does.
    pub(super) fn radiate(&mut self, caster: Caster, mut bathing: Bathing<'_>) {
        let Some(kind) = self.kind_of(caster) else { return };
        let Some(aura) = kind.behaviour.aura else { return };
        let level = self.ability(caster).map_or(1, |ability| ability.level());
        let cast = Cast::unordered(caster, level, Target::None);
        let mut numbers = Cow::Borrowed(kind.level(level));
        if self.research_bonus(caster) != 0.0 {
            numbers.to_mut()[STRENGTH] += self.research_bonus(caster);
        }
        let numbers = &*numbers;
        let mut buff = cast.buff(numbers.buff_or(aura.buff), BuffTraits::AURA);
        buff.traits.set(BuffTraits::NEGATIVE, aura.negative);
        let held = std::mem::take(self.spells.scan.lookers.entry(caster).or_default());
        let mut near = match &mut bathing {
            Bathing::NoNewcomers => {
                self.alert_spells(caster.unit);
                vec![caster.unit]
            }
            Bathing::All(known) => self.newcomers(cast, buff.id, known).unwrap_or_default(),
        };
        near.extend(&held);
        near.sort_unstable();
        near.dedup();
        let mut bathed = self.bathed(caster, aura, near).unwrap_or_default();
        // A renewal that falls due in this instant is the first to be missed.
        let unrenewed = self.now.as_micros().saturating_sub(1) % RENEWAL.as_micros() + 1;
        let linger = (aura.linger)(numbers) - Time::from_micros(unrenewed);
        for id in held {
            let kept = bathed.binary_search(&id).is_ok().then_some(buff.id);
            self.let_go(id, caster, kept, linger);
        }
        bathed.retain(|&id| {
            let Some(unit) = self.unit(id) else { return false };
            let lingers = self.alarm_left(id, Alarm::Buff(buff.id)).is_some();
            let effects = (aura.effects)(numbers, unit);
            let is_stale = || !unit.effects_of(Source::Buff(buff.id)).eq(effects.iter().copied());
            let takes = match unit.buff(buff.id).and_then(|old| old.origin) {
                None => true,
                Some(old) if old.caster == caster => lingers || old != cast || is_stale(),
                Some(old) if lingers => self.strength(old) <= numbers[STRENGTH].abs(),
                Some(old) => self.strength(old) < numbers[STRENGTH].abs(),
            };
            if takes {
                self.report_approximate(caster.unit, |it| it.kind().id == caster.ability);
                self.add_buff(id, buff, Time::ZERO, &effects);
                let is_ticking = self.alarm_left(id, Alarm::BuffTick(buff.id)).is_some();
                if let Some(wait) = aura.first_alarm.filter(|_| !is_ticking) {
                    self.wake_buff(id, buff.id, wait);
                }
                if let Bathing::All(Strengths { by_unit, .. }) = &mut bathing
                    && let Some(known) =
                        by_unit.get_mut(&buff.id).and_then(|it| it.get_mut(id.index()))
                {
                    *known = UNKNOWN;
                }
            }
            self.unit(id)
                .and_then(|it| it.buff(buff.id)?.origin)
                .is_some_and(|it| it.caster == caster)
        });
        // A handler may have had it look again meanwhile.
        self.spells.scan.lookers.entry(caster).or_default().extend(bathed);
    }
}

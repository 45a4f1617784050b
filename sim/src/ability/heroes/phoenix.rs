//! The Phoenix: its summons, its fire, and the egg that it becomes in place of dying.

use formats::Rawcode;

use super::summons::call;
use crate::activity::STEP;
use crate::combat::Passive;
use crate::data::AbilityLevel;
use crate::spell::{Smart, simulated};
use crate::{
    Behaviour, BuffTraits, Cast, Caster, DamageType, Notice, Sim, Spell, Stat, Status, Support,
    Target, UnitId,
};

const REBIRTH: Behaviour = Behaviour {
    notice: Some(hatch),
    ..Behaviour::new(b"Aphx", Support::Approximate("it changes form at once, with no spell events"))
};

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"AHpx", &SUMMONS),
    REBIRTH,
    Behaviour {
        notice: Some(spit),
        spell: &Spell { impact: scorch, ..Spell::PLAIN },
        buff: |sim, cast, numbers, id, notice| sim.smart(cast, id, notice, burn(numbers)),
        ..Behaviour::passive(
            b"Apxf",
            Support::Simulated,
            &Passive { watches: true, ..Passive::PLAIN },
        )
    },
];

/// A new one takes the place of the last, which would only become an egg if it were killed.
const SUMMONS: Spell = Spell {
    effect: |sim, cast, numbers| {
        for id in sim.minions(cast.caster) {
            sim.remove_unit(id);
        }
        call(sim, cast, numbers, numbers.data[0], b"Bphx")
    },
    ..Spell::PLAIN
};

impl Sim<'_> {
    /// Turns a Phoenix that is about to die into its `UnitID` for `HeroDur`, if this is one.
    pub(crate) fn turn_to_egg(&mut self, id: UnitId) -> Option<()> {
        let unit = self.unit(id).filter(|unit| !unit.has(Status::ILLUSION))?;
        let ability = unit.ability_by_code(REBIRTH.code).filter(|it| self.is_in_force(unit, it))?;
        let (caster, numbers) =
            (Caster { unit: id, ability: ability.kind().id }, ability.numbers());
        let (egg, span) = (numbers.unit?, numbers.hero_duration.max(STEP));
        self.data.unit_type(egg).filter(|it| it.id != unit.kind().id && it.life >= 1.0)?;
        // One that can have no life would come here again without end.
        (unit.stat(Stat::MaxLife) >= 1.0).then_some(())?;
        self.wake_ability(caster, span);
        take_form(self, caster, egg);
        Some(())
    }
}

fn hatch(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let ability = sim.ability(caster).filter(|_| notice == Notice::Alarm);
    if let Some(bird) = ability.and_then(|it| it.numbers().data_ids[0])
        && sim.living(caster.unit).is_some()
    {
        take_form(sim, caster, bird);
    }
}

fn take_form(sim: &mut Sim<'_>, caster: Caster, kind: Rawcode) {
    if let Some(ability) = sim.ability_mut(caster) {
        ability.permanent = true;
    }
    sim.set_life(caster.unit, f32::MAX);
    sim.drop_orders(caster.unit);
    sim.morph(caster.unit, kind);
    if let Some(at) = sim.living(caster.unit).map(|unit| unit.position()) {
        sim.teleport(caster.unit, at);
    }
}

/// `DataB` a second.
fn burn(numbers: &AbilityLevel) -> Smart {
    Smart::each_second(numbers.buff_or(Rawcode::new(b"Bpxf")), numbers.data[1], DamageType::FIRE)
}

/// Every `Cool` it shoots at any unit in sight within `Area` that is not burning yet.
fn spit(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((cast, numbers)) = sim.vigil(caster, notice) else { return };
    let Some((at, owner)) = sim.unit(caster.unit).map(|it| (it.position(), it.owner())) else {
        return;
    };
    let mut fresh = sim.spell_targets(cast, at, numbers.area);
    fresh.retain(|&id| {
        let is_burning = sim.unit(id).is_some_and(|unit| unit.buff(burn(&numbers).buff).is_some());
        !is_burning && sim.is_visible_to(id, owner)
    });
    if !fresh.is_empty()
        && let Some(id) = sim.random.pick(&fresh)
    {
        let cooldown = sim.ability(caster).map_or(STEP, |it| it.cooldown(cast.level));
        sim.wake_ability(caster, cooldown.max(STEP));
        sim.launch_spell(Cast { target: Target::Unit(id), ..cast });
    }
}

/// `DataA` at first.
fn scorch(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) {
    let Some(id) = sim.struck_by(cast) else { return };
    let smart = burn(numbers);
    sim.harm(cast, id, numbers.data[0], smart.damage_type);
    if let Some(span) = sim.span_on(id, numbers) {
        sim.add_ticking_buff(
            id,
            cast.buff(smart.buff, BuffTraits::FATE),
            (span, smart.period),
            &[],
        );
    }
}

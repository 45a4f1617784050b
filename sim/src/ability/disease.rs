//! Disease Cloud: the aura (`Aapl`), and the Meat Wagon's shot that leaves a ward with it (`Apts`).
//!
//! The aura infects those within `Area` that are not undead. They take `DataB` damage a second, until
//! `DataA` seconds after they have left it. Its unit leaves a ward of type `UnitID` for `DataC` seconds
//! when it dies. That the disease never kills, and that a ward cannot be hit, are guesses.

use formats::Rawcode;

use super::{Behaviour, Notice, Support};
use crate::data::{AbilityLevel, Classes};
use crate::geometry::Point;
use crate::spell::{Aura, Minion, SECOND};
use crate::{
    BuffNotice, Cast, Caster, DamageType, Effect, Hit, Sim, Source, Status, Target, Time, UnitId,
};

pub(super) const DISEASE_CLOUD: Behaviour = Behaviour {
    notice: Some(burst),
    buff: fester,
    ..Behaviour::aura(b"Aapl", Support::Simulated, &CLOUD)
};

/// Each blow leaves a ward of type `UnitID` for `Dur` seconds.
pub(super) const PLAGUE_TOSS: Behaviour = Behaviour::new(b"Apts", Support::Simulated);

const PLAGUE: Rawcode = Rawcode::new(b"Bapl");
const WARD_LIFE: Rawcode = Rawcode::new(b"Bplg");

const CLOUD: Aura = Aura {
    buff: PLAGUE,
    negative: true,
    effects: |_, _| vec![Effect::Status(Status::PLAGUED)],
    spares: |_, unit| unit.classes.contains(Classes::UNDEAD),
    linger: |numbers| Time::from_secs(numbers.data[0]),
    first_alarm: Some(SECOND),
};

fn fester(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    if notice != BuffNotice::Alarm || numbers.data[1] <= 0.0 {
        return;
    }
    sim.wake_buff(id, numbers.buff_or(PLAGUE), SECOND);
    let amount = numbers.data[1].min(sim.life(id) - 1.0);
    if amount > 0.0 {
        let hit = Hit::spell(cast.caster.unit, amount, DamageType::DISEASE);
        sim.damage(Target::Unit(id), hit);
    }
}

fn burst(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let died = sim.unit(caster.unit).filter(|unit| notice == Notice::Died && !unit.is_doomed());
    if let Some(at) = died.map(|unit| unit.position()) {
        sim.leave_ward(caster, at, |numbers| Time::from_secs(numbers.data[2]));
    }
}

impl Sim<'_> {
    /// One of a unit's blows has landed at `at`.
    pub(crate) fn toss_plague(&mut self, unit: UnitId, at: Point) {
        let toss = self.unit(unit).and_then(|unit| unit.ability_by_code(PLAGUE_TOSS.code));
        if let Some(ability) = toss.map(|toss| toss.kind().id) {
            self.leave_ward(Caster { unit, ability }, at, |numbers| numbers.duration);
        }
    }

    fn leave_ward(&mut self, caster: Caster, at: Point, span: fn(&AbilityLevel) -> Time) {
        let Some((unit, ability)) = self.unit(caster.unit).zip(self.ability(caster)) else {
            return;
        };
        let (span, cast) =
            (span(ability.numbers()), Cast::unordered(caster, ability.level(), Target::None));
        let works =
            span > Time::ZERO && self.is_active(unit, ability) && !unit.has(Status::ILLUSION);
        if let Some(kind) = ability.numbers().unit.filter(|_| works)
            && let Some(ward) = self.summon_minion(cast, Minion { kind, at, buff: WARD_LIFE, span })
        {
            self.set_status(ward, Source::Script, Status::LOCUST, true);
            self.move_unit(ward, at);
        }
    }
}

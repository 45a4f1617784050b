//! Reincarnation. Its unit falls as with an Ankh, which is then not spent, and stands up whole after
//! `DataA` seconds. It does so once in `Cool`.

use crate::activity::STEP;
use crate::{Alarm, Behaviour, Caster, Notice, Sim, Stat, Status, Support, Time, UnitId, World};

pub(super) const REINCARNATIONS: [Behaviour; 3] =
    [reincarnation(b"AOre"), reincarnation(b"ACrn"), reincarnation(b"ANrn")];

const fn reincarnation(code: &[u8; 4]) -> Behaviour {
    let support =
        Support::Approximate("it costs no mana, and its events are taken to be an Ankh's");
    Behaviour { notice: Some(notice), ..Behaviour::new(code, support) }
}

fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some(unit) = sim.unit(caster.unit) else { return };
    match notice {
        Notice::Alarm => {
            let (life, mana) = (unit.stat(Stat::MaxLife), unit.stat(Stat::MaxMana));
            sim.stand_up(caster.unit, life, mana);
        }
        Notice::Revived => sim.clear_alarm(caster.unit, Alarm::Ability(caster.ability)),
        _ => {}
    }
}

impl World {
    /// Books the return of a unit that is about to die, if it has Reincarnation ready.
    pub(crate) fn book_reincarnation(&mut self, id: UnitId) -> Option<()> {
        let (now, unit) = (self.now, self.unit(id).filter(|unit| !unit.has(Status::ILLUSION))?);
        let ready = unit.abilities().iter().find(|ability| {
            REINCARNATIONS.iter().any(|it| it.code == ability.kind().code)
                && ability.ready_at <= now
                && self.is_in_force(unit, ability)
        })?;
        let caster = Caster { unit: id, ability: ready.kind().id };
        let (delay, cooldown) = (ready.numbers().data[0], ready.cooldown(ready.level()));
        self.ability_mut(caster)?.ready_at = now + cooldown;
        self.wake_ability(caster, Time::from_secs(delay).max(STEP));
        Some(())
    }
}

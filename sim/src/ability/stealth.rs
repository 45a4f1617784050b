//! Abilities that make their own unit invisible: Permanent Invisibility (`Apiv`), Ghost (`Agho`),
//! its visible form (`Aeth`), and Shadow Meld (`Ashm`, `Ahid`).

use super::{Behaviour, Notice, Support, grant_status};
use crate::activity::{Activity, Hide};
use crate::order::{Answer, Plan};
use crate::{
    Ability, Alarm, Caster, Order, Refusal, Sim, Source, Status, Target, Time, UnitId, World,
};

/// It fades for `Dur`, at first and after each attack or spell. `DataA` says whether it attacks
/// of its own accord meanwhile.
pub(super) const PERMANENT_INVISIBILITY: Behaviour =
    Behaviour { notice: Some(fade_for_good), ..Behaviour::new(b"Apiv", Support::Simulated) };

pub(super) const GHOST: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| {
        grant_status(sim, caster, notice, Status::NO_COLLISION);
        fade_for_good(sim, caster, notice);
    }),
    ..Behaviour::new(b"Agho", Support::Simulated)
};

pub(super) const VISIBLE_GHOST: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| grant_status(sim, caster, notice, Status::NO_COLLISION)),
    ..Behaviour::new(b"Aeth", Support::Simulated)
};

/// It fades for `DataA`, while it stands still and does nothing: at night, or with `DataD` always.
pub(super) const SHADOW_MELD: Behaviour =
    Behaviour { notice: Some(meld), order: hide, ..Behaviour::new(b"Ashm", Support::Simulated) };

pub(super) const HIDE: Behaviour =
    Behaviour { code: formats::Rawcode::new(b"Ahid"), ..SHADOW_MELD };

impl Sim<'_> {
    /// Says that a unit has attacked or cast a spell, which shows it if it was invisible.
    pub(crate) fn break_stealth(&mut self, id: UnitId) {
        self.remove_buffs(id, |traits| traits.contains(crate::BuffTraits::FRAGILE));
        self.notify_all(id, Notice::Acted);
    }

    fn show(&mut self, caster: Caster) {
        self.clear_alarm(caster.unit, Alarm::Ability(caster.ability));
        if self.unit(caster.unit).is_some_and(|unit| unit.has(Status::INVISIBLE)) {
            self.set_status(
                caster.unit,
                Source::Ability(caster.ability),
                Status::INVISIBLE | Status::LURKING,
                false,
            );
        }
    }

    fn vanish(&mut self, caster: Caster, acquires: bool) {
        let status = if acquires { Status::INVISIBLE } else { Status::INVISIBLE | Status::LURKING };
        self.set_status(caster.unit, Source::Ability(caster.ability), status, true);
    }
}

fn fade_for_good(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some(numbers) = sim.ability(caster).map(|ability| ability.numbers()) else { return };
    let (fade, acquires) = (numbers.duration, numbers.data[0] != 0.0);
    match notice {
        Notice::Alarm => sim.vanish(caster, acquires),
        Notice::Added | Notice::Revived if fade == Time::ZERO => sim.vanish(caster, acquires),
        Notice::Added | Notice::Revived | Notice::Acted if fade > Time::ZERO => {
            sim.show(caster);
            sim.wake_ability(caster, fade);
        }
        Notice::Died => sim.show(caster),
        _ => {}
    }
}

fn is_dark(world: &World, meld: &Ability) -> bool {
    world.is_night() || meld.numbers().data[3] != 0.0
}

fn meld(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let (Some(unit), Some(ability)) = (sim.unit(caster.unit), sim.ability(caster)) else { return };
    let still = matches!(
        unit.activity(),
        None | Some(Activity::Stop(_) | Activity::Hold(_) | Activity::Hide(_))
    );
    let able = still && is_dark(sim, ability) && unit.is_alive() && sim.is_active(unit, ability);
    let fade = Time::from_secs(ability.numbers().data[0]);
    let fading = unit.is_modified_by(Source::Ability(caster.ability))
        || sim.alarm_left(caster.unit, Alarm::Ability(caster.ability)).is_some();
    if !able || notice == Notice::Acted {
        sim.show(caster);
    }
    match notice {
        _ if !able => {}
        Notice::Alarm => sim.vanish(caster, true),
        _ if !fading || notice == Notice::Acted => sim.wake_ability(caster, fade),
        _ => {}
    }
}

fn hide(world: &World, caster: Caster, order: Order) -> Answer {
    let ability = world.ability(caster)?;
    let mine = ability.kind().orders.uses(order.id) && order.target == Target::None;
    mine.then(|| if is_dark(world, ability) { Ok(Plan::begin(Hide)) } else { Err(Refusal::Unable) })
}

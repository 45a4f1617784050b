//! Silence (`ANsi`): a buff on all in an area. `DataA` says what it forbids, and `DataC` and `DataD`
//! slow moving and attacking.

use formats::Rawcode;

use super::{Behaviour, Support};
use crate::data::AbilityLevel;
use crate::{Aim, BuffTraits, Cast, Effect, Sim, Spell, Stat, Status, Then};

pub(super) const SILENCE: Behaviour = Behaviour::spell(
    b"ANsi",
    Support::Approximate(
        "forbids attacks only if it forbids both melee and ranged ones, and makes none miss",
    ),
    &Spell { aim: |_| Aim::Point, effect, ..Spell::PLAIN },
);

/// The bit of `DataA` that forbids spells.
const SPELLS: u32 = 8;
/// Those that forbid melee and ranged attacks.
const ATTACKS: u32 = 1 | 2;

fn effect(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let Some(center) = sim.target_position(cast.target) else { return Then::Backswing };
    let forbids = |bits| numbers.data[0] as u32 & bits == bits;
    let mut status = Status::empty();
    status.set(Status::SILENCED, forbids(SPELLS));
    status.set(Status::DISARMED, forbids(ATTACKS));
    let effects = [
        Effect::Status(status),
        Effect::Scale(Stat::Speed, -numbers.data[2]),
        Effect::Bonus(Stat::AttackRate, -numbers.data[3]),
    ];
    let traits = BuffTraits::NEGATIVE | BuffTraits::MAGIC | BuffTraits::DISPELLABLE;
    let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BNsi")), traits);
    for id in sim.spell_targets(cast, center, numbers.area) {
        if let Some(span) = sim.unit(id).map(|unit| numbers.duration_on(unit)) {
            sim.add_buff(id, buff, span, &effects);
        }
    }
    Then::Backswing
}

//! Defend (`Adef`).
//!
//! The game orders `undefend` whenever the ability is interrupted, even while it is off
//! (MirrorImaged). Maps rely on that to learn that a unit has been removed.

use super::{Behaviour, Notice, Support};
use crate::{Caster, Order, Sim};

pub(super) const DEFEND: Behaviour = Behaviour {
    notice: Some(notice),
    ..Behaviour::new(b"Adef", Support::Approximate("only the engine's own undefend orders"))
};

fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some(unit) = sim.unit(caster.unit) else { return };
    let interrupted = match notice {
        Notice::Died | Notice::Held => true,
        Notice::Removed => unit.is_doomed() && !unit.is_alive(),
        Notice::OwnerChanged => unit.is_alive() && !unit.is_held(),
        _ => false,
    };
    let undo = sim.ability(caster).and_then(|ability| ability.kind().orders.undo());
    if let Some(id) = undo.filter(|_| interrupted) {
        sim.announce_order(caster.unit, Order::immediate(id));
    }
}

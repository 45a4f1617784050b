//! Where an ability steps into the work of a mechanism.
//!
//! Unlike a [`Passive`](crate::combat::Passive), a reaction decides for itself whether it is in
//! force. Of a unit's abilities with the same reaction, only the first has it called.

use formats::Rawcode;

use crate::data::AbilityLevel;
use crate::geometry::Point;
use crate::{Buff, Cast, Caster, Hit, Sim, Unit, UnitId, World};

type Reaction<With> = Option<fn(&mut Sim<'_>, Caster, With) -> Option<()>>;
type Shield = fn(&mut Sim<'_>, Buff, Cast) -> Option<()>;

/// Fill it in from [`Reactions::NONE`].
#[derive(Debug)]
pub(crate) struct Reactions {
    /// One of its unit's attacks has landed here.
    pub(crate) attack_landed: Reaction<Point>,
    /// Its unit has taken a hit, which may have killed it. The amount is that before any reduction.
    pub(crate) was_hit: Reaction<Hit>,
    /// This passenger has got out of its dead unit.
    pub(crate) passenger_spilled: Reaction<UnitId>,
    /// This ability of its unit has begun a cooldown.
    pub(crate) cooldown_began: Reaction<Caster>,
    /// Its unit's mana has been set, spent or burned.
    pub(crate) mana_was_set: Reaction<()>,
    /// Its unit is about to die.
    pub(crate) reprieve: Option<Reprieve>,
    /// The [`Alarm::Rebirth`](crate::Alarm::Rebirth) that it set has rung.
    pub(crate) rebirth: Reaction<()>,
    /// Whether the unit cannot use it as things stand.
    pub(crate) is_suspended: Option<fn(&Unit) -> bool>,
    /// The type that its unit takes if a script removes the ability.
    pub(crate) type_after_removal: fn(&World, Caster) -> Option<Rawcode>,
    /// Whether its buff ends when the bearer is hurt.
    pub(crate) ends_on_damage: fn(&AbilityLevel) -> bool,
    /// An enemy's cast is about to take effect on the bearer of its buff. `Some` stops it.
    pub(crate) block_spell: Option<Shield>,
}

/// A way out of death. A unit's are tried in the order of their `turn`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reprieve {
    pub(crate) turn: u8,
    /// `Some` if it has dealt with the unit, which then gives no death event and no reward.
    pub(crate) attempt: fn(&mut Sim<'_>, UnitId) -> Option<()>,
}

impl Reactions {
    pub(crate) const NONE: Reactions = Reactions {
        attack_landed: None,
        was_hit: None,
        passenger_spilled: None,
        cooldown_began: None,
        mana_was_set: None,
        reprieve: None,
        rebirth: None,
        is_suspended: None,
        type_after_removal: |_, _| None,
        ends_on_damage: |_| false,
        block_spell: None,
    };

    /// Whether it has any of those that [`Sim::react`] calls.
    pub(super) fn are_called(&self) -> bool {
        self.attack_landed.is_some()
            || self.was_hit.is_some()
            || self.passenger_spilled.is_some()
            || self.cooldown_began.is_some()
            || self.mana_was_set.is_some()
    }
}

impl Sim<'_> {
    /// Calls a reaction of the first of a unit's abilities that has it.
    pub(crate) fn react<With>(
        &mut self,
        id: UnitId,
        reaction: impl Fn(&Reactions) -> Reaction<With>,
        with: With,
    ) -> Option<()> {
        let unit = self.unit(id).filter(|unit| unit.abilities.react())?;
        let mut kinds = unit.abilities.iter().map(|ability| &ability.kind);
        let (ability, react) =
            kinds.find_map(|it| Some((it.id, reaction(it.behaviour.reactions)?)))?;
        react(self, Caster { unit: id, ability }, with)
    }

    /// Whether one of a unit's abilities keeps it from dying.
    pub(crate) fn is_reprieved(&mut self, id: UnitId) -> bool {
        let abilities = self.unit(id).into_iter().flat_map(Unit::abilities);
        let mut ways =
            Vec::from_iter(abilities.filter_map(|it| it.kind.behaviour.reactions.reprieve));
        ways.sort_by_key(|way| way.turn);
        ways.into_iter().any(|way| (way.attempt)(self, id).is_some())
    }

    /// The item that paid for a rebirth may be gone by now, and its ability with it.
    pub(crate) fn ring_rebirth(&mut self, id: UnitId) -> Option<()> {
        let caster =
            Caster { unit: id, ability: self.unit_mut(id)?.inventory_mut().rebirth.take()? };
        self.kind_of(caster)?.behaviour.reactions.rebirth?(self, caster, ())
    }

    /// Whether a buff of its target stops a cast that has been paid for.
    pub(crate) fn is_blocked(&mut self, cast: Cast) -> bool {
        let target = cast.target_unit().and_then(|id| self.living(id));
        let foe = target.filter(|unit| self.is_foe(cast.caster.unit, unit));
        let shield = foe.into_iter().flat_map(Unit::buffs).find_map(|&buff| {
            Some((buff, self.kind_of(buff.origin?.caster)?.behaviour.reactions.block_spell?))
        });
        shield.is_some_and(|(buff, block)| block(self, buff, cast).is_some())
    }

    /// Ends the buffs of a unit that do not outlast damage.
    pub(crate) fn end_buffs_on_damage(&mut self, id: UnitId) {
        let ends = |cast: Cast| {
            let kind = self.kind_of(cast.caster);
            kind.is_some_and(|it| (it.behaviour.reactions.ends_on_damage)(it.level(cast.level)))
        };
        let buffs = self.unit(id).into_iter().flat_map(Unit::buffs);
        let ended = buffs.filter(|buff| buff.origin.is_some_and(ends)).map(|buff| buff.id);
        for buff in ended.collect::<Vec<_>>() {
            self.remove_buff(id, buff);
        }
    }
}

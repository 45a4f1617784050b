//! The Ankh of Reincarnation (`AIrc`), as MirrorImaged measured it.
//!
//! Its carrier falls with no death event and gives no reward. After `DataA` seconds it stands up on
//! the spot with `DataB` life and `DataC` mana, or the mana that it had if that is negative.

use super::ItemId;
use crate::{Alarm, Behaviour, Sim, Stat, Support, Time, UnitId, World};

pub(super) const ANKH: Behaviour = Behaviour::new(b"AIrc", Support::Simulated);

impl World {
    /// Books the return of a unit that is about to die, and gives the item that pays for it: the
    /// charged one in the last slot.
    pub(crate) fn book_rebirth(&mut self, id: UnitId) -> Option<ItemId> {
        let unit = self.unit(id).filter(|unit| unit.inventory.is_some())?;
        let found = unit.items().rev().find_map(|(_, item)| {
            let charged = self.item(item).filter(|it| it.lends && it.charges > 0)?;
            let mut lent = charged.kind.abilities.iter().filter_map(|&it| unit.ability(it));
            let ankh = lent.find(|it| it.kind().code == ANKH.code)?;
            Some((item, ankh.kind().id, Time::from_secs(ankh.numbers().data[0])))
        });
        self.unit_mut(id)?.inventory_mut().rebirth = found.map(|(_, ability, _)| ability);
        let (item, _, delay) = found?;
        // A handler that gives the charge back and kills again must not hold the clock still.
        self.set_alarm(id, Alarm::Rebirth, delay.max(crate::activity::STEP));
        Some(item)
    }
}

impl Sim<'_> {
    pub(crate) fn be_reborn(&mut self, id: UnitId) -> Option<()> {
        let ability = self.unit_mut(id)?.inventory_mut().rebirth.take()?;
        let [_, life, mana, ..] = self.kind_of(crate::Caster { unit: id, ability })?.level(1).data;
        let unit = self.unit(id)?;
        // The oldest tables give only the delay.
        let life = if life > 0.0 { life } else { unit.stat(Stat::MaxLife) };
        self.stand_up(id, life, if mana < 0.0 { self.mana(id) } else { mana });
        Some(())
    }
}

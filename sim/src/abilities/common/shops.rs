//! The abilities that make a unit a shop. They are marks, which `item/shop.rs` reads.

use formats::Row;

use crate::spell::ability::Role;
use crate::{Behaviour, Support};

pub(super) const ALL: &[Behaviour] =
    &[SHOP_PURCHASE_ITEM, SELECT_HERO, SHOP_SHARING, SELL_ITEMS, SELL_UNITS];

const SHOP_PURCHASE_ITEM: Behaviour =
    Behaviour::new(b"Apit", Support::Simulated).roles(&[Role::BuysItems]).only_when_rooted();

const SELECT_HERO: Behaviour =
    Behaviour::new(b"Aneu", ANY_PATRON).roles(&[Role::ServesAnyone]).only_when_rooted();

const SHOP_SHARING: Behaviour = Behaviour::new(b"Aall", ANY_PATRON).roles(&[Role::ServesAllies]);

const SELL_ITEMS: Behaviour =
    Behaviour::new(b"Asid", Support::Simulated).roles(&[Role::SellsItems]).only_when_rooted();

const SELL_UNITS: Behaviour =
    Behaviour::new(b"Asud", Support::Simulated).roles(&[Role::SellsUnits]).only_when_rooted();

const ANY_PATRON: Support =
    Support::Approximate("any unit may hire, whatever the row's type of interaction");

/// Whether an ability gives its shop the button for choosing who buys.
pub(in crate::abilities) fn shows_select_button(ability: Row<'_>) -> bool {
    let code = ability.rawcode("code").unwrap_or(ability.base());
    [SELECT_HERO.code, SHOP_SHARING.code].contains(&code) && ability.flag("DataC1")
}

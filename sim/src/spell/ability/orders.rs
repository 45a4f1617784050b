//! The orders that each base code takes.
//!
//! The game fixes them by code: a row's `Order` only tells the computer players what to say, and
//! some tables lack it. Knowing the orders of unimplemented abilities too is what lets the dispatcher
//! tell a gap from an order that the game would refuse.

use std::collections::BTreeSet;

use formats::{Rawcode, Row};

use crate::AbilityType;
use crate::data::Data;
use crate::{Behaviour, GameData, OrderId, Support, TargetType};

/// An order that has no name is given by its number.
fn order_of(word: &str) -> Option<OrderId> {
    let word = word.trim_start_matches(['+', '-', '!']);
    OrderId::from_name(word).or_else(|| word.parse().ok().map(OrderId))
}

/// The orders of one base code.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AbilityOrders {
    plain: Vec<OrderId>,
    undo: Option<OrderId>,
    autocast_on: Vec<OrderId>,
    autocast_off: Vec<OrderId>,
}

impl AbilityOrders {
    /// Reads those of [`Behaviour::orders`].
    pub(crate) fn parse(names: &str) -> AbilityOrders {
        let mut orders = AbilityOrders::default();
        for name in names.split_whitespace() {
            let id = order_of(name);
            match name.as_bytes()[0] {
                b'+' => orders.autocast_on.extend(id),
                b'-' => orders.autocast_off.extend(id),
                b'!' => orders.undo = id,
                _ => orders.plain.extend(id),
            }
        }
        orders
    }

    /// Takes the orders that a row names level by level as those that use the ability.
    pub(crate) fn read_column(&mut self, row: Row<'_>, column: Data, levels: u32) {
        let named = |level| OrderId::from_name(row.word_at(column.name(), level)?);
        self.plain = (1..=levels).filter_map(named).collect();
        self.plain.dedup();
    }

    /// Makes another order the one that uses the ability, at every level.
    pub(super) fn rename(&mut self, order: Option<OrderId>) {
        self.plain = Vec::from_iter(order);
    }

    /// The order that uses the ability.
    pub fn cast(&self) -> Option<OrderId> {
        self.plain.first().copied()
    }

    /// For a spell on a corpse, the order that finds one itself, which is listed last.
    pub(crate) fn instant(&self) -> Option<OrderId> {
        self.plain.last().copied()
    }

    /// For an ability that is switched on and off, the order that switches it off.
    pub fn undo(&self) -> Option<OrderId> {
        self.undo
    }

    /// The order that switches autocast on.
    pub(crate) fn autocast_on(&self) -> Option<OrderId> {
        self.autocast_on.first().copied()
    }

    /// Whether `order` is one of them, autocast apart.
    pub fn uses(&self, order: OrderId) -> bool {
        self.plain.contains(&order) || self.undo == Some(order)
    }

    /// Whether `order` switches autocast on, or off; `None` if it does neither.
    pub(crate) fn autocast_switch(&self, order: OrderId) -> Option<bool> {
        let on = self.autocast_on.contains(&order);
        (on || self.autocast_off.contains(&order)).then_some(on)
    }

    /// All of them, the one that uses the ability first.
    pub fn all(&self) -> impl Iterator<Item = OrderId> {
        let switches = self.undo.iter().chain(&self.autocast_on).chain(&self.autocast_off);
        self.plain.iter().chain(switches).copied()
    }

    /// Whether the ability takes no order at all, as a passive does.
    pub fn is_empty(&self) -> bool {
        self.plain.is_empty() && self.autocast_on.is_empty()
    }
}

impl GameData {
    /// Every base code that is built, takes a known order, or is in the tables.
    pub fn ability_codes(&self) -> BTreeSet<Rawcode> {
        let in_tables = self.objects.abilities.rows().filter_map(|row| row.rawcode("code"));
        let built = Behaviour::all().map(|behaviour| behaviour.code);
        in_tables.chain(built).collect()
    }
}

impl AbilityType {
    /// What its order is aimed at, if it is cast as a spell.
    pub fn target_type(&self, level: u32) -> Option<TargetType> {
        self.behaviour.casts.then(|| (self.behaviour.spell.target_type)(self.level(level)))
    }

    /// Whether its data keeps it off the command card.
    pub fn is_hidden(&self, level: u32) -> bool {
        !(self.behaviour.spell.has_button)(self.level(level))
    }

    /// The order that a click on its button gives. No player points at a corpse.
    pub fn button_order(&self) -> Option<OrderId> {
        match self.target_type(1) {
            Some(TargetType::Corpse) => self.orders.instant(),
            _ => self.orders.all().next(),
        }
    }

    /// Whether the game would carry out `order` with this ability, and the simulation cannot.
    pub fn lacks(&self, order: OrderId) -> bool {
        self.behaviour.support == Support::Unimplemented && self.orders.uses(order)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_base_code_is_listed_once_with_orders_that_exist() {
        let mut seen = BTreeSet::new();
        for Behaviour { code, orders, .. } in Behaviour::all() {
            assert!(seen.insert(code), "{code} is listed twice");
            for name in orders.split_whitespace() {
                assert!(order_of(name).is_some(), "{code} has the order {name}");
            }
        }
    }
}

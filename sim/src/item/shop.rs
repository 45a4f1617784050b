//! Shops: buying items and units from stock, and selling items back.
//!
//! A shop remembers only how many of a type it had when it last sold one, and the stock is worked
//! out from that when asked, so a full map of shops costs nothing. What a type sells follows the
//! tables' columns, and the order of the events is a guess.

use std::collections::BTreeMap;

use formats::{Rawcode, Row};
use serde::{Deserialize, Serialize};

use super::{ItemId, orders};
use crate::data::Data;
use crate::order::{Answer, Plan};
use crate::spell::ability::Role;
use crate::{
    NewUnit, Order, PlayerId, PlayerState, Price, Refusal, Sim, Status, StockKind, Target, Time,
    Unit, UnitEvent, UnitId, World,
};

const ACTIVATION_RADIUS: Data = Data::A;

const INITIAL_STOCK: &str = "stockInitial";

/// What scripts put on offer is not sold before the game is this old (MirrorImaged).
const ADDED_STOCK_OPENS: Time = Time::from_millis(2000);

/// What a shop remembers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shop {
    supplies: BTreeMap<Rawcode, Supply>,
    /// The unit that each player has chosen to be served.
    patrons: BTreeMap<PlayerId, UnitId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Supply {
    count: i32,
    /// When the wait for the next one began.
    since: Time,
}

/// A purchase that has been checked.
struct Sale {
    stock_kind: StockKind,
    patron: Option<UnitId>,
    price: Price,
    /// Whether a hero token pays for it.
    token: bool,
    supply: Supply,
}

/// The rawcode of something that a unit sells, given as an order, buys it for its owner.
pub(crate) fn command(world: &World, shop: UnitId, order: Order) -> Answer {
    let (buyer, kind) = (world.unit(shop)?.owner(), order.product());
    if order.target != Target::None
        || world.offer(shop, kind).is_none()
        || order.id.name().is_some()
    {
        return orders::refuse_without_inventory(order);
    }
    let buy = move |sim: &mut Sim<'_>| _ = sim.buy(buyer, shop, kind);
    Some(world.check_sale(buyer, shop, kind).map(|_| Plan::aside(buy)))
}

impl Unit {
    /// Says how many of a type it has in stock at `now`.
    pub(crate) fn set_supply(&mut self, kind: Rawcode, count: i32, now: Time) {
        self.shop.get_or_insert_default().supplies.insert(kind, Supply { count, since: now });
    }
}

impl World {
    /// Makes a shop serve this unit before any nearer one. Returns whether it is near enough.
    pub fn choose_patron(&mut self, player: PlayerId, shop: UnitId, patron: UnitId) -> bool {
        let is_near = self.customers(player, shop).contains(&patron);
        if let Some(shop) = self.unit_mut(shop).filter(|_| is_near) {
            shop.shop.get_or_insert_default().patrons.insert(player, patron);
        }
        is_near
    }

    /// The types of item that a shop has one of now.
    pub fn items_in_stock(&self, id: UnitId) -> impl Iterator<Item = Rawcode> {
        let shop = self.unit(id);
        let listed = shop.into_iter().flat_map(|shop| shop.kind().sells_items.iter().copied());
        let added = shop.into_iter().flat_map(|shop| shop.stock(StockKind::Items)).map(|it| it.id);
        listed.chain(added).filter(move |&kind| {
            let offer = shop.zip(self.offer(id, kind));
            offer.is_some_and(|(shop, (_, row, most))| self.supply(shop, row, most).count > 0)
        })
    }

    /// Each type of item or unit that a shop offers, with how many it has now.
    pub fn wares(&self, id: UnitId) -> Vec<(Rawcode, i32)> {
        let Some(shop) = self.unit(id) else { return Vec::new() };
        let items = shop.kind().sells_items.iter().copied();
        let added = [StockKind::Items, StockKind::Units].map(|kind| shop.stock(kind)).concat();
        let all = items.chain(shop.kind().sells.clone()).chain(added.iter().map(|it| it.id));
        let count = |kind| {
            let (_, row, most) = self.offer(id, kind)?;
            Some((kind, self.supply(shop, row, most).count))
        };
        all.filter_map(count).collect()
    }

    /// Whether `shop` pays for the items of `seller`.
    pub(super) fn buys_items(&self, shop: UnitId, seller: UnitId) -> bool {
        let (Some(shop), Some(seller)) = (self.living(shop), self.unit(seller)) else {
            return false;
        };
        shop.ability_as(Role::BuysItems).is_some_and(|it| self.is_active(shop, it))
            && self.is_ally(shop.owner(), seller.owner())
    }

    /// What a type on offer is, its row, and the most that the shop stocks.
    fn offer(&self, shop: UnitId, kind: Rawcode) -> Option<(StockKind, Row<'_>, i32)> {
        let (shop, tables) = (self.unit(shop)?, &self.data.objects);
        let offered = |stock_kind, listed: &[Rawcode]| {
            let added = shop.stock(stock_kind).iter().find(|stock| stock.id == kind);
            if added.is_none() && !listed.contains(&kind) {
                return None;
            }
            let row = match (stock_kind, tables.items.get(kind)) {
                (StockKind::Items, item) => item?,
                (StockKind::Units, None) => tables.units.get(kind)?,
                (StockKind::Units, Some(_)) => return None,
            };
            Some((stock_kind, row, added.map_or_else(|| row.int_or("stockMax", 0), |it| it.most)))
        };
        offered(StockKind::Items, &shop.kind().sells_items)
            .or_else(|| offered(StockKind::Units, &shop.kind().sells))
    }

    /// The stock now. It is full from the first unless `stockStart` holds it back, when it begins
    /// with `stockInitial`, or one. One more comes every `stockRegen`.
    fn supply(&self, shop: &Unit, row: Row<'_>, most: i32) -> Supply {
        let seconds = |column| Time::from_secs(row.real(column).unwrap_or(0.0));
        let (start, pace) = (seconds("stockStart"), seconds("stockRegen").as_micros());
        let known = shop.shop.as_ref().and_then(|trade| trade.supplies.get(&row.id()));
        let last = match known {
            Some(&supply) => supply,
            None if start > self.now => return Supply { count: 0, since: self.now },
            None if start == Time::ZERO => Supply { count: most, since: start },
            None => {
                let blank = i32::from(!row.has_column(INITIAL_STOCK));
                Supply { count: row.int(INITIAL_STOCK).unwrap_or(blank).min(most), since: start }
            }
        };
        let waited = (self.now - last.since).as_micros();
        let arrived = waited.checked_div(pace).and_then(|it| i32::try_from(it).ok());
        match last.count.max(0).saturating_add(arrived.unwrap_or(i32::MAX)) {
            count if count >= most => Supply { count: most.max(last.count), since: self.now },
            count => Supply { count, since: self.now - Time::from_micros(waited % pace.max(1)) },
        }
    }

    /// The player's units that a shop would serve, the chosen one and then the nearest first.
    pub(crate) fn customers(&self, player: PlayerId, id: UnitId) -> Vec<UnitId> {
        let Some(shop) = self.living(id) else { return Vec::new() };
        let shared =
            shop.ability_as(Role::ServesAllies).filter(|_| self.is_ally(shop.owner(), player));
        let counters = [shop.ability_as(Role::ServesAnyone), shared]
            .into_iter()
            .flatten()
            .filter(|it| self.is_usable(shop, it));
        let reach =
            counters.map(|it| it.numbers()[ACTIVATION_RADIUS]).fold(f32::NEG_INFINITY, f32::max);
        let chosen = shop.shop.as_ref().and_then(|trade| trade.patrons.get(&player)).copied();
        let near = self.units_of(player).filter_map(|(other, unit)| {
            let gap = unit.distance_to_edge(shop.position());
            let is_present = other != id && unit.is_alive() && unit.is_on_map();
            (is_present && gap <= reach).then_some((Some(other) != chosen, gap, other))
        });
        let mut near: Vec<_> = near.collect();
        near.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        near.into_iter().map(|(_, _, unit)| unit).collect()
    }

    /// Whether a shop would sell one of a type to a player now.
    pub fn check_buy(&self, buyer: PlayerId, shop: UnitId, kind: Rawcode) -> Result<(), Refusal> {
        self.check_sale(buyer, shop, kind).map(drop)
    }

    fn check_sale(&self, buyer: PlayerId, id: UnitId, kind: Rawcode) -> Result<Sale, Refusal> {
        let shop = self.living(id).filter(|shop| !shop.is_being_removed()).ok_or(Refusal::Dead)?;
        let (stock_kind, row, most) = self.offer(id, kind).ok_or(Refusal::Unable)?;
        if shop.has(Status::UNFINISHED) {
            return Err(Refusal::Underconstruction);
        }
        let mut customers = self.customers(buyer, id).into_iter();
        let mut token = false;
        let (patron, price) = if stock_kind == StockKind::Items {
            let item = self.data.item_type(kind).ok_or(Refusal::Unable)?;
            let patron = customers.find(|&unit| self.pack(unit).is_some_and(|pack| pack.takes));
            self.room_for(patron.ok_or(Refusal::Neednearbypatron)?, item.flags, None)?;
            if !self.meets(buyer, &item.requirements) {
                return Err(Refusal::RequirementsUnmet);
            }
            (patron, item.price)
        } else {
            let unit = self.data.unit_type(kind).ok_or(Refusal::MissingUnitData)?;
            let patron = customers.next();
            if patron.is_none() && shop.owner() != buyer {
                return Err(Refusal::Neednearbypatron);
            }
            self.check_unit_allowed(buyer, &unit)?;
            self.check_food(buyer, unit.food_used)?;
            token = unit.hero.is_some() && self.player(buyer).state(PlayerState::HeroTokens) > 0;
            (patron, if token { Price::default() } else { unit.price() })
        };
        let supply = self.supply(shop, row, most);
        let is_added = || shop.stock(stock_kind).iter().any(|stock| stock.id == kind);
        if supply.count <= 0 || self.now < ADDED_STOCK_OPENS && is_added() {
            return Err(Refusal::Outofstock);
        }
        self.check_funds(buyer, price)?;
        Ok(Sale { stock_kind, patron, price, token, supply })
    }
}

impl Sim<'_> {
    /// Buys one item or unit from a shop for a player.
    pub fn buy(&mut self, buyer: PlayerId, shop: UnitId, kind: Rawcode) -> Result<(), Refusal> {
        let Sale { stock_kind, patron, price, token, supply } =
            self.check_sale(buyer, shop, kind)?;
        let (at, facing) = self.exit(shop).ok_or(Refusal::Dead)?;
        self.unit_mut(shop).ok_or(Refusal::Dead)?.set_supply(kind, supply.count - 1, supply.since);
        self.add_player_state(buyer, PlayerState::HeroTokens, -i32::from(token));
        self.charge(buyer, price);
        if let (StockKind::Items, Some(patron)) = (stock_kind, patron) {
            let item = self.create_item(kind, at).ok_or(Refusal::Unable)?;
            self.give_item(patron, item, None);
            self.fire_unit(shop, UnitEvent::SoldItem { item, buyer: patron });
        } else if let Some(unit) = self.create_unit(NewUnit { kind, owner: buyer, at, facing }) {
            self.player_mut(buyer).scores.add(crate::Score::MERCENARIES_HIRED, 1);
            self.fire_unit(shop, UnitEvent::SoldUnit { unit, buyer: patron });
        }
        Ok(())
    }

    /// Sells a carried item for a share of its price, less the charges that it has used.
    pub(super) fn pawn(&mut self, id: ItemId, shop: UnitId) {
        let Some(item) = self.item(id) else { return };
        let Some((seller, unit)) = item.carrier.and_then(|it| Some((it, self.unit(it)?))) else {
            return;
        };
        let left = match item.kind.charges {
            0 => 1.0,
            whole => item.charges as f32 / whole as f32,
        };
        let price = item.kind.price.scaled(self.data.rules.items.pawn_rate * left);
        self.refund(unit.owner(), price);
        self.fire_unit(seller, UnitEvent::Pawned { item: id, shop });
        self.remove_item(id);
    }
}

//! How well off the users are, which stands in for how well they have played.
//!
//! No map says what progress is, but nearly all pay for it in gold, lumber or experience.

use formats::Rawcode;
use sim::{PlayerId, Price, Product, Resource, World};

/// How many more times the dearest unit counts, since the end of a line of upgrades is seldom seen.
const DEAREST: i64 = 2;
/// No more levels of one upgrade count, whatever a script has set.
const MAX_LEVELS: i32 = 100;

/// That of the richest user counts twice, since one player who has much can do what many with little cannot.
pub(super) fn of_users(world: &World) -> i64 {
    let each = Vec::from_iter(world.users().map(|user| of_user(world, user)));
    let (richest, dearest) = (each.iter().map(|it| it.0).max(), each.iter().map(|it| it.1).max());
    each.iter().map(|it| it.0).sum::<i64>() + richest.unwrap_or(0) + DEAREST * dearest.unwrap_or(0)
}

/// What a user has in hand, in research, in units, in items and as experience; and the price of the
/// dearest unit.
fn of_user(world: &World, user: PlayerId) -> (i64, i64) {
    let (player, mut dearest) = (world.player(user), 0);
    let mut all: i64 = Resource::ALL.map(|it| i64::from(player.state(it.state()))).iter().sum();
    for (id, level) in player.research() {
        let price = world.data().upgrade_type(id).map(|it| amount(it.price(level)));
        all += price.unwrap_or(0) * i64::from(level.min(MAX_LEVELS));
    }
    for (_, unit) in world.units_of(user).filter(|(_, unit)| unit.is_alive()) {
        let items = unit.items().filter_map(|(_, item)| world.item(item));
        // What is under way has been paid for.
        let job = |product| match product {
            Product::Unit(id) | Product::Research(id) => amount(price_of(world, user, id)),
            Product::Upgrade(id) => (world.data().unit_type(id))
                .map_or(0, |into| amount(world.data().upgrade_price(unit.kind(), &into))),
            Product::Revival(_) => 0,
        };
        let paid = amount(world.investment(unit)) + unit.queued().map(job).sum::<i64>();
        dearest = paid.max(dearest);
        all += paid + items.map(|item| amount(item.kind().price)).sum::<i64>();
        all += unit.hero().map_or(0, |hero| hero.experience().into());
    }
    (all, dearest)
}

/// How much a player has of the price of a unit, an item or the next level of an upgrade, from 0 to 1.
pub(super) fn share_in_hand(world: &World, player: PlayerId, id: Rawcode) -> f32 {
    let (price, player) = (price_of(world, player, id), world.player(player));
    let share =
        |it: Resource| (1.0 + player.state(it.state()) as f32) / (1.0 + price.of(it) as f32);
    Resource::ALL.map(share).into_iter().fold(1.0, f32::min)
}

fn price_of(world: &World, player: PlayerId, id: Rawcode) -> Price {
    let (data, level) = (world.data(), world.player(player).researched(id).saturating_add(1));
    (data.unit_type(id).map(|it| it.price()))
        .or_else(|| data.item_type(id).map(|it| it.price))
        .or_else(|| data.upgrade_type(id).map(|it| it.price(level)))
        .unwrap_or_default()
}

fn amount(price: Price) -> i64 {
    Resource::ALL.map(|it| i64::from(price.of(it))).iter().sum()
}

//! What a neutral building does for money: Charge Gold and Lumber (`AAns`), the laboratory's Reveal
//! (`Andt`), Spies (`Ansp`), and the tavern's revival of heroes (`Aawa`).
//!
//! Each is done inside its order, so the ability need only remember its client for that long.

use crate::ability::State;
use crate::data::AbilityLevel;
use crate::geometry::Point;
use crate::order::{Answer, Plan};
use crate::sight::Lookout;
use crate::spell::School;
use crate::{
    Aim, Behaviour, Cast, Caster, Order, Pace, PlayerId, Price, Refusal, Sim, Spell, Stat, Support,
    Target, Then, UnitEvent, UnitId, World,
};

pub(super) const SERVICES: [Behaviour; 4] = [
    CHARGE,
    Behaviour::spell(b"Andt", Support::Simulated, &REVEAL),
    Behaviour::spell(
        b"Ansp",
        Support::Approximate("what it shows, the ground around each enemy building, is a guess"),
        &SPIES,
    ),
    Behaviour { order: awaken, ..Behaviour::new(b"Aawa", Support::Simulated) },
];

/// Does nothing but take `DataA` gold and `DataB` lumber; with `DataF`, from the unit's owner.
pub(in crate::ability) const CHARGE: Behaviour =
    Behaviour::spell(b"AAns", Support::Simulated, &PAY);

const PAY: Spell = Spell {
    pace: Pace::Instant,
    school: |_| School::Mundane,
    range: |_| ANYWHERE,
    check: |world, cast, numbers| world.check_funds(payer(world, cast, numbers)?, fee(numbers)),
    effect: |sim, cast, numbers| {
        if let Ok(payer) = payer(sim, cast, numbers) {
            sim.charge(payer, fee(numbers));
        }
        Then::Finish
    },
    ..Spell::PLAIN
};

const REVEAL: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        let client = client(sim, cast.caster).ok();
        if let Some(lookout) = client.and_then(|it| sim.lookout(cast, numbers, it, numbers.data[2]))
        {
            sim.post_lookout(lookout);
        }
        (PAY.effect)(sim, cast, numbers)
    },
    ..PAY
};

/// `DataA` is the gold for each building.
const SPIES: Spell = Spell {
    check: |world, cast, numbers| {
        let client = client(world, cast.caster)?;
        world.check_funds(client, espionage(world, client, numbers).1)
    },
    effect: |sim, cast, numbers| {
        let Ok(client) = client(sim, cast.caster) else { return Then::Finish };
        let (places, price) = espionage(sim, client, numbers);
        if let Some(plain) = sim.lookout(cast, numbers, client, numbers.data[2]) {
            let radius = numbers.area.max(SPY_SIGHT);
            places.into_iter().for_each(|at| sim.post_lookout(Lookout { at, radius, ..plain }));
        }
        sim.charge(client, price);
        Then::Finish
    },
    ..PAY
};

/// Further than any map is wide.
const ANYWHERE: f32 = 1e6;
const SPY_SIGHT: f32 = 512.0;

impl Sim<'_> {
    /// Has a building do one of its services for a player. `None` if the order names none.
    pub fn hire(
        &mut self,
        client: PlayerId,
        shop: UnitId,
        order: Order,
    ) -> Option<Result<(), Refusal>> {
        let mut kinds = self.unit(shop)?.abilities().iter().map(|ability| ability.kind());
        let is_service = |code| SERVICES.iter().any(|service| service.code == code);
        let kind = kinds.find(|kind| is_service(kind.code) && kind.orders.uses(order.id))?;
        let caster = Caster { unit: shop, ability: kind.id };
        let before = std::mem::replace(&mut self.ability_mut(caster)?.state, State::Hired(client));
        let answer = self.issue(shop, order);
        if let Some(ability) = self.ability_mut(caster) {
            ability.state = before;
        }
        Some(answer)
    }
}

fn hirer(world: &World, caster: Caster) -> Option<PlayerId> {
    let State::Hired(player) = world.ability(caster)?.state else { return None };
    Some(player)
}

/// Anyone but the owner needs a unit nearby.
fn check_patron(world: &World, shop: UnitId, player: PlayerId) -> Result<PlayerId, Refusal> {
    let is_owner = world.unit(shop).is_some_and(|shop| shop.owner() == player);
    let is_served = is_owner || !world.customers(player, shop).is_empty();
    is_served.then_some(player).ok_or(Refusal::Neednearbypatron)
}

fn client(world: &World, caster: Caster) -> Result<PlayerId, Refusal> {
    let owner = world.unit(caster.unit).ok_or(Refusal::Dead)?.owner();
    check_patron(world, caster.unit, hirer(world, caster).unwrap_or(owner))
}

fn payer(world: &World, cast: Cast, numbers: &AbilityLevel) -> Result<PlayerId, Refusal> {
    let client = client(world, cast.caster)?;
    let owner = world.unit(cast.caster.unit).filter(|_| numbers.data[5] != 0.0);
    Ok(owner.map_or(client, |unit| unit.owner()))
}

fn fee(numbers: &AbilityLevel) -> Price {
    Price::new(numbers.data[0] as i32, numbers.data[1] as i32)
}

/// Where a player's enemies have buildings, and what it costs to see them.
fn espionage(world: &World, client: PlayerId, numbers: &AbilityLevel) -> (Vec<Point>, Price) {
    let enemies = world.player_ids().filter(|&player| !world.is_ally(client, player));
    let units = enemies.flat_map(|player| world.units_of(player)).map(|(_, unit)| unit);
    let buildings = units.filter(|unit| unit.is_structure() && unit.is_alive() && unit.is_on_map());
    let places: Vec<_> = buildings.map(|unit| unit.position()).collect();
    let gold = numbers.data[0] * places.len() as f32;
    (places, Price::new(gold as i32, numbers.data[1] as i32))
}

fn awaken(world: &World, tavern: Caster, order: Order) -> Answer {
    world.ability(tavern)?.kind().orders.uses(order.id).then(|| {
        let Target::Unit(hero) = order.target else { return Err(Refusal::Targethero) };
        quote(world, tavern, hero)?;
        Ok(Plan::aside(move |sim| _ = wake(sim, tavern, hero)))
    })
}

/// Who pays what for a hero that waits to be revived.
fn quote(world: &World, tavern: Caster, id: UnitId) -> Result<(PlayerId, Price), Refusal> {
    let hero = world.unit(id).filter(|_| world.is_revivable(id));
    let hero = hero.filter(|hero| hirer(world, tavern).is_none_or(|it| it == hero.owner()));
    let hero = hero.ok_or(Refusal::Targethero)?;
    let owner = check_patron(world, tavern.unit, hero.owner())?;
    let price = world.data.rules.economy.awakening(hero.kind().price(), hero.level());
    world.check_funds(owner, price)?;
    world.check_food(owner, hero.kind().food_used)?;
    Ok((owner, price))
}

fn wake(sim: &mut Sim<'_>, tavern: Caster, id: UnitId) -> Option<()> {
    let ((owner, price), (at, _)) = (quote(sim, tavern, id).ok()?, sim.exit(tavern.unit)?);
    sim.cancel_revival(id);
    sim.charge(owner, price);
    sim.fire_unit(id, UnitEvent::ReviveStarted);
    sim.teleport(id, at);
    let hero = sim.unit(id).filter(|hero| !hero.is_alive() && !hero.is_doomed())?;
    let [life, mana, first_mana] = sim.data.rules.economy.awakened_with;
    let mana = mana * hero.stat(Stat::MaxMana) + first_mana * hero.kind().first_mana;
    sim.resurrect(id, life * hero.stat(Stat::MaxLife), mana);
    sim.fire_unit(id, UnitEvent::ReviveFinished);
    Some(())
}

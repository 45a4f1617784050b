//! The abilities of transports: the holds that units board, and the orders that load and unload.

use formats::Rawcode;

use super::{Behaviour, Support};
use crate::activity::{Activity, Board, Fetch, Unload};
use crate::data::{Classes, Targets};
use crate::harvest::RESUME;
use crate::order::{Answer, Plan};
use crate::{
    Buff, BuffTraits, Caster, Effect, Notice, Order, OrderId, Refusal, Sim, Stat, Status, Target,
    Time, Unit, UnitId, World,
};

pub(super) const TRANSPORT_HOLD: Behaviour = hold(b"Acar", Support::Simulated);
pub(super) const MINE_HOLD: Behaviour = hold(b"Aenc", Support::Simulated);
pub(super) const BURROW_HOLD: Behaviour =
    hold(b"Abun", Support::Approximate("its rate of fire for each size of crew is a guess"));
/// Cargo Hold Death. It acts in [`Sim::daze`].
pub(super) const CRASH: Behaviour = Behaviour::new(
    b"Achd",
    Support::Approximate(
        "passengers are slowed evenly, by a guessed half, and do not recover by degrees",
    ),
);
pub(super) const LOAD: Behaviour =
    Behaviour { order: load, ..Behaviour::new(b"Aloa", Support::Simulated) };
pub(super) const DROP: Behaviour =
    Behaviour { order: unload, ..Behaviour::new(b"Adro", Support::Simulated) };
pub(super) const DROP_AT_ONCE: Behaviour = Behaviour { code: Rawcode::new(b"Adri"), ..DROP };
pub(super) const STAND_DOWN: Behaviour = Behaviour { code: Rawcode::new(b"Astd"), ..DROP };
pub(super) const BATTLE_STATIONS: Behaviour =
    Behaviour { order: battle_stations, ..Behaviour::new(b"Abtl", Support::Simulated) };
/// Chaos Cargo Load. It acts in [`World::check_boarding`].
pub(super) const CHAOS_CREW: Behaviour = Behaviour::new(b"Achl", Support::Simulated);
pub(super) const LOAD_PILOT: Behaviour = Behaviour {
    order: |world, tank, order| load(world, tank, meant_as(world, tank, order, LOAD_ORDER)?),
    ..Behaviour::new(b"Atlp", PILOTED)
};
pub(super) const DROP_PILOT: Behaviour = Behaviour {
    order: |world, tank, order| unload(world, tank, meant_as(world, tank, order, UNLOAD_ALL)?),
    ..Behaviour::new(b"Atdp", PILOTED)
};
const PILOTED: Support = Support::Approximate("a pilot is only a passenger");

const BOARD: OrderId = OrderId::named("board");
const FORCE_BOARD: OrderId = OrderId::named("forceboard");
const LOAD_ORDER: OrderId = OrderId::named("load");
const UNLOAD: OrderId = OrderId::named("unload");
const UNLOAD_ALL: OrderId = OrderId::named("unloadall");
const UNLOAD_ALL_INSTANT: OrderId = OrderId::named("unloadallinstant");
const STAND_DOWN_ORDER: OrderId = OrderId::named("standdown");
const BATTLE_STATIONS_ORDER: OrderId = OrderId::named("battlestations");

/// The share of its speed and attack rate that a crash takes from a passenger. This is our guess.
const DIZZINESS: f32 = 0.5;

const fn hold(code: &[u8; 4], support: Support) -> Behaviour {
    Behaviour { notice: Some(wake_boarders), visit: board, ..Behaviour::new(code, support) }
}

/// Those who sleep outside an unfinished building look again when it is finished or lost.
fn wake_boarders(sim: &mut Sim<'_>, hold: Caster, notice: Notice) {
    if !matches!(notice, Notice::Finished | Notice::Died | Notice::Removed | Notice::OwnerChanged)
        || !sim.unit(hold.unit).is_some_and(|unit| unit.kind().is_building)
    {
        return;
    }
    let boards =
        |unit: &Unit| matches!(unit.activity(), Some(Activity::Board(it)) if it.host == hold.unit);
    let boarders: Vec<_> = sim.units().filter(|(_, unit)| boards(unit)).map(|(id, _)| id).collect();
    boarders.into_iter().for_each(|id| sim.nudge(id));
}

impl World {
    /// Whether `host` would take `passenger` in now, if it were near and finished.
    pub fn check_boarding(&self, passenger: UnitId, host: UnitId) -> Result<(), Refusal> {
        let (unit, carrier) =
            self.living(passenger).zip(self.living(host)).ok_or(Refusal::NoTarget)?;
        let targets = carrier.hold().ok_or(Refusal::Unable)?.targets;
        let is_welcome = unit.owner() == carrier.owner()
            || (!targets.contains(Targets::PLAYER) && self.is_ally(carrier.owner(), unit.owner()));
        // A mine takes only wisps and a burrow only peons, by the row of the ability that calls them.
        let only =
            [CHAOS_CREW.code, LOAD.code, BATTLE_STATIONS.code].into_iter().find_map(|code| {
                let ability = carrier.ability_by_code(code);
                ability
                    .filter(|it| code != CHAOS_CREW.code || self.is_in_force(carrier, it))?
                    .numbers()
                    .unit
            });
        let is_barred = passenger == host
            || !unit.is_mobile()
            || unit.is_hidden()
            || carrier.is_hidden()
            || unit.has(Status::LOCUST)
            || (unit.is_flying() && !targets.contains(Targets::AIR))
            || (unit.classes.contains(Classes::SAPPER) && targets.contains(Targets::NONSAPPER))
            || only.is_some_and(|kind| kind != unit.kind().id);
        if is_barred || !is_welcome {
            return Err(Refusal::Canttransport);
        }
        if self.has_room_for(carrier, unit) { Ok(()) } else { Err(Refusal::Noroom) }
    }
}

/// The order under another name, if it is the ability's own.
fn meant_as(world: &World, caster: Caster, order: Order, id: OrderId) -> Option<Order> {
    world.ability(caster)?.kind().orders.uses(order.id).then_some(Order { id, ..order })
}

/// A right click that cannot load is left for others to answer.
fn answer(order: Order, plan: Result<Plan, Refusal>) -> Answer {
    (order.id != OrderId::SMART || plan.is_ok()).then_some(plan)
}

fn board(world: &World, hold: Caster, passenger: UnitId, order: Order) -> Answer {
    if ![OrderId::SMART, BOARD, FORCE_BOARD].contains(&order.id) {
        return None;
    }
    let host = hold.unit;
    answer(order, world.check_boarding(passenger, host).map(|()| Plan::begin(Board { host })))
}

fn load(world: &World, loader: Caster, order: Order) -> Answer {
    let is_click = order.id == OrderId::SMART && world.unit(loader.unit)?.is_mobile();
    match order.target {
        Target::Unit(passenger) if order.id == LOAD_ORDER || is_click => {
            let plan = Plan::begin(Fetch { passenger });
            answer(order, world.check_boarding(passenger, loader.unit).map(|()| plan))
        }
        _ => (order.id == LOAD_ORDER).then_some(Err(Refusal::Unable)),
    }
}

fn unload(world: &World, dropper: Caster, order: Order) -> Answer {
    let (host, unit) = (dropper.unit, world.unit(dropper.unit)?);
    let plan = match (order.id, order.target) {
        (UNLOAD, Target::Unit(passenger)) if unit.passengers().contains(&passenger) => {
            let spot = world.landing_spot(passenger).ok_or(Refusal::Cantland);
            spot.map(|spot| Plan::aside(move |sim| sim.disembark(passenger, spot)))
        }
        (UNLOAD, _) => Err(Refusal::Unable),
        (UNLOAD_ALL | UNLOAD_ALL_INSTANT | STAND_DOWN_ORDER, _) if unit.is_mobile() => {
            let at = world.target_position(order.target).unwrap_or(unit.position());
            let range = world.ability(dropper)?.numbers().range;
            Ok(Plan::begin(Unload { at: Some(at), range }))
        }
        (UNLOAD_ALL | UNLOAD_ALL_INSTANT, _) => Ok(Plan::aside(move |sim| sim.spill_cargo(host))),
        (STAND_DOWN_ORDER, _) => Ok(Plan::aside(move |sim| stand_down(sim, host))),
        _ => return None,
    };
    Some(plan)
}

/// Sends a burrow's crew back to the mines and trees that they came from, if they did.
fn stand_down(sim: &mut Sim<'_>, burrow: UnitId) {
    let crew = sim.unit(burrow).map(|unit| unit.passengers().to_vec()).unwrap_or_default();
    sim.spill_cargo(burrow);
    crew.into_iter().for_each(|id| sim.issue(id, Order::immediate(RESUME)).unwrap_or_default());
}

/// Calls in the nearest workers within `Area`, as many as there are places.
fn battle_stations(world: &World, burrow: Caster, order: Order) -> Answer {
    if order != Order::immediate(BATTLE_STATIONS_ORDER) {
        return None;
    }
    let (unit, area) = (world.unit(burrow.unit)?, world.ability(burrow)?.numbers().area);
    let places = (unit.hold()?.data[0] as usize).saturating_sub(unit.passengers().len());
    let near = world.units_in_range(unit.position(), area);
    let mut called: Vec<_> =
        near.filter(|&(id, _)| world.check_boarding(id, burrow.unit).is_ok()).collect();
    let distance = |worker: &Unit| worker.position().distance(unit.position());
    called.sort_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)));
    let called: Vec<_> = called.into_iter().map(|(id, _)| id).take(places).collect();
    Some(Ok(Plan::aside(move |sim| {
        called.into_iter().for_each(|id| sim.call_aboard(id, burrow.unit))
    })))
}

impl Sim<'_> {
    /// Makes one who has got out of a dead transport dizzy, if that has Cargo Hold Death.
    pub(crate) fn daze(&mut self, passenger: UnitId, host: UnitId) -> Option<()> {
        let wreck = self.unit(host).filter(|host| !host.is_doomed())?;
        let numbers = wreck.ability_by_code(CRASH.code)?.numbers();
        let id = numbers.buff_or(Rawcode::new(b"Bchd"));
        let span =
            Some(numbers.duration_on(self.unit(passenger)?)).filter(|&it| it > Time::ZERO)?;
        let effects =
            [Effect::Scale(Stat::Speed, -DIZZINESS), Effect::Bonus(Stat::AttackRate, -DIZZINESS)];
        self.add_buff(
            passenger,
            Buff { id, traits: BuffTraits::NEGATIVE, origin: None, tally: 0.0 },
            span,
            &effects,
        );
        Some(())
    }

    /// Orders a unit to board. One that cannot is left as it is.
    pub(crate) fn call_aboard(&mut self, passenger: UnitId, host: UnitId) {
        let _ = self.issue(passenger, Order { id: BOARD, target: Target::Unit(host) });
    }
}

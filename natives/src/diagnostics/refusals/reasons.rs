//! Why an order was refused, worked out from the world as the order left it.

use formats::Rawcode;
use jass_parser::closest;
use sim::data::{ATTACK, MOVE, Price, Requirement};
use sim::{
    Ability, Order, OrderId, PlayerId, PlayerState, Refusal, Status, Target, TargetType, Unit,
    UnitId,
};

use super::Attempt;
use crate::diagnostics::inspect::Inspector;
use crate::diagnostics::names::{listed, order_name, point, quoted, row_of, short, type_name};
use crate::diagnostics::object_types::{aim_of, target_words};

/// The most other units that are named as making what a unit does not.
const MAX_MAKERS: usize = 3;

impl Inspector<'_> {
    pub(super) fn reason(&self, attempt: Attempt, refusal: Refusal) -> String {
        let (first, rest) = refusal.meaning().split_at(1);
        let meaning = first.to_lowercase() + rest;
        let Some((id, unit)) = attempt.unit.and_then(|id| Some((id, self.world.unit(id)?))) else {
            return meaning;
        };
        let payer = attempt.customer.unwrap_or(unit.owner());
        if refusal == Refusal::Unable {
            return self.why_unable(id, unit, attempt).unwrap_or(meaning);
        }
        match self.particulars(unit, payer, attempt.order, refusal) {
            Some(particulars) => format!("{meaning}; {particulars}"),
            None => meaning,
        }
    }

    /// That no order has a name, with what may have been meant.
    pub(crate) fn misspelling(&self, unit: Option<UnitId>, name: &[u8]) -> String {
        let word = String::from_utf8_lossy(name);
        let own = unit.and_then(|id| Some(self.orders_of(id, self.world.unit(id)?)));
        let own = own.unwrap_or_default();
        let near = closest(&word, own.iter().copied()).or_else(|| closest(&word, OrderId::names()));
        let mut text = format!("there is no order {}", quoted(name));
        text.extend(near.map(|near| format!(" (did you mean \"{near}\"?)")));
        text + &takes(&own)
    }

    /// The figures behind a refusal that has a message of its own.
    fn particulars(
        &self,
        unit: &Unit,
        payer: PlayerId,
        order: Order,
        why: Refusal,
    ) -> Option<String> {
        let (world, ability) = (self.world, ability_for(unit, order.id));
        let (state, who) = (|state| world.player(payer).state(state), payer.index());
        Some(match why {
            Refusal::Nomana => {
                let (cost, has) =
                    (ability?.cost(ability?.level()), unit.vital(sim::Vital::Mana, world.now()));
                format!(
                    "{} costs {}, and it has {}",
                    self.ability_name(ability?),
                    short(cost),
                    short(has)
                )
            }
            Refusal::Cooldown => {
                let left = short((ability?.ready_at - world.now()).as_secs());
                format!("{} has {left}s left", self.ability_name(ability?))
            }
            Refusal::Nogold | Refusal::Nolumber => {
                let Price { gold, lumber } = self.price(unit, payer, order.product())?;
                let has = [PlayerState::Gold, PlayerState::Lumber].map(state);
                format!(
                    "the price is {gold} gold and {lumber} lumber, and Player({who}) has {} and {}",
                    has[0], has[1]
                )
            }
            Refusal::Nofood | Refusal::Maxsupply => {
                let food = world.data().unit_type(order.product())?.food_used;
                let (used, most) = (state(PlayerState::FoodUsed), world.player(payer).food_limit());
                format!("it takes {food}, and Player({who}) uses {used} of {most}")
            }
            Refusal::RequirementsUnmet => {
                let mut needs = self.requirements(payer, order.product(), ability)?;
                needs.retain(|&need| !world.meets(payer, &[need]));
                let name = |need: Requirement| match need.amount {
                    ..=1 => self.type_name(need.tech),
                    amount => format!("{} ({amount})", self.type_name(need.tech)),
                };
                format!("Player({who}) needs {}", listed(needs.into_iter().map(name))?)
            }
            Refusal::LimitReached => match world.tech_limit(payer, order.product()) {
                0 => format!("the map has made it unavailable to Player({who})"),
                _ => return None,
            },
            Refusal::Neednearbypatron => {
                let at = unit.position();
                let buyers = world
                    .units_of(payer)
                    .filter(|(id, it)| it.is_alive() && world.inventory_size(*id) > 0);
                let gaps = buyers.map(|(id, it)| (id, it.distance_to_edge(at)));
                let nearest = gaps.min_by(|a, b| a.1.total_cmp(&b.1));
                let nearest = nearest
                    .map(|(id, gap)| format!(", and {} is {gap:.0} away", self.unit_name(id)));
                format!("the shop is at {}{}", point(at), nearest.unwrap_or_default())
            }
            Refusal::Notinrange => {
                let gap = unit.position().distance(world.target_position(order.target)?);
                format!("it is {gap:.0} away")
            }
            Refusal::Dead | Refusal::Inside | Refusal::NoTarget | Refusal::Silenced => return None,
            _ => self.aim_of(ability?)?,
        })
    }

    fn why_unable(&self, id: UnitId, unit: &Unit, attempt: Attempt) -> Option<String> {
        let Attempt { order, customer, .. } = attempt;
        let (data, product) = (self.world.data(), order.product());
        if order.id == OrderId::CANCEL {
            return Some("it has nothing to cancel".into());
        } else if let Some(slot) = order.id.uses_slot() {
            return self.why_not_used(unit, slot, order);
        } else if let Some(ability) = ability_for(unit, order.id) {
            return self.why_not_cast(unit, ability, order);
        } else if order.id.name().is_some() {
            return Some(self.why_not_known(unit, order.id) + &takes(&self.orders_of(id, unit)));
        }
        Some(if row_of(data, product).is_none() {
            let (name, offers) = (order_name(data, order.id), self.offers(id, unit));
            let offers = offers.unwrap_or_else(|| takes(&self.orders_of(id, unit)));
            format!("no order or object type has the id {name}{offers}")
        } else if data.objects.abilities.get(product).is_some() && customer.is_none() {
            self.why_not_learnt(unit, order)?
        } else {
            self.why_not_made(id, unit, attempt)?
        })
    }

    fn why_not_used(&self, unit: &Unit, slot: usize, order: Order) -> Option<String> {
        let Some(item) = unit.item_in(slot).and_then(|id| self.world.item(id)) else {
            return Some("that slot is empty".into());
        };
        if unit.is_held() {
            return Some("it is paused or stunned".into());
        }
        self.why_not_cast(unit, unit.ability(item.kind().command?)?, order)
    }

    /// For an order that one of the unit's abilities takes.
    fn why_not_cast(&self, unit: &Unit, ability: &Ability, order: Order) -> Option<String> {
        let (kind, name) = (ability.kind(), self.ability_name(ability));
        let is_aimed_well = match (kind.target_type(ability.level()), order.target) {
            (Some(TargetType::None), target) => target == Target::None,
            (Some(TargetType::Point), target) => matches!(target, Target::Point(_)),
            (Some(TargetType::Widget | TargetType::WidgetOrPoint), Target::None) => false,
            _ => true,
        };
        Some(if ability.is_borrowed() && order.id.uses_slot().is_none() {
            format!("{name} is an item's, and is cast by using the item")
        } else if !self.world.player(unit.owner()).is_ability_available(kind.id) {
            format!("the map has made {name} unavailable to its owner")
        } else if ability.disabled > 0 {
            format!("{name} is disabled")
        } else if !self.world.is_usable(unit, ability) {
            format!("it cannot use {name} in its present state")
        } else if kind.code == MOVE && !unit.is_mobile() {
            "it cannot move".into()
        } else if [MOVE, ATTACK].contains(&kind.code) {
            match order.target {
                Target::None => "the order needs a target".into(),
                _ if kind.code == MOVE => "the order cannot have that target".into(),
                Target::Unit(id) if self.world.living(id).is_none() => "the target is dead".into(),
                _ => "none of its weapons can hit that target".into(),
            }
        } else if !is_aimed_well {
            self.aim_of(ability)?
        } else if unit.has(Status::ILLUSION) {
            "an illusion casts nothing".into()
        } else if unit.is_held() {
            "it is paused or stunned".into()
        } else {
            format!("{name} does not take it now, or with that target")
        })
    }

    /// For an order with a name, which none of the unit's abilities takes.
    fn why_not_known(&self, unit: &Unit, order: OrderId) -> String {
        let takes_it = |&&skill: &&Rawcode| {
            let kind = self.world.data().ability_type(skill);
            kind.is_some_and(|kind| kind.orders.all().any(|it| it == order))
        };
        match unit.skills().iter().find(takes_it) {
            Some(&skill) => format!("it has not learnt {}", self.type_name(skill)),
            None if [OrderId::MOVE, OrderId::PATROL].contains(&order) => "it cannot move".into(),
            None if order == OrderId::ATTACK => "it has no attack".into(),
            None if order == OrderId::SMART => "a right click there means nothing to it".into(),
            None => "none of its abilities has that order".into(),
        }
    }

    /// For the id of an ability.
    fn why_not_learnt(&self, unit: &Unit, order: Order) -> Option<String> {
        let skill = unit.present_skill(order.product());
        let (kind, known) = (self.world.data().ability_type(skill)?, unit.ability_level(skill));
        let needed = kind.hero_level_for(known + 1);
        let cast = kind.orders.cast().map(|it| order_name(self.world.data(), it));
        let cast = cast.map(|it| format!("; the order that casts it is {it}")).unwrap_or_default();
        Some(match unit.hero().filter(|_| unit.skills().contains(&skill)) {
            _ if known > 0 && order.target != Target::None => {
                format!("an ability's id only learns it{cast}")
            }
            None if known > 0 => format!("an ability's id only learns it{cast}"),
            None => match listed(unit.skills().iter().map(|&it| self.type_name(it))) {
                Some(skills) => format!("that is not one of its skills, which are {skills}"),
                None => "it has no skills to learn".into(),
            },
            Some(_) if order.target != Target::None => "a skill is learnt with no target".into(),
            Some(_) if known >= kind.max_level() => format!("it has learnt every level{cast}"),
            Some(hero) if hero.level() < needed => {
                format!(
                    "level {} needs a hero of level {needed}, and it is of level {}",
                    known + 1,
                    hero.level()
                )
            }
            Some(_) => "it has no skill point".into(),
        })
    }

    /// For the id of a unit, an item or an upgrade.
    fn why_not_made(&self, id: UnitId, unit: &Unit, attempt: Attempt) -> Option<String> {
        let (product, target) = (attempt.order.product(), attempt.order.target);
        let sells = |id| self.world.wares(id).iter().any(|ware| ware.0 == product);
        let is_built = unit.kind().builds.contains(&product);
        if unit.kind().makes(product) || sells(id) {
            return Some(
                match (is_built, target) {
                    _ if attempt.customer.is_some() && !sells(id) => {
                        "it makes that, but does not sell it"
                    }
                    (true, Target::Point(_)) => "it cannot build in its present state",
                    (true, _) => "a building needs a point to stand on",
                    (false, Target::None) => "it can make nothing in its present state",
                    (false, _) => "that order takes no target",
                }
                .into(),
            );
        }
        let mut seen = Vec::new();
        let makers = self.world.units().filter(|(_, other)| {
            let is_new = other.is_alive() && !seen.contains(&other.kind().id);
            seen.extend(is_new.then_some(other.kind().id));
            is_new
        });
        let makers = makers.filter(|&(id, other)| other.kind().makes(product) || sells(id));
        let makers =
            makers.map(|(id, it)| format!("{} at {}", self.unit_name(id), point(it.position())));
        let others = listed(makers.take(MAX_MAKERS)).map(|it| format!(", unlike {it}"));
        let offers = self.offers(id, unit).unwrap_or_default();
        Some(format!("it does not make or sell that{}{offers}", others.unwrap_or_default()))
    }

    /// A clause for each kind of thing that it makes or sells, if it has any.
    fn offers(&self, id: UnitId, unit: &Unit) -> Option<String> {
        let (kind, wares) = (unit.kind(), self.world.wares(id));
        let lists: [(_, &[Rawcode]); 6] = [
            ("builds", &kind.builds),
            ("trains", &kind.trains),
            ("researches", &kind.researches),
            ("upgrades to", &kind.upgrades_to),
            ("sells", &Vec::from_iter(wares.iter().map(|ware| ware.0))),
            ("learns", unit.skills()),
        ];
        let clauses = lists.into_iter().filter_map(|(verb, ids)| {
            Some(format!("; it {verb} {}", listed(ids.iter().map(|&it| self.type_name(it)))?))
        });
        clauses.reduce(|all, clause| all + &clause)
    }

    /// The names of the orders that it could take.
    fn orders_of(&self, id: UnitId, unit: &Unit) -> Vec<&'static str> {
        let usable = unit
            .abilities()
            .iter()
            .filter(|it| !it.is_borrowed() && self.world.is_usable(unit, it));
        let all = usable.flat_map(|it| it.kind().orders.all()).chain([OrderId::STOP]);
        // Whatever attacks has this order, but only artillery takes it.
        let is_artillery = self.world.weapon_for(id, Target::Point(unit.position())).is_some();
        let all = all.filter(|order| is_artillery || order.name() != Some("attackground"));
        let mut names = Vec::new();
        // One that starts with `AI` is on no button.
        for name in all.filter_map(OrderId::name).filter(|name| !name.starts_with("AI")) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    fn price(&self, maker: &Unit, payer: PlayerId, id: Rawcode) -> Option<Price> {
        let data = self.world.data();
        let of_unit = data.unit_type(id).map(|kind| match maker.kind().upgrades_to.contains(&id) {
            true => data.upgrade_price(maker.kind(), &kind),
            false => kind.price(),
        });
        let level = self.world.player(payer).researched(id) + 1;
        let of_item = || Some(data.item_type(id)?.price);
        of_unit.or_else(of_item).or_else(|| Some(data.upgrade_type(id)?.price(level)))
    }

    fn requirements(
        &self,
        payer: PlayerId,
        id: Rawcode,
        ability: Option<&Ability>,
    ) -> Option<Vec<Requirement>> {
        let data = self.world.data();
        Some(if let Some(ability) = ability {
            ability.kind().requirements.clone()
        } else if let Some(kind) = data.unit_type(id) {
            self.world.requirements_of_next(payer, &kind).ok()?.to_vec()
        } else if let Some(kind) = data.item_type(id) {
            kind.requirements.clone()
        } else {
            data.upgrade_type(id)?.tiers.after(self.world.player(payer).researched(id)).to_vec()
        })
    }

    /// As in `Holy Light 'AHhb' is aimed at a unit (air, ground, organic)`.
    fn aim_of(&self, ability: &Ability) -> Option<String> {
        let (name, aim) =
            (self.ability_name(ability), ability.kind().target_type(ability.level())?);
        let words = target_words(ability.numbers().targets).join(", ");
        Some(match aim {
            TargetType::None => format!("{name} takes no target"),
            _ if aim == TargetType::Point || words.is_empty() => {
                format!("{name} is aimed at a {}", aim_of(aim))
            }
            _ => format!("{name} is aimed at a {} ({words})", aim_of(aim)),
        })
    }

    fn ability_name(&self, ability: &Ability) -> String {
        self.type_name(ability.kind().id)
    }

    pub(crate) fn type_name(&self, id: Rawcode) -> String {
        type_name(self.world.data(), id)
    }
}

/// The unit's ability that has an order: its own before an item's.
fn ability_for(unit: &Unit, order: OrderId) -> Option<&Ability> {
    let all = unit.abilities().iter().filter(|it| it.kind().orders.all().any(|it| it == order));
    all.min_by_key(|ability| ability.is_borrowed())
}

fn takes(orders: &[&str]) -> String {
    let names = listed(orders.iter().map(|name| format!("\"{name}\"")));
    names.map(|names| format!("; it takes {names}")).unwrap_or_default()
}

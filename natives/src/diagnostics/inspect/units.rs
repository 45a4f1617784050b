//! All that a unit is, has and does.

use sim::data::{ATTACK, MOVE};
use sim::{
    Ability, Alarm, Attribute, Buff, Product, Stat, Status, Time, Unit, UnitId, Vital, WeaponSlot,
    WeaponStat,
};

use super::{Field, Inspector};
use crate::diagnostics::names::{order_name, plain, short};

/// The states that explain what a unit does or refuses.
const STATES: [(Status, &str); 17] = [
    (Status::HIDDEN, "hidden"),
    (Status::PAUSED, "paused"),
    (Status::STUNNED, "stunned"),
    (Status::INVULNERABLE, "invulnerable"),
    (Status::INSIDE, "inside another unit"),
    (Status::LOCUST, "locust"),
    (Status::NO_PATHING, "no pathing"),
    (Status::UNFINISHED, "under construction"),
    (Status::UPGRADING, "upgrading"),
    (Status::UPROOTED, "uprooted"),
    (Status::SLEEPING, "asleep"),
    (Status::ETHEREAL, "ethereal"),
    (Status::MAGIC_IMMUNE, "immune to magic"),
    (Status::SNARED, "snared"),
    (Status::POLYMORPHED, "polymorphed"),
    (Status::ILLUSION, "illusion"),
    (Status::SILENCED, "silenced"),
];

impl Inspector<'_> {
    pub(super) fn unit_fields(&self, id: UnitId) -> Option<Vec<Field>> {
        let (world, unit) = (self.world, self.world.unit(id)?);
        let vital = |name, vital, most| {
            let (now, most) = (unit.vital(vital, world.now()), unit.stat(most));
            (most > 0.0).then(|| Field::new(name, format!("{}/{}", short(now), short(most))))
        };
        let states = Vec::from_iter(STATES.iter().filter(|it| unit.has(it.0)).map(|it| it.1));
        let abilities =
            unit.abilities().iter().filter(|it| ![MOVE, ATTACK].contains(&it.kind().id));
        let unlearnt = unit.skills().iter().filter(|&&skill| unit.ability(skill).is_none());
        let items =
            unit.items().map(|(slot, item)| self.entity_field(&format!("slot {slot}"), item));
        let wares = world.wares(id).into_iter();
        let custom = unit.script_data.user_data;
        let fields = [
            Some(self.order_field(unit)),
            vital("life", Vital::Life, Stat::MaxLife),
            vital("mana", Vital::Mana, Stat::MaxMana),
            Some(Field::new("armor", short(unit.stat(Stat::Armor)))),
            Some(Field::new("speed", short(unit.stat(Stat::Speed)))),
            attack_field(unit),
            hero_field(unit),
            (!states.is_empty()).then(|| Field::new("state", states.join(", "))),
            world
                .alarm_left(id, Alarm::TimedLife)
                .map(|left| Field::new("timed life", left_text(left))),
            (custom != 0).then(|| self.integer_field("custom value", custom)),
            Field::list("abilities", abilities.map(|ability| self.ability_field(unit, ability))),
            Field::list("not learnt", unlearnt.map(|&skill| Field::new("", self.type_name(skill)))),
            Field::list("buffs", unit.buffs().iter().map(|buff| self.buff_field(id, buff))),
            Field::list("items", items),
            Field::list(
                "queue",
                unit.queued().map(|product| Field::new("", self.product_name(product))),
            ),
            world.work_left(id).map(|left| Field::new("work", left_text(left))),
            Field::list(
                "sells",
                wares
                    .map(|(it, count)| Field::new(self.type_name(it), format!("{count} in stock"))),
            ),
            Field::list(
                "passengers",
                unit.passengers().iter().map(|&it| self.entity_field("", it)),
            ),
        ];
        Some(fields.into_iter().flatten().collect())
    }

    fn order_field(&self, unit: &Unit) -> Field {
        let mut text = match unit.current_order() {
            Some(order) => order_name(self.world.data(), order.id) + &self.aim(order.target),
            None if unit.activity().is_some() => "none, but it acts of its own accord".into(),
            None => "none".into(),
        };
        let waiting = Some(unit.waiting_orders()).filter(|&count| count > 0);
        text.extend(waiting.map(|count| format!(", and {count} queued")));
        Field::new("order", text)
    }

    pub(super) fn ability_field(&self, unit: &Unit, ability: &Ability) -> Field {
        let (kind, level, now) = (ability.kind(), ability.level(), self.world.now());
        let (cost, cooldown) = (ability.cost(level), ability.cooldown(level));
        let parts = [
            Some(format!("level {level}")),
            kind.orders
                .cast()
                .map(|order| format!("order {}", order_name(self.world.data(), order))),
            (cost > 0.0).then(|| format!("{} mana", short(cost))),
            (cooldown > Time::ZERO).then(|| format!("cooldown {}s", short(cooldown.as_secs()))),
            (ability.ready_at > now)
                .then(|| format!("ready in {}s", short((ability.ready_at - now).as_secs()))),
            ability.autocast.then(|| "autocast on".into()),
            ability.is_borrowed().then(|| "from an item".into()),
            (!self.world.is_active(unit, ability)).then(|| "not usable now".into()),
        ];
        Field::new(self.type_name(kind.id), Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }

    fn buff_field(&self, id: UnitId, buff: &Buff) -> Field {
        let left = self.world.alarm_left(id, Alarm::Buff(buff.id)).map(left_text);
        let from = buff.origin.map(|cast| format!("from {}", self.unit_name(cast.caster.unit)));
        Field::new(self.type_name(buff.id), Vec::from_iter(left.into_iter().chain(from)).join(", "))
    }

    fn product_name(&self, product: Product) -> String {
        match product {
            Product::Unit(id) | Product::Research(id) | Product::Upgrade(id) => self.type_name(id),
            Product::Revival(hero) => format!("the revival of {}", self.unit_name(hero)),
        }
    }
}

fn attack_field(unit: &Unit) -> Option<Field> {
    let mut slots = [WeaponSlot::First, WeaponSlot::Second].into_iter().zip(&unit.kind().weapons);
    let (slot, _) = slots.find(|(_, weapon)| weapon.enabled)?;
    let [base, dice, sides, range] =
        [WeaponStat::Damage, WeaponStat::Dice, WeaponStat::Sides, WeaponStat::Range]
            .map(|stat| unit.stat(Stat::Weapon(slot, stat)));
    let [least, most, range] = [base + dice, base + dice * sides, range].map(short);
    Some(Field::new("attack", format!("{least} to {most} damage, range {range}")))
}

fn hero_field(unit: &Unit) -> Option<Field> {
    let hero = unit.hero()?;
    let attribute = |name, which| Field::new(name, short(unit.stat(Stat::Attribute(which))));
    Some(Field::new("hero", plain(&hero.proper_name)).with([
        Field::new("experience", hero.experience()),
        Field::new("skill points", hero.skill_points()),
        attribute("strength", Attribute::Strength),
        attribute("agility", Attribute::Agility),
        attribute("intelligence", Attribute::Intelligence),
    ]))
}

fn left_text(left: Time) -> String {
    format!("{}s left", short(left.as_secs()))
}

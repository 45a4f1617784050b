//! From an offer to a call of a test native: chooses who goes, at what, and with which words.
//!
//! The world is asked first whether it would take an order. What is out of sight cannot be clicked,
//! so a unit is sent towards it, and a later act finds it there.

use formats::Rawcode;
use natives::{Call, Cue, Operand, name_of_type};
use sim::geometry::{Point, Rect};
use sim::{
    FogState, ItemId, Order, OrderId, PlayerId, RegionId, Target, TargetType, UnitId, World,
};

use super::dice::Dice;
use super::offers::{
    Deed, Offer, can_click, commanded, is_foe, is_selectable, order_for, readiness,
};
use super::trail::Act;
use super::words::{Phrases, Words};
use crate::Game;

/// How far a spell is aimed, at most, unless it is at a unit.
const REACH: f32 = 600.0;
/// How many units, and how many sites for a building, are tried.
const MAX_TARGETS: usize = 80;
const MAX_SITES: usize = 40;
/// How often a building is put near a foe.
const NEAR_FOE: f32 = 0.3;

/// The `frameeventtype`s that have a native of their own.
const FRAME_CLICK: i32 = 1;
const FRAME_TEXT: [i32; 2] = [9, 16];
const FRAME_SLIDE: i32 = 13;

pub(super) struct Mover<'a> {
    pub(super) game: &'a mut Game,
    pub(super) player: PlayerId,
    pub(super) words: &'a Words,
    pub(super) dice: &'a mut Dice,
    /// Whether no game has taken up the offer before.
    pub(super) is_first: bool,
}

impl Mover<'_> {
    /// `None` if it cannot be done after all.
    pub(super) fn act(&mut self, offer: &Offer) -> Option<Act> {
        let (mut remark, mut is_approach) = (String::new(), false);
        let call = match offer.deed {
            Deed::Button(ref text) => {
                self.call("TestClickDialogButton", [text.trim_ascii().into()])
            }
            Deed::Say(ref text) => self.call("TestChat", [text[..].into()]),
            Deed::Command(ref phrases, index) => {
                // Many commands are compared whole.
                let message = match &phrases.commands[index] {
                    command if self.is_first && !command.is_empty() => command.clone(),
                    command => self.words.message(command, phrases, self.dice),
                };
                self.call("TestChat", [Operand::Text(message)])
            }
            Deed::Input(ref cue) => self.input(cue)?,
            Deed::Select(unit) => self.call("TestSelectUnit", [self.unit(unit)?]),
            Deed::Produce(unit, id) => self.call("TestTrainOrder", [self.unit(unit)?, id.into()]),
            Deed::Build(unit, id) => self.build(unit, id)?,
            Deed::Cancel(unit) => self.call("TestCancelOrder", [self.unit(unit)?]),
            Deed::Save => return None,
            Deed::Order(unit, ability, id) => {
                let of = self.world().unit(unit)?.ability(ability)?;
                let takes = of
                    .kind()
                    .target_type(of.level())
                    .filter(|_| of.kind().orders.cast() == Some(id));
                if takes.is_some() {
                    remark = name_of_type(self.world().data(), ability);
                }
                let target = self.aim(unit, id, takes)?;
                self.order(unit, id, target).or_else(|| {
                    remark = "towards a target that is out of sight".into();
                    is_approach = true;
                    self.close_in(unit, target)
                })?
            }
            Deed::Buy(shop, id) => self.call("TestBuy", [self.unit(shop)?, id.into()]),
            Deed::Use(unit, item) => self.use_item(unit, item)?,
            Deed::Part(unit, item) => self.part_with(unit, item)?,
            Deed::Fetch(item) => self.send(OrderId::SMART, Target::Item(item))?,
            Deed::Enter(region, trigger) => {
                let script = self.game.raw.script();
                let at = script.resolve(script.place_of(trigger));
                remark = format!("to the region of {}", at.trigger.unwrap_or(at.function));
                self.enter(region)?
            }
            Deed::Approach(unit) => {
                let unit = self.world().unit(unit)?;
                remark = format!("to the {}", name_of_type(self.world().data(), unit.kind().id));
                self.send(OrderId::MOVE, Target::Point(unit.position()))?
            }
            Deed::Visit(unit) => self.send(OrderId::SMART, Target::Unit(unit))?,
            Deed::Attack(target) => self.send(OrderId::ATTACK, target)?,
            Deed::Leave => self.call("TestLeaveGame", []),
        };
        Some(Act {
            player: self.player,
            verb: offer.verb,
            key: offer.key,
            call,
            is_approach,
            remark,
        })
    }

    fn world(&self) -> &World {
        self.game.raw.world()
    }

    fn call(&self, native: &'static str, rest: impl IntoIterator<Item = Operand>) -> Call {
        Call::new(native, [self.player.into()].into_iter().chain(rest))
    }

    fn unit(&self, id: UnitId) -> Option<Operand> {
        self.game.raw.finder_of(id).map(Operand::from)
    }

    fn constant(&mut self, ty: &str, value: i32) -> Option<Operand> {
        self.game.raw.constant_called(ty, value).map(Operand::Constant)
    }

    fn input(&mut self, cue: &Cue) -> Option<Call> {
        Some(match *cue {
            Cue::Key { key: 0x1B, meta: 0, .. } => self.call("TestPressEscape", []),
            Cue::Key { key, meta, .. } => {
                let key = self.constant("oskeytype", key)?;
                self.call("TestPressKey", [key, meta.into()])
            }
            Cue::Mouse(_) => {
                let near =
                    self.anyone().and_then(|unit| self.world().unit(unit).map(|it| it.position()));
                let [x, y] = coordinates(self.around(near.unwrap_or_default(), REACH));
                let button =
                    self.dice.one_of(["MOUSE_BUTTON_TYPE_LEFT", "MOUSE_BUTTON_TYPE_RIGHT"]);
                self.call("TestClickMouse", [Operand::Constant(button.into()), x, y])
            }
            Cue::Command { id, ref order } => {
                self.call("TestClickCommandButton", [Rawcode::from(id).into(), order[..].into()])
            }
            Cue::Trackable(index) => Call::new(
                "TestClickTrackable",
                [Call::new("TestNthTrackable", [index.into()]).into()],
            ),
            Cue::Frame { ref name, index, event } => self.use_frame(
                Call::new("TestNthFrame", [name[..].into(), index.into()]).into(),
                event,
            )?,
            _ => return None,
        })
    }

    fn use_frame(&mut self, frame: Operand, event: i32) -> Option<Call> {
        Some(match event {
            FRAME_CLICK => self.call("TestClickFrame", [frame]),
            FRAME_SLIDE => {
                let value = self.dice.below(11) as i32;
                self.call("TestSlideFrame", [frame, value.into()])
            }
            _ if FRAME_TEXT.contains(&event) => {
                let text = self.words.argument(&Phrases::default(), self.dice);
                self.call("TestTypeInFrame", [frame, Operand::Text(text)])
            }
            _ => {
                let (event, value) =
                    (self.constant("frameeventtype", event)?, self.dice.one_of([0, 1]));
                self.call("TestUseFrame", [frame, event, value.into()])
            }
        })
    }

    /// A unit that the player can click on, and as often as not a hero.
    fn anyone(&mut self) -> Option<UnitId> {
        let (world, player) = (self.game.raw.world(), self.player);
        let seen = world.units().filter(|&(id, _)| can_click(world, player, id));
        self.dice
            .weighted(seen.map(|(id, unit)| (id, if unit.hero().is_some() { 10.0 } else { 1.0 })))
    }

    /// A whole point of the map within `range` to each side.
    fn around(&mut self, center: Point, range: f32) -> Point {
        let [x, y] = [center.x, center.y].map(|it| self.dice.between(it - range, it + range));
        whole(self.world().data().terrain.clamp(Point::new(x, y)))
    }

    /// A target that the unit takes for an order. One in sight comes first.
    fn aim(&mut self, unit: UnitId, id: OrderId, takes: Option<TargetType>) -> Option<Target> {
        let mut ways = [Self::aim_at_unit, Self::aim_at_ground, Self::aim_at_scenery];
        let alone =
            self.world().check_order(unit, Order::immediate(id)).is_ok().then_some(Target::None);
        match takes {
            Some(TargetType::None | TargetType::Corpse) => return alone,
            Some(TargetType::Point) => return self.aim_at_ground(unit, id),
            None if alone.is_some() => return alone,
            _ => ways.rotate_left(self.dice.one_of([0, 0, 0, 0, 1, 2])),
        }
        ways.into_iter().find_map(|way| way(self, unit, id))
    }

    /// The units of the map, roughly from the nearest to one of them, with heroes drawn forward.
    fn neighbours(&mut self, of: UnitId) -> Vec<UnitId> {
        let world = self.game.raw.world();
        let Some(from) = world.unit(of).map(|unit| unit.position()) else { return Vec::new() };
        let pull = self.dice.one_of([1.0, 0.2, 0.02]);
        let mut all =
            Vec::from_iter(world.units().filter(|it| is_selectable(it.1)).map(|(id, unit)| {
                let distance =
                    (unit.position().distance(from) + REACH) * self.dice.between(1.0, 3.0);
                (if unit.hero().is_some() { distance * pull } else { distance }, id)
            }));
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        all.into_iter().map(|(_, id)| id).collect()
    }

    fn aim_at_unit(&mut self, unit: UnitId, id: OrderId) -> Option<Target> {
        let (all, world) = (self.neighbours(unit), self.world());
        let mut unseen = None;
        for &other in &all {
            match world.check_order(unit, Order { id, target: Target::Unit(other) }) {
                Ok(()) if can_click(world, self.player, other) => return Some(Target::Unit(other)),
                Ok(()) | Err(sim::Refusal::Nothidden) => unseen = unseen.or(Some(other)),
                Err(sim::Refusal::Cooldown | sim::Refusal::Nomana) => return None,
                Err(_) => {}
            }
        }
        unseen.map(Target::Unit)
    }

    /// Mostly where another unit stands, so that a spell has someone to hit.
    fn aim_at_ground(&mut self, unit: UnitId, id: OrderId) -> Option<Target> {
        let (all, at_foe) = (self.neighbours(unit), self.dice.chance(0.6));
        let (world, player) = (self.game.raw.world(), self.player);
        let mut others = all.iter().take(MAX_TARGETS).filter_map(|&other| world.unit(other));
        let foe =
            others.find(|it| at_foe && it.owner() != player && !world.is_ally(player, it.owner()));
        let at = match foe {
            Some(foe) => whole(foe.position()),
            None => self.around(world.unit(unit)?.position(), REACH),
        };
        let target = Target::Point(at);
        self.world().check_order(unit, Order { id, target }).is_ok().then_some(target)
    }

    fn aim_at_scenery(&mut self, unit: UnitId, id: OrderId) -> Option<Target> {
        let world = self.game.raw.world();
        let area = Rect::enclosing(world.unit(unit)?.position(), 2.0 * REACH);
        let standing = world.destructables_in_rect(area).map(Target::Destructable);
        let all = world.items_in_rect(area).into_iter().map(Target::Item).chain(standing);
        let taken = all
            .take(MAX_TARGETS)
            .filter(|&target| world.check_order(unit, Order { id, target }).is_ok());
        self.dice.weighted(taken.map(|target| (target, 1.0)))
    }

    /// How a test names a target, unless the player cannot see it.
    fn widget(&self, target: Target) -> Option<Operand> {
        let (world, at) = (self.world(), self.world().target_position(target)?);
        let (native, id) = match (target, world.fog_at(at, self.player)) {
            (Target::Unit(id), _) => {
                return self.unit(id).filter(|_| can_click(world, self.player, id));
            }
            (Target::Item(id), FogState::Visible) => ("TestNearestItem", world.item(id)?.kind().id),
            (Target::Destructable(id), fog) if fog != FogState::Masked => (
                "TestNearestDestructable",
                world.destructable(id).filter(|it| it.is_alive())?.kind().id,
            ),
            _ => return None,
        };
        Some(Call::new(native, [id.into()].into_iter().chain(coordinates(at))).into())
    }

    /// One of three natives, for no target, a point or a widget.
    fn aimed(
        &self,
        natives: [&'static str; 3],
        first: [Operand; 2],
        target: Target,
    ) -> Option<Call> {
        let (native, rest) = match target {
            Target::None => (natives[0], Vec::new()),
            Target::Point(at) => (natives[1], coordinates(at).into()),
            widget => (natives[2], vec![self.widget(widget)?]),
        };
        Some(self.call(native, first.into_iter().chain(rest)))
    }

    fn order(&self, unit: UnitId, id: OrderId, target: Target) -> Option<Call> {
        let natives = ["TestImmediateOrder", "TestPointOrder", "TestTargetOrder"];
        self.aimed(natives, [self.unit(unit)?, id.name()?.as_bytes().into()], target)
    }

    /// Has a unit go to where a target is, and fight its way there if it can.
    fn close_in(&self, unit: UnitId, target: Target) -> Option<Call> {
        let world = self.world();
        let target = Target::Point(world.target_position(target)?);
        let takes = |&id: &OrderId| world.check_order(unit, Order { id, target }).is_ok();
        self.order(unit, [OrderId::ATTACK, OrderId::MOVE].into_iter().find(takes)?, target)
    }

    /// The unit for an errand to a point: sooner a hero, one that is near, and one that is free.
    fn walker(&mut self, to: Point) -> Option<UnitId> {
        let mobile = commanded(self.game.raw.world(), self.player).filter(|it| it.1.is_mobile());
        self.dice.weighted(mobile.map(|(id, unit)| {
            let rank = if unit.hero().is_some() { 10.0 } else { 1.0 };
            (id, rank * readiness(unit) / (unit.position().distance(to) + REACH))
        }))
    }

    fn send(&mut self, id: OrderId, target: Target) -> Option<Call> {
        let unit = self.walker(self.world().target_position(target)?)?;
        let takes = self.world().check_order(unit, Order { id, target }).is_ok();
        takes
            .then(|| self.order(unit, id, target))
            .flatten()
            .or_else(|| self.close_in(unit, target))
    }

    /// A unit that is in the region leaves it.
    fn enter(&mut self, id: RegionId) -> Option<Call> {
        let region = self.game.raw.world().region(id)?;
        let block = self.dice.weighted(region.blocks().map(|block| (block, 1.0)))?;
        let unit = self.walker(block.center())?;
        let at = self.world().unit(unit)?.position();
        let goal = match self.world().region(id)?.contains(at) {
            true => self.around(at, block.width().min(block.height()).min(4.0 * REACH) + REACH),
            false => block.center(),
        };
        self.order(unit, OrderId::MOVE, Target::Point(goal))
    }

    /// Looks ever further for a site: from the builder, or from a foe for a tower to shoot at.
    fn build(&mut self, unit: UnitId, building: Rawcode) -> Option<Call> {
        let (world, player) = (self.game.raw.world(), self.player);
        let mut from = world.unit(unit)?.position();
        if self.dice.chance(NEAR_FOE) {
            let foes = world
                .units()
                .filter(|&(id, it)| is_foe(world, player, it) && can_click(world, player, id));
            let places = foes.map(|(_, foe)| foe.position());
            from =
                places.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from))).unwrap_or(from);
        }
        let site = (1..=MAX_SITES).find_map(|tries| {
            let at = self.around(from, 200.0 + 60.0 * tries as f32);
            let order = Order { id: order_for(building), target: Target::Point(at) };
            self.world().check_order(unit, order).is_ok().then_some(at)
        });
        let [x, y] = coordinates(site?);
        Some(self.call("TestBuildOrder", [self.unit(unit)?, building.into(), x, y]))
    }

    /// A unit, and an item that it carries.
    fn with_item(&self, unit: UnitId, item: ItemId) -> Option<[Operand; 2]> {
        let (carrier, kind) = (self.unit(unit)?, self.world().item(item)?.kind().id);
        Some([carrier.clone(), Call::new("TestCarriedItem", [carrier, kind.into()]).into()])
    }

    fn use_item(&mut self, unit: UnitId, item: ItemId) -> Option<Call> {
        let carrier = self.world().unit(unit)?;
        let ability = carrier.ability(self.world().item(item)?.kind().command?)?;
        // The use of an ability that is not built would only make the result doubtful.
        let takes = ability.kind().target_type(ability.level())?;
        let target = self.aim(unit, OrderId::use_slot(carrier.slot_of(item)?)?, Some(takes))?;
        let natives = ["TestUseItem", "TestUseItemPoint", "TestUseItemTarget"];
        self.aimed(natives, self.with_item(unit, item)?, target)
    }

    /// Drops an item, or hands it to a neighbour, which sells it if that is a shop.
    fn part_with(&mut self, unit: UnitId, item: ItemId) -> Option<Call> {
        let (all, gives) = (self.neighbours(unit), self.dice.chance(0.5));
        let world = self.world();
        let takes =
            |&other: &UnitId| world.inventory_size(other) > 0 || !world.wares(other).is_empty();
        let mut others = all.into_iter().take(MAX_TARGETS).filter(|&other| gives && other != unit);
        let first = self.with_item(unit, item)?.into_iter();
        Some(match others.find(takes).and_then(|taker| self.widget(Target::Unit(taker))) {
            Some(taker) => self.call("TestGiveItem", first.chain([taker])),
            None => {
                self.call("TestDropItem", first.chain(coordinates(world.unit(unit)?.position())))
            }
        })
    }
}

fn whole(point: Point) -> Point {
    Point::new(point.x.round(), point.y.round())
}

fn coordinates(point: Point) -> [Operand; 2] {
    [point.x, point.y].map(|it| Operand::Whole(it.round() as i32))
}

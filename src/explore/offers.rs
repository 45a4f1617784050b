//! What a player could do now.
//!
//! Offers come from two sides: the events that the script's triggers wait for, and the buttons that
//! the player's units and the shops have. They are cheap to list. Only the one that is chosen is
//! given a target or words, in `moves`.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use formats::Rawcode;
use jass_parser::hir::FunctionId;
use natives::{Cue, Listener};
use sim::{
    Ability, FogState, ItemId, Order, OrderId, PlayerId, Refusal, RegionId, Status, Target, Unit,
    UnitId, World,
};

use super::dice::Dice;
use super::trail::Verb;
use super::wealth;
use super::words::{Phrases, Words};
use crate::Game;

/// How much more an offer is worth if the script names its type, or its trigger has yet to run.
const MENTIONED: f32 = 4.0;
const UNREACHED: f32 = 8.0;
/// What is left of an offer that would keep a unit from finishing its order.
const INTERRUPTS: f32 = 0.02;
/// What it is worth to attack a unit that is no foe.
const TREASON: f32 = 0.5;

/// Tells the same offer in any game and for any player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u64);

pub(super) struct Offer {
    pub(super) verb: Verb,
    pub(super) key: Key,
    /// How likely it is to lead somewhere, if it has never been tried.
    pub(super) worth: f32,
    pub(super) deed: Deed,
}

impl Offer {
    pub(super) fn is_too_dear(&self) -> bool {
        matches!(self.deed, Deed::Save)
    }
}

pub(super) enum Deed {
    Button(Vec<u8>),
    /// A whole message.
    Say(Vec<u8>),
    /// The command at this place among the phrases, and arguments.
    Command(Arc<Phrases>, usize),
    /// A key, the mouse, a button of the command card, a frame or a trackable.
    Input(Cue),
    Select(UnitId),
    /// Learning, training, researching or upgrading.
    Produce(UnitId, Rawcode),
    Build(UnitId, Rawcode),
    Cancel(UnitId),
    /// Spending nothing until the offer with this one's key can be paid for.
    Save,
    /// An order of the ability with this id.
    Order(UnitId, Rawcode, OrderId),
    Buy(UnitId, Rawcode),
    Use(UnitId, ItemId),
    Part(UnitId, ItemId),
    Fetch(ItemId),
    Enter(RegionId, FunctionId),
    Approach(UnitId),
    /// A right click on a unit that is no foe.
    Visit(UnitId),
    Attack(Target),
    Leave,
}

/// All that is looked at to list offers.
pub(super) struct Scene<'a> {
    pub(super) listeners: &'a [Listener],
    pub(super) words: &'a Words,
    /// The functions that have run in any game.
    pub(super) ran: &'a BTreeSet<FunctionId>,
}

struct Lister<'a> {
    scene: &'a Scene<'a>,
    world: &'a World,
    player: PlayerId,
    /// Whether the player can click on the world, which no dialog or cinematic allows.
    has_control: bool,
    /// What is left of an offer for which some unit has to walk.
    errand: f32,
    /// What it is worth to select any unit.
    selection: f32,
    offers: Vec<Offer>,
}

impl Scene<'_> {
    pub(super) fn offers(&self, game: &mut Game, player: PlayerId, dice: &mut Dice) -> Vec<Offer> {
        let buttons = game.raw.dialog_buttons(player);
        let (world, has_control) = (game.raw.world(), game.raw.has_control() && buttons.is_empty());
        let walkers = commanded(world, player).filter(|(_, unit)| has_control && unit.is_mobile());
        let errand = walkers.map(|(_, unit)| readiness(unit)).fold(0.0, f32::max);
        let (selection, offers) = Default::default();
        let mut lister =
            Lister { scene: self, world, player, has_control, errand, selection, offers };
        for text in buttons {
            lister.add(Verb::Answer, &text, 1.0, Deed::Button(text.clone()));
        }
        for listener in self.listeners {
            for cue in &listener.cues {
                lister.cue(listener, cue, player == game.raw.local_player());
            }
        }
        if has_control {
            one_of_each_type(world, player, dice).for_each(|(id, unit)| lister.unit(id, unit));
            lister.surroundings(dice);
        }
        if world.users().count() > 1 {
            lister.add(Verb::Leave, player, 1.0, Deed::Leave);
        }
        lister.offers
    }
}

impl Lister<'_> {
    fn add(&mut self, verb: Verb, what: impl Hash, worth: f32, deed: Deed) {
        if worth > 0.0 {
            let mut hasher = DefaultHasher::new();
            (verb, what).hash(&mut hasher);
            self.offers.push(Offer { verb, key: Key(hasher.finish()), worth, deed });
        }
    }

    fn worth_of(&self, id: Rawcode) -> f32 {
        if self.scene.words.mentions(id) { MENTIONED } else { 1.0 }
    }

    /// An offer that has a price, as the world has answered it. The nearer that the player is to
    /// having that, the more it is worth saving for.
    fn add_priced(
        &mut self,
        verb: Verb,
        id: Rawcode,
        answer: Result<(), Refusal>,
        worth: f32,
        deed: Deed,
    ) {
        let what = (id, self.world.player(self.player).researched(id));
        let worth = worth * self.worth_of(id);
        match answer {
            Ok(()) => self.add(verb, what, worth, deed),
            Err(Refusal::Nogold | Refusal::Nolumber) => {
                let share = wealth::share_in_hand(self.world, self.player, id);
                self.add(verb, what, worth * share * share, Deed::Save);
            }
            Err(_) => {}
        }
    }

    /// Only the local player uses frames, since what the others are shown of them is not known.
    fn cue(&mut self, listener: &Listener, cue: &Cue, is_local: bool) {
        let (function, me) = (listener.functions[0], self.player);
        let worth = || if self.scene.ran.contains(&function) { 1.0 } else { UNREACHED };
        let (input, may_click) = (|| Deed::Input(cue.clone()), self.has_control);
        let (worth, far) = (worth(), self.errand);
        let id = function.0;
        match *cue {
            Cue::Chat { player, ref text, exact: true } if player == me && !text.is_empty() => {
                self.add(Verb::Chat, (id, text), worth, Deed::Say(text.clone()));
            }
            Cue::Chat { player, ref text, exact: false } if player == me => {
                let phrases = self.scene.words.phrases(&listener.functions, text);
                for (index, command) in phrases.commands.iter().enumerate() {
                    let deed = Deed::Command(Arc::clone(&phrases), index);
                    self.add(Verb::Chat, (id, command), worth.max(MENTIONED), deed);
                }
            }
            Cue::Key { player, key, meta } if player == me => {
                self.add(Verb::Press, (id, key, meta), worth, input());
            }
            Cue::Mouse(player) if player == me && may_click => {
                self.add(Verb::Press, id, worth, input())
            }
            Cue::Command { id: ability, .. } if may_click && self.has_button(ability.into()) => {
                self.add(Verb::Click, (id, ability), worth, input());
            }
            Cue::Frame { ref name, index, event } if is_local => {
                self.add(Verb::Click, (id, name, index, event), worth, input());
            }
            Cue::Trackable(index) if is_local && may_click => {
                self.add(Verb::Click, (id, index), worth, input());
            }
            Cue::Selection(player) if player == me && may_click => {
                self.selection = self.selection.max(worth);
            }
            Cue::SelectionOf(unit) if may_click && can_click(self.world, me, unit) => {
                self.add(Verb::Select, (id, unit), worth, Deed::Select(unit));
            }
            Cue::Region(region) => {
                self.add(Verb::Walk, (id, region), worth * far, Deed::Enter(region, function));
            }
            Cue::Range(unit) => self.add(Verb::Walk, id, worth * far, Deed::Approach(unit)),
            Cue::Widget(Target::Unit(unit))
                if self.world.living(unit).is_none_or(|it| !is_foe(self.world, me, it)) => {}
            Cue::Widget(widget) => self.add(Verb::Fight, id, worth * far, Deed::Attack(widget)),
            _ => {}
        }
    }

    fn has_button(&self, id: Rawcode) -> bool {
        let has = |unit: &Unit| unit.ability(id).is_some() || unit.kind().researches.contains(&id);
        commanded(self.world, self.player).any(|(_, unit)| has(unit))
    }

    /// The command card and the inventory of one unit.
    fn unit(&mut self, id: UnitId, unit: &Unit) {
        let (world, kind, free) = (self.world, unit.kind(), readiness(unit));
        // A spell may break off a march, as a player's would.
        let is_marching = unit.current_order().is_some_and(|order| is_basic(order.id));
        let may_cast = if is_marching { 1.0 } else { free };
        let ask = |order| world.check_order(id, Order::immediate(order));
        let skills = unit.skills().iter().map(|&skill| unit.present_skill(skill));
        for skill in skills.filter(|&skill| ask(order_for(skill)).is_ok()) {
            let what = (skill, unit.ability_level(skill));
            self.add(Verb::Learn, what, self.worth_of(skill), Deed::Produce(id, skill));
        }
        let products = [&kind.trains, &kind.researches, &kind.upgrades_to].into_iter().flatten();
        for &product in products {
            let deed = Deed::Produce(id, product);
            self.add_priced(Verb::Train, product, ask(order_for(product)), 1.0, deed);
        }
        for &building in &kind.builds {
            let answer = check_building(world, unit.owner(), building);
            self.add_priced(Verb::Build, building, answer, may_cast, Deed::Build(id, building));
        }
        if ask(OrderId::CANCEL).is_ok() {
            self.add(Verb::Cancel, (kind.id, unit.has(Status::UNFINISHED)), 1.0, Deed::Cancel(id));
        }
        for ability in unit.abilities().iter().filter(|it| is_on_card(world, unit, it)) {
            let of = ability.kind();
            // An ability also takes orders that only scripts and computers give.
            let is_button = |order| {
                is_basic(order)
                    || !of.orders.uses(order)
                    || [of.button_order(), of.orders.undo()].contains(&Some(order))
            };
            for order in of.orders.all().filter(|&it| is_button(it) && !of.lacks(it)) {
                let deed = Deed::Order(id, of.id, order);
                if is_basic(order) {
                    self.add(Verb::Wander, order.0, free, deed);
                } else {
                    let is_main = of.button_order() == Some(order);
                    let worth = if is_main { self.worth_of(of.id) } else { 0.5 };
                    self.add(Verb::Cast, (of.id, order.0), worth * may_cast, deed);
                }
            }
        }
        for (item, of) in unit.items().filter_map(|(_, it)| Some((it, world.item(it)?.kind()))) {
            if of.command.is_some() && world.item_cooldown_left(item).is_none() {
                self.add(Verb::Use, of.id, self.worth_of(of.id) * may_cast, Deed::Use(id, item));
            }
            self.add(Verb::Part, of.id, self.worth_of(of.id) * free, Deed::Part(id, item));
        }
    }

    /// The shops, a unit of each type among foes and among the rest, and the items on the ground.
    fn surroundings(&mut self, dice: &mut Dice) {
        let (world, player) = (self.world, self.player);
        let lacks_hero = world.units_of(player).all(|(_, unit)| unit.hero().is_none());
        let mut types = BTreeMap::<_, Vec<_>>::new();
        for (id, unit) in world.units().filter(|(_, unit)| is_selectable(unit)) {
            let is_foe = is_foe(world, player, unit);
            types.entry((unit.kind().id, is_foe)).or_default().push((id, unit));
            if !is_foe {
                self.shop(id, unit, lacks_hero);
            }
        }
        for ((kind, is_foe), alike) in types {
            let (id, unit) = alike[dice.below(alike.len())];
            let (worth, attack) = (self.worth_of(kind), Deed::Attack(Target::Unit(id)));
            if is_foe {
                self.add(Verb::Fight, kind, worth * self.errand, attack);
            } else {
                let is_own = unit.owner() == player;
                self.add(Verb::Visit, (kind, is_own), worth * self.errand, Deed::Visit(id));
                if !unit.has(Status::INVULNERABLE) {
                    self.add(Verb::Fight, is_own, TREASON * self.errand, attack);
                }
            }
            if self.selection > 0.0 && can_click(world, player, id) {
                // Many maps put their heroes on show, to be picked with a click.
                let need = if lacks_hero && unit.hero().is_some() { UNREACHED } else { 1.0 };
                self.add(Verb::Select, kind, self.selection * worth * need, Deed::Select(id));
            }
        }
        for (id, item) in world.items().filter(|(_, item)| item.is_alive() && item.is_on_map()) {
            let kind = item.kind().id;
            self.add(Verb::Fetch, kind, self.worth_of(kind) * self.errand, Deed::Fetch(id));
        }
    }

    fn shop(&mut self, id: UnitId, shop: &Unit, lacks_hero: bool) {
        let (world, wares) = (self.world, self.world.wares(id));
        let is_seen = !wares.is_empty() && can_click(world, self.player, id);
        for (ware, _) in wares.into_iter().filter(|&(_, stock)| stock > 0) {
            match world.check_buy(self.player, id, ware) {
                Ok(()) if !is_seen => return self.approach(id, shop),
                Err(Refusal::Neednearbypatron) => return self.approach(id, shop),
                answer => {
                    let skills = world
                        .data()
                        .unit_type(ware)
                        .and_then(|it| Some(it.hero.as_ref()?.skills.len()));
                    match skills.filter(|_| lacks_hero && answer.is_ok()) {
                        // A new hero can learn one skill, so it takes a game for each.
                        Some(skills) => (0..skills.max(1)).for_each(|skill| {
                            let worth = UNREACHED * self.worth_of(ware);
                            self.add(Verb::Buy, (ware, skill), worth, Deed::Buy(id, ware));
                        }),
                        None => self.add_priced(Verb::Buy, ware, answer, 1.0, Deed::Buy(id, ware)),
                    }
                }
            }
        }
    }

    fn approach(&mut self, id: UnitId, shop: &Unit) {
        self.add(Verb::Walk, shop.kind().id, self.errand, Deed::Approach(id));
    }
}

/// The order that makes a type, or learns a skill.
pub(super) fn order_for(product: Rawcode) -> OrderId {
    OrderId(product.to_i32() as u32)
}

/// The player's units that take orders.
pub(super) fn commanded(world: &World, player: PlayerId) -> impl Iterator<Item = (UnitId, &Unit)> {
    world.units_of(player).filter(|(_, unit)| is_selectable(unit) && !unit.is_paused())
}

/// How little is lost by giving a unit another order.
pub(super) fn readiness(unit: &Unit) -> f32 {
    match unit.current_order() {
        Some(order) if ![OrderId::HOLD_POSITION, OrderId::PATROL].contains(&order.id) => INTERRUPTS,
        _ => 1.0,
    }
}

pub(super) fn is_selectable(unit: &Unit) -> bool {
    unit.is_alive() && unit.is_on_map()
}

/// Whether a unit is on the player's screen. Buildings stay there under fog.
pub(super) fn can_click(world: &World, player: PlayerId, id: UnitId) -> bool {
    let is_remembered = |unit: &Unit| {
        unit.is_structure() && world.fog_at(unit.position(), player) != FogState::Masked
    };
    let unit = world.unit(id).filter(|unit| is_selectable(unit));
    unit.is_some_and(|unit| world.is_visible_to(id, player) || is_remembered(unit))
}

pub(super) fn is_foe(world: &World, player: PlayerId, unit: &Unit) -> bool {
    unit.owner() != player
        && !world.is_ally(player, unit.owner())
        && !unit.has(Status::INVULNERABLE)
}

fn is_basic(order: OrderId) -> bool {
    use OrderId as It;
    [It::SMART, It::STOP, It::ATTACK, It::MOVE, It::PATROL, It::HOLD_POSITION].contains(&order)
}

fn is_on_card(world: &World, unit: &Unit, ability: &Ability) -> bool {
    let is_hidden = ability.hidden > 0 || ability.kind().is_hidden(ability.level());
    !is_hidden && !ability.is_borrowed() && world.is_usable(unit, ability)
}

/// Whether the player may build one, if there is a site.
fn check_building(world: &World, player: PlayerId, building: Rawcode) -> Result<(), Refusal> {
    let kind = world.data().unit_type(building).ok_or(Refusal::MissingUnitData)?;
    world.check_unit_allowed(player, &kind)?;
    world.check_funds(player, kind.price())
}

/// One of the player's units for each type, and sooner one that has nothing to do.
fn one_of_each_type<'w>(
    world: &'w World,
    player: PlayerId,
    dice: &mut Dice,
) -> impl Iterator<Item = (UnitId, &'w Unit)> {
    let mut types = BTreeMap::<_, Vec<_>>::new();
    for (id, unit) in commanded(world, player) {
        types.entry(unit.kind().id).or_default().push(((id, unit), readiness(unit)));
    }
    types.into_values().filter_map(|alike| dice.weighted(alike))
}

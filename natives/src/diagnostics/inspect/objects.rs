//! The objects behind handles, in words. A kind that has no words here shows its type and id.

use sim::{DestructableId, ItemId, PlayerId, Stat, Target, UnitId};

use super::{Inspector, with_list};
use crate::diagnostics::names::{plain, point, quoted, short};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;

impl Inspector<'_> {
    pub(super) fn describe_unit(&self, id: UnitId) -> String {
        let Some(unit) = self.world.unit(id) else { return "<removed unit>".into() };
        let name = plain(unit.script_data.name.as_ref().unwrap_or(&unit.kind().name));
        let level = unit.hero().map(|hero| format!(", level {}", hero.level())).unwrap_or_default();
        let life = life(unit.is_alive(), self.world.life(id), unit.stat(Stat::MaxLife));
        let order = unit.current_order().map(|order| match order.id.name() {
            Some(name) => format!(", order \"{name}\""),
            None => format!(", order '{}'", order.product()),
        });
        format!(
            "<unit {name} '{}' of Player({}){level}, {life}, at {}{}>",
            unit.kind().id,
            unit.owner().index(),
            point(unit.position()),
            order.unwrap_or_default(),
        )
    }

    pub(super) fn describe_object(&self, handle: Handle, object: &Object) -> String {
        let id = handle.id();
        match object {
            Object::Unit(unit) => self.describe_unit(*unit),
            Object::Destructable(destructable) => self.describe_destructable(*destructable),
            Object::Item(item) => self.describe_item(*item).unwrap_or("<removed item>".into()),
            Object::Player(player) => self.describe_player(*player),
            Object::Location(at) => format!("<location {}>", point(*at)),
            Object::Rect(rect) => format!("<rect {} to {}>", point(rect.min), point(rect.max)),
            Object::Region(region) => format!("<{}>", self.region_name(*region)),
            Object::Group(group) => {
                let units = Vec::from_iter(group.units());
                let head = format!("<group #{id} of {}>", units.len());
                with_list(head, &units, |&unit| self.describe_unit(unit))
            }
            Object::Force(force) => {
                let members = self.world.slot_ids().filter(|&player| force.contains(player));
                let members = Vec::from_iter(members.map(PlayerId::index));
                format!("<force #{id} of players {members:?}>")
            }
            Object::Hashtable(table) => format!("<hashtable #{id} of {}>", table.count()),
            Object::GameCache(cache) => match self.runtime.state.caches.name(*cache) {
                Some(name) => format!("<gamecache #{id} {}>", quoted(name)),
                None => format!("<gamecache #{id}, flushed>"),
            },
            Object::Timer(timer) => self.describe_timer(handle, timer),
            Object::Trigger(trigger) => self.describe_trigger(handle, trigger),
            Object::BoolExpr(_) => format!("<boolexpr {}>", self.condition_text(handle.cast())),
            Object::Event(event) => format!("<event {}>", self.event_text(event)),
            _ => {
                let name = object.type_index().map_or("handle", |index| Object::TYPES[index]);
                format!("<{name} #{id}>")
            }
        }
    }

    /// Enough of an object to tell it from others.
    pub(super) fn brief_object(&self, handle: Handle, object: &Object) -> String {
        match *object {
            Object::Unit(unit) => format!("<{}>", self.unit_name(unit)),
            Object::Item(item) => format!("<{}>", self.target_name(Target::Item(item))),
            Object::Player(player) => format!("Player({})", player.index()),
            Object::Trigger(_) => format!("<{}>", self.trigger_name(handle.cast())),
            Object::Group(ref group) => {
                format!("<group #{} of {}>", handle.id(), group.len())
            }
            Object::Timer(_) => format!("<timer #{}>", handle.id()),
            Object::Hashtable(_) => format!("<hashtable #{}>", handle.id()),
            _ => self.describe_object(handle, object),
        }
    }

    /// As in `Footman 'hfoo' #1048600 of Player(0)`. A unit has no number until a script sees it.
    pub(crate) fn unit_name(&self, id: UnitId) -> String {
        let Some(unit) = self.world.unit(id) else { return "a removed unit".into() };
        let name = plain(unit.script_data.name.as_ref().unwrap_or(&unit.kind().name));
        let handle = self.runtime.exposed.handle(id.into());
        let number = if handle.is_null() { String::new() } else { format!(" #{}", handle.id()) };
        let (kind, owner) = (unit.kind().id, unit.owner().index());
        format!("{name} '{kind}'{number} of Player({owner})").trim_start().into()
    }

    pub(crate) fn target_name(&self, target: Target) -> String {
        let named = |name, id| format!("{} '{id}'", plain(name)).trim_start().to_owned();
        match target {
            Target::None => "nothing".into(),
            Target::Point(at) => point(at),
            Target::Unit(unit) => self.unit_name(unit),
            Target::Item(id) => (self.world.item(id))
                .map_or("a removed item".into(), |it| named(&it.kind().name, it.kind().id)),
            Target::Destructable(id) => match self.world.destructable(id) {
                Some(it) => {
                    let name = self.world.data().destructable_name(it.kind().id);
                    format!("{} at {}", named(name, it.kind().id), point(it.position()))
                }
                None => "a removed destructable".into(),
            },
        }
    }

    /// ` on` a widget, ` at` a point, or nothing.
    pub(crate) fn aim(&self, target: Target) -> String {
        match target {
            Target::None => String::new(),
            Target::Point(at) => format!(" at {}", point(at)),
            widget => format!(" on {}", self.target_name(widget)),
        }
    }

    fn describe_player(&self, id: PlayerId) -> String {
        let player = self.world.player(id);
        let status = match player.slot {
            _ if self.world.is_neutral(id) => "neutral".to_owned(),
            sim::SlotState::Playing => format!("{}, {:?}", player.race.name(), player.controller),
            slot => format!("{slot:?}"),
        };
        format!("<Player({}) {}, {}>", id.index(), quoted(&player.name), status.to_lowercase())
    }

    fn describe_item(&self, id: ItemId) -> Option<String> {
        let (world, item) = (self.world, self.world.item(id)?);
        let state = match item.charges() {
            _ if !item.is_alive() => ", dead".into(),
            0 => String::new(),
            charges => format!(", charges {charges}"),
        };
        let place = match item.carrier().and_then(|carrier| world.unit(carrier)) {
            Some(unit) => format!("carried by {}", plain(&unit.kind().name)),
            None => format!("at {}", point(world.item_position(id)?)),
        };
        Some(format!("<item {} '{}'{state}, {place}>", plain(&item.kind().name), item.kind().id))
    }

    fn describe_destructable(&self, id: DestructableId) -> String {
        let Some(it) = self.world.destructable(id) else {
            return "<removed destructable>".into();
        };
        let name = plain(self.world.data().destructable_name(it.kind().id));
        let life = life(it.is_alive(), it.life(), it.max_life());
        format!("<destructable {name} '{}', {life}, at {}>", it.kind().id, point(it.position()))
    }
}

fn life(is_alive: bool, life: f32, most: f32) -> String {
    if is_alive { format!("life {}/{}", short(life), short(most)) } else { "dead".into() }
}

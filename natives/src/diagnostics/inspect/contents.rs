//! What is inside a value, one level deep. A field that is an object has a [`Reference`], by which
//! that is opened in turn.

use jass_parser::hir::{GlobalId, Type};
use sim::{ItemId, PlayerId, PlayerState, Target, UnitId};

use super::{Field, Inspector};
use crate::Game;
use crate::api::timers::Timer;
use crate::api::triggers::Trigger;
use crate::binding::Code;
use crate::diagnostics::names::{quoted, short};
use crate::runtime::agenda::Task;
use crate::runtime::entity::Entity;
use crate::runtime::events::{Registration, Subject};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;

/// Names an object of one game, for [`Game::open`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference(pub(super) Referent);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Referent {
    Handle(Handle),
    /// It may have no handle yet, and looking makes none.
    Entity(Entity),
    /// The `typeid` of a struct, and an instance of it.
    Instance(i32, u32),
}

impl Game {
    /// A value of the script, with what is inside it.
    pub fn inspect(&self, ty: Type, cell: u32) -> Field {
        let field = self.inspector().value_field("", ty, cell);
        let parts = field.reference.map(|it| self.open(it));
        field.with(parts.into_iter().flatten())
    }

    /// A global array, with each element that is not 0 or null. `None` for a scalar.
    pub fn inspect_array(&self, global: GlobalId) -> Option<Field> {
        let (it, ty) = (self.inspector(), self.script().scope().globals()[global.index()].ty);
        let (head, set) = it.elements(global)?;
        let elements =
            set.into_iter().map(|(index, cell)| it.value_field(&format!("[{index}]"), ty, cell));
        Some(Field::new("", head).with(elements))
    }

    /// What is inside an object, or nothing if it is gone.
    pub fn open(&self, reference: Reference) -> Vec<Field> {
        let it = self.inspector();
        match reference.0 {
            Referent::Instance(type_id, instance) => {
                let layout = it.script.layout_of_type_id(type_id);
                layout.map(|layout| it.struct_field("", &layout.name, instance, 1).parts)
            }
            Referent::Entity(entity) => {
                it.object_fields(self.runtime.exposed.handle(entity), &entity.object())
            }
            Referent::Handle(handle) => self
                .runtime
                .state
                .handles
                .get(handle)
                .and_then(|object| it.object_fields(handle, object)),
        }
        .unwrap_or_default()
    }
}

impl Inspector<'_> {
    pub(crate) fn value_field(&self, name: &str, ty: Type, cell: u32) -> Field {
        let handle = Handle::from_id(cell);
        let object =
            self.runtime.state.handles.get(handle).filter(|_| matches!(ty, Type::Handle(_)));
        let object = object.filter(|object| self.script.is_instance(object, ty));
        match object {
            Some(object) => self.object_field(name, Referent::Handle(handle), handle, object),
            None => Field::new(name, self.describe(ty, cell)),
        }
    }

    pub(super) fn entity_field(&self, name: &str, entity: impl Into<Entity>) -> Field {
        let entity = entity.into();
        self.object_field(
            name,
            Referent::Entity(entity),
            self.runtime.exposed.handle(entity),
            &entity.object(),
        )
    }

    fn object_field(
        &self,
        name: &str,
        referent: Referent,
        handle: Handle,
        object: &Object,
    ) -> Field {
        // A group's members follow its first line.
        let text = self.describe_object(handle, object);
        Field {
            reference: Some(Reference(referent)),
            ..Field::new(name, text.lines().next().unwrap_or_default())
        }
    }

    fn object_fields(&self, handle: Handle, object: &Object) -> Option<Vec<Field>> {
        let numbered =
            |(index, unit): (usize, UnitId)| self.entity_field(&format!("[{index}]"), unit);
        match object {
            Object::Unit(unit) => self.unit_fields(*unit),
            Object::Ability(caster) => Some(vec![
                self.ability_field(self.world.unit(caster.unit)?, self.world.ability(*caster)?),
                self.entity_field("unit", caster.unit),
            ]),
            Object::Item(item) => self.item_fields(*item),
            Object::Player(player) => Some(self.player_fields(*player)),
            Object::Group(group) => Some(group.units().enumerate().map(numbered).collect()),
            Object::Force(force) => {
                let members = self.world.slot_ids().filter(|&player| force.contains(player));
                Some(members.map(|player| self.entity_field("", player)).collect())
            }
            Object::Hashtable(table) => Some(self.hashtable_fields(table)),
            Object::GameCache(cache) => self.cache_fields(*cache),
            Object::Timer(timer) => Some(self.timer_fields(handle, timer)),
            Object::Trigger(trigger) => Some(self.trigger_fields(handle, trigger)),
            _ => self.screen_fields(handle, object),
        }
    }

    fn item_fields(&self, id: ItemId) -> Option<Vec<Field>> {
        let item = self.world.item(id)?;
        let kind = item.kind();
        let flags = Vec::from_iter(item.flags.iter_names().map(|(name, _)| name.to_lowercase()));
        let mut fields = vec![
            Field::new("level", item.script_data.level.unwrap_or(kind.level)),
            Field::new("charges", item.charges()),
            Field::new("life", short(item.life())),
            Field::new("price", format!("{} gold, {} lumber", kind.price.gold, kind.price.lumber)),
            Field::new("flags", flags.join(", ").replace('_', " ")),
            self.integer_field("custom value", item.script_data.user_data),
            self.entity_field("owner", item.owner),
        ];
        fields.extend(item.carrier().map(|carrier| self.entity_field("carrier", carrier)));
        let left = self.world.item_cooldown_left(id);
        fields
            .extend(left.map(|left| Field::new("ready in", format!("{}s", short(left.as_secs())))));
        fields.extend(Field::list(
            "abilities",
            kind.abilities.iter().map(|&it| Field::new("", self.type_name(it))),
        ));
        Some(fields)
    }

    fn player_fields(&self, id: PlayerId) -> Vec<Field> {
        let (world, player) = (self.world, self.world.player(id));
        let food = format!(
            "{}/{}",
            player.state(PlayerState::FoodUsed),
            player.state(PlayerState::FoodCap)
        );
        let others = world
            .player_ids()
            .filter(|&it| it != id && world.player(it).slot != sim::SlotState::Empty);
        let allies =
            Vec::from_iter(others.filter(|&it| world.is_ally(id, it)).map(PlayerId::index));
        let mut fields = vec![
            Field::new("gold", player.state(PlayerState::Gold)),
            Field::new("lumber", player.state(PlayerState::Lumber)),
            Field::new("food", food),
            Field::new("team", player.team),
            Field::new("allies", format!("{allies:?}")),
        ];
        fields.extend(
            player.outcome().map(|it| Field::new("result", format!("{it:?}").to_lowercase())),
        );
        let research = player.research().filter(|&(_, level)| level > 0);
        let research =
            research.map(|(it, level)| Field::new(self.type_name(it), format!("level {level}")));
        fields.extend(Field::list("research", research));
        let units = world.units_of(id).filter(|(_, unit)| unit.is_alive());
        fields.extend(Field::list("units", units.map(|(unit, _)| self.entity_field("", unit))));
        fields
    }

    fn timer_fields(&self, handle: Handle, timer: &Timer) -> Vec<Field> {
        let listeners = self.runtime.state.listeners.of(Subject::Object(handle));
        let triggers = listeners.filter_map(|it| {
            self.handle_field("", self.runtime.state.handles.get(it)?.trigger.cast())
        });
        let parts = [
            self.code_field("calls", timer.callback),
            self.made_field(handle),
            Field::list("triggers", triggers),
        ];
        parts.into_iter().flatten().collect()
    }

    fn trigger_fields(&self, handle: Handle, trigger: &Trigger) -> Vec<Field> {
        let events = trigger.events.iter().filter_map(|&it| self.runtime.state.handles.get(it));
        let conditions = trigger.conditions.iter().map(|&(_, condition)| {
            let code = self.runtime.state.handles.get(condition).and_then(|it| it.function());
            code.and_then(|it| self.code_field("", it))
                .unwrap_or_else(|| Field::new("", self.condition_text(condition)))
        });
        let waits = self.runtime.state.agenda.iter().filter_map(|(ticket, task)| match task {
            Task::Wake(it) if it.trigger == handle.cast() && it.owner.is_none() => {
                let line = self.script.own_line(it.thread.stack(self.script))?;
                let left = short((ticket.due - self.world.now()).as_secs());
                Some(Field::new(line.to_string(), format!("{left}s left")))
            }
            _ => None,
        });
        let parts = [
            Some(Field::new("enabled", !trigger.disabled)),
            Some(Field::new("evaluations", trigger.evaluations)),
            Some(Field::new("runs", trigger.executions)),
            self.made_field(handle),
            Field::list("events", events.map(|event| self.event_field(event))),
            Field::list("conditions", conditions),
            Field::list(
                "actions",
                trigger.actions.iter().filter_map(|&(_, it)| self.code_field("", it)),
            ),
            Field::list("waiting", waits),
        ];
        parts.into_iter().flatten().collect()
    }

    fn event_field(&self, event: &Registration) -> Field {
        let subject = match event.subject {
            Subject::Game | Subject::Variable(_) => None,
            Subject::UnitsOf(player) => Some(format!("the units of Player({})", player.index())),
            Subject::Entity(Entity::Unit(unit)) => Some(self.target_name(Target::Unit(unit))),
            Subject::Entity(it) => {
                Some(self.brief_object(self.runtime.exposed.handle(it), &it.object()))
            }
            Subject::Object(it) => {
                self.runtime.state.handles.get(it).map(|object| self.brief_object(it, object))
            }
        };
        let mut text = self.event_text(event);
        text.extend(subject.map(|subject| format!(", for {subject}")));
        text.extend(
            (!event.filter.is_null())
                .then(|| format!(", if {}", self.condition_text(event.filter))),
        );
        Field::new("", text)
    }

    /// A function with its place, unless it is null.
    fn code_field(&self, name: &str, code: Code) -> Option<Field> {
        let place = self.place_of_code(code).filter(|_| code.owner().is_none());
        let at =
            place.map(|place| format!(" ({})", self.script.resolve(place))).unwrap_or_default();
        Some(Field::new(name, format!("{}{at}", self.code_name(code)?)))
    }

    fn made_field(&self, handle: Handle) -> Option<Field> {
        let line =
            self.script.resolve(self.script.place(self.runtime.state.handles.origin(handle)?)?);
        let trigger = line.trigger.map(|name| format!(", in trigger {}", quoted(name.as_bytes())));
        Some(Field::new(
            "made in",
            format!("{} ({line}){}", line.function, trigger.unwrap_or_default()),
        ))
    }

    /// A living object, whatever its type.
    pub(super) fn handle_field(&self, name: &str, handle: Handle) -> Option<Field> {
        let object = self.runtime.state.handles.get(handle)?;
        Some(self.object_field(name, Referent::Handle(handle), handle, object))
    }

    /// An integer. Scripts keep the ids of handles in these, so one that could be says of what.
    pub(super) fn integer_field(&self, name: &str, value: i32) -> Field {
        match self.handle_field(name, Handle::from_id(value as u32)) {
            Some(field) => Field { value: format!("{value}  // {}", field.value), ..field },
            None => Field::new(name, self.describe(Type::Integer, value as u32)),
        }
    }
}

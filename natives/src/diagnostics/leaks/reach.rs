//! Finds the objects that no script can reach any more, by marking all that one can.
//!
//! The roots are variables, threads, and whatever will hand itself to a script later: a timer that
//! runs, an enabled trigger with an event, a window on the screen. Wherever a value's type is in
//! doubt it counts as a reference, so that a leak is sooner missed than made up.

use std::collections::BTreeSet;

use jass_parser::hir::Type;
use sim::World;

use super::Lost;
use crate::api::input::{Act, Message};
use crate::api::triggers::BoolExpr;
use crate::runtime::agenda::Task;
use crate::runtime::cx::Runtime;
use crate::runtime::engine::Root;
use crate::runtime::entity::Entity;
use crate::runtime::events::{Detail, Occurrence, Registration, Subject, Test};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;

/// The type of a row for ids that locals keep taken.
pub(super) const HANDLE_ID: &str = "handle id";

struct Search<'a> {
    world: &'a World,
    runtime: &'a Runtime,
    /// Handles that were reached, and that of them whose objects are still to be looked into.
    reached: Vec<bool>,
    pending: Vec<Handle>,
    /// Values outside the table of handles, with the type of what held them if that is known.
    others: BTreeSet<(u32, Option<u32>)>,
    /// The small integers, if they can be cast to anything.
    numbers: BTreeSet<u32>,
}

/// Everything that is lost, in the order of types and ids.
pub(super) fn lost(world: &World, runtime: &Runtime) -> Vec<Lost> {
    let handles = &runtime.state.handles;
    let mut search = Search {
        world,
        runtime,
        reached: vec![false; handles.len()],
        pending: Vec::new(),
        others: BTreeSet::new(),
        numbers: BTreeSet::new(),
    };
    for (script, engine) in runtime.instances.each().chain([(&*runtime.script, &runtime.engine)]) {
        engine.roots(script, |root| search.root(root));
    }
    search.threads_and_agenda();
    search.listeners();
    search.attachments();
    runtime.local.windows().for_each(|window| search.handle(window));
    search.follow();
    search.lua();

    let mut lost = search.lost_scenery();
    let unreached = handles.iter::<Object>().filter(|&(handle, _)| !search.has(handle));
    let unreached = Vec::from_iter(unreached);
    for &(handle, object) in unreached.iter().filter(|(id, it)| can_leak(world, runtime, *id, it)) {
        lost.extend(object.type_index().map(|ty| Lost { ty: Object::TYPES[ty], id: handle.id() }));
    }
    // An id that a lost container holds is that container's leak.
    unreached.iter().for_each(|&(handle, _)| search.handle(handle));
    search.follow();
    let is_anchor = |handle: Handle| runtime.state.fog_anchors.contains_key(&handle.cast());
    let held = handles.ended_but_held().filter(|&handle| !search.has(handle) && !is_anchor(handle));
    // Lua gives an id back by itself, when it collects the handle.
    let held = held.filter(|_| !runtime.script.is_lua());
    lost.extend(held.map(|handle| Lost { ty: HANDLE_ID, id: handle.id() }));
    lost.sort_unstable();
    lost
}

/// Whether an object that nothing refers to is of no more use. Things of the world can be
/// enumerated, quests and frames are on somebody's screen, a trigger owns its parts, and `Condition`
/// gives JASS the same handle again.
fn can_leak(world: &World, runtime: &Runtime, handle: Handle, object: &Object) -> bool {
    match object {
        Object::BoolExpr(expression) => {
            matches!(expression, BoolExpr::Operator { .. }) || runtime.script.is_lua()
        }
        Object::MultiboardItem(_) | Object::CameraSetup(_) | Object::GameCache(_) => true,
        Object::Effect(_) | Object::Force(_) | Object::Group(_) | Object::Hashtable(_) => true,
        Object::ItemPool(_) | Object::UnitPool(_) | Object::Location(_) | Object::Rect(_) => true,
        Object::Region(_) | Object::Timer(_) | Object::Trigger(_) => true,
        Object::Dialog(_) | Object::TimerDialog(_) => true,
        Object::Leaderboard(_) | Object::Multiboard(_) => true,
        Object::FogModifier(modifier) => !modifier.is_running(world),
        Object::Sound(_) => {
            runtime.local.cosmetics.sounds.get(&handle.cast()).is_some_and(|it| !it.is_ambient())
        }
        _ => false,
    }
}

impl Search<'_> {
    fn has(&self, handle: Handle) -> bool {
        self.reached.get(handle.index()) == Some(&true)
    }

    fn handle<T>(&mut self, handle: Handle<T>) {
        self.typed(handle.id(), None);
    }

    /// A value that is held as the handle type with this id, or as any.
    fn typed(&mut self, cell: u32, ty: Option<u32>) {
        let handle = Handle::from_id(cell);
        match self.reached.get_mut(handle.index()) {
            Some(true) => {}
            Some(reached) => {
                *reached = true;
                self.pending.push(handle);
            }
            None => _ = self.others.insert((cell, ty)),
        }
    }

    /// An integer, which counts if the script can cast it to the type of what it names.
    fn number(&mut self, cell: u32) {
        let script = &self.runtime.script;
        if script.casts.is_empty() {
            return;
        }
        match self.runtime.state.handles.get(<Handle>::from_id(cell)) {
            Some(object) => {
                if script.type_of(object).is_some_and(|ty| script.casts.reach(script.scope(), ty)) {
                    self.typed(cell, None);
                }
            }
            None => _ = self.numbers.insert(cell),
        }
    }

    fn root(&mut self, root: Root) {
        match root {
            Root::Handle(cell, ty) => self.typed(cell, ty),
            Root::Number(cell) => self.number(cell),
        }
    }

    /// Each round may reach more objects, whose callbacks hold more handles.
    fn lua(&mut self) {
        let Runtime { engine, script, state, .. } = self.runtime;
        let Some(mut lua) = engine.lua_reach() else { return };
        let mut is_first = true;
        while lua.admit(state, |handle| self.has(handle)) | std::mem::take(&mut is_first) {
            lua.roots(script, |root| self.root(root));
            self.follow();
        }
    }

    fn threads_and_agenda(&mut self) {
        let Runtime { script, instances, context, state, .. } = self.runtime;
        self.handle(context.trigger);
        self.occurrence(&context.event);
        for (_, task) in state.agenda.iter() {
            match task {
                &Task::Timer(timer) => self.handle(timer),
                &Task::EndSound(sound) => self.handle(sound),
                Task::Receive(_, message) if let Message::FrameClick(frame) = **message => {
                    self.handle(frame)
                }
                Task::Deferred(event, occurrence) => {
                    self.handle(*event);
                    self.occurrence(occurrence);
                }
                Task::Wake(sleeper) => {
                    let script =
                        sleeper.owner.and_then(|ai| instances.script(ai)).unwrap_or(script);
                    sleeper.thread.roots(script, |root| self.root(root));
                    self.handle(sleeper.trigger);
                    self.occurrence(&sleeper.event);
                }
                _ => {}
            }
        }
    }

    fn occurrence(&mut self, occurrence: &Occurrence) {
        match occurrence.detail {
            Detail::Timer(timer) => self.handle(timer),
            Detail::Act(Act::Click { dialog, .. }) => self.handle(dialog),
            _ => {}
        }
    }

    /// A trigger that is disabled, or whose events are all past, runs only if a script reaches it.
    fn listeners(&mut self) {
        let handles = &self.runtime.state.handles;
        for (_, event) in handles.iter::<Registration>() {
            let subject =
                if let Subject::Object(it) = event.subject { handles.get(it) } else { None };
            // These fire only if they can be reached themselves, and then `follow` comes to them.
            if !matches!(subject, Some(Object::Timer(_) | Object::Dialog(_))) {
                self.listener(event);
            }
        }
    }

    fn listener(&mut self, event: &Registration) {
        let now = self.world.now();
        let is_past = matches!(event.test, Test::After { ticket: Some(it), .. } if it.due <= now);
        let trigger = self.runtime.state.handles.get(event.trigger);
        if !is_past && trigger.is_some_and(|trigger| !trigger.disabled) {
            self.handle(event.trigger);
        }
    }

    fn listeners_of(&mut self, subject: Handle) {
        let state = &self.runtime.state;
        let events = state.listeners.of(Subject::Object(subject));
        events.filter_map(|event| state.handles.get(event)).for_each(|event| self.listener(event));
    }

    /// The integers that scripts keep in game caches, which a name opens, and on units and items.
    fn attachments(&mut self) {
        let (world, state) = (self.world, &self.runtime.state);
        let items = state.handles.iter::<sim::ItemId>().filter_map(|(_, &item)| world.item(item));
        let on_units = world.units().map(|(_, unit)| unit.script_data.user_data);
        let all =
            state.caches.integers().chain(on_units).chain(items.map(|it| it.script_data.user_data));
        all.for_each(|number| self.number(number as u32));
    }

    fn follow(&mut self) {
        let runtime = self.runtime;
        while let Some(handle) = self.pending.pop() {
            match runtime.state.handles.get(handle) {
                Some(&Object::BoolExpr(BoolExpr::Operator { left, right, .. })) => {
                    self.handle(left);
                    self.handle(right);
                }
                Some(Object::Event(event)) => {
                    self.handle(event.trigger);
                    self.handle(event.filter);
                    if let Subject::Entity(region @ Entity::Region(_)) = event.subject {
                        self.handle(runtime.exposed.handle(region));
                    }
                }
                Some(Object::Hashtable(table)) => {
                    for (number, handle) in table.integers_and_handles() {
                        self.number(number);
                        self.typed(handle, None);
                    }
                }
                Some(Object::MultiboardItem(_)) => {
                    let item = runtime.local.cosmetics.multiboard_items.get(&handle.cast());
                    self.handle(item.map(|item| item.board).unwrap_or_default());
                }
                Some(Object::Dialog(_)) => self.listeners_of(handle),
                Some(Object::Timer(timer)) => {
                    // A timeout is a place to attach an id to a timer.
                    self.number(timer.timeout().as_secs_f64() as u32);
                    self.listeners_of(handle);
                }
                Some(Object::TimerDialog(_)) => {
                    let dialog = runtime.local.cosmetics.timer_dialogs.get(&handle.cast());
                    self.handle(dialog.map(|dialog| dialog.timer).unwrap_or_default());
                }
                Some(Object::Trigger(trigger)) => {
                    trigger.events.iter().for_each(|&event| self.handle(event));
                    trigger.conditions.iter().for_each(|&(_, condition)| self.handle(condition));
                }
                _ => {}
            }
        }
    }

    /// The things whose ids are a range of their own, so that a value means one only by its type.
    fn lost_scenery(&self) -> Vec<Lost> {
        let Runtime { script, local, .. } = self.runtime;
        let tags = local.text_tags.permanent().map(|id| ("texttag", id));
        let all = tags.chain(local.scenery.lasting()).map(|(ty, id)| Lost { ty, id: id.0 as u32 });
        let is_lost = |&Lost { ty, id }: &Lost| {
            let Some(ty @ Type::Handle(own)) = script.scope().find_type(ty) else { return false };
            let is_cast = self.numbers.contains(&id) && script.casts.reach(script.scope(), ty);
            !is_cast && ![None, Some(own.0)].iter().any(|&ty| self.others.contains(&(id, ty)))
        };
        all.filter(is_lost).collect()
    }
}

//! What a script is waiting for its players to do, for a host that plays in their place.
//!
//! Looking changes nothing: it makes no handle and no string.

use std::collections::BTreeMap;

use jass_parser::hir::FunctionId;
use sim::{PlayerId, RegionId, Target, UnitId};

use super::chat::CHAT_EVENT;
use super::{
    ARROWS, ESCAPE, EVENT_PLAYER_END_CINEMATIC, EVENT_PLAYER_KEY, EVENT_PLAYER_KEY_UP,
    EVENT_PLAYER_MOUSE_DOWN, EVENT_PLAYER_MOUSE_MOVE, Trackable,
};
use crate::api::triggers::Trigger;
use crate::api::units::SELECTED;
use crate::binding::Constant;
use crate::runtime::cx::Cx;
use crate::runtime::entity::Entity;
use crate::runtime::events::{Registration, Subject, Test};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;
use crate::{Game, Role};

/// A trigger that has code of the map's.
#[derive(Clone, Debug)]
pub struct Listener {
    /// Its actions, and then its conditions. There is at least one.
    pub functions: Vec<FunctionId>,
    /// Those of its events that a player can bring about. It has none while it is disabled.
    pub cues: Vec<Cue>,
}

/// Something that a player can do, and that a trigger has an event for.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are named as the natives' parameters are")]
pub enum Cue {
    /// Typing a message that has the text in it, or is just that.
    Chat { player: PlayerId, text: Vec<u8>, exact: bool },
    /// Pressing the key with this `oskeytype`.
    Key { player: PlayerId, key: i32, meta: i32 },
    /// Using the mouse on the ground.
    Mouse(PlayerId),
    /// Clicking a button of the command card.
    Command { id: i32, order: Vec<u8> },
    /// Selecting any unit.
    Selection(PlayerId),
    /// Selecting this unit.
    SelectionOf(UnitId),
    /// Sending a unit into a region, or out of it.
    Region(RegionId),
    /// Sending a unit near this one.
    Range(UnitId),
    /// Anything else that happens to a unit, an item or a destructable, such as its death.
    Widget(Target),
    /// Causing a `frameeventtype` on a frame that is shown and enabled, as `TestNthFrame` finds it.
    Frame { name: Vec<u8>, index: i32, event: i32 },
    /// Using the trackable that `TestNthTrackable` has at this index.
    Trackable(i32),
}

/// The index of each frame among those of its name, and of each trackable.
type Indices = BTreeMap<Handle, i32>;

impl Game {
    /// The triggers that there are now, in the order of their handles.
    pub fn listeners(&mut self) -> Vec<Listener> {
        self.enter(|cx| {
            let (script, indices) = (cx.script, cx.indices());
            let own = |code| {
                let function = cx.engine.definition(script, code).function()?;
                let declared = script.scope().functions().get(function.index())?;
                (script.role(declared.file) == Role::Own).then_some(function)
            };
            let listener = |(_, trigger): (_, &Trigger)| {
                let codes = cx.inspector().functions_of(trigger).into_iter();
                let functions =
                    Vec::from_iter(codes.filter(|it| it.owner().is_none()).filter_map(own));
                functions.first()?;
                let events = trigger.events.iter().filter(|_| !trigger.disabled);
                let cues = events.filter_map(|&event| cx.cue(cx.get(event)?, &indices)).collect();
                Some(Listener { functions, cues })
            };
            cx.state.handles.iter::<Trigger>().filter_map(listener).collect()
        })
    }

    /// What the buttons of a player's open dialogs read, from the top.
    pub fn dialog_buttons(&mut self, player: PlayerId) -> Vec<Vec<u8>> {
        self.enter(|cx| cx.open_buttons(player).map(|(_, button)| button.text.plain().0).collect())
    }

    /// Whether user control is on, as it is outside cinematics.
    pub fn has_control(&self) -> bool {
        self.runtime.local.interface.has_control
    }

    /// The library's name for a value of a type such as `oskeytype`.
    pub fn constant_called(&mut self, ty: &str, value: i32) -> Option<String> {
        self.enter(|cx| {
            let name = cx.inspector().constant_name(cx.script.scope().find_type(ty)?, value as u32);
            name.map(String::from)
        })
    }
}

impl Cx<'_> {
    fn indices(&self) -> Indices {
        let mut counts = BTreeMap::<_, i32>::new();
        let frames = self.local.cosmetics.frames.iter().map(|(handle, frame)| {
            (handle.cast(), *counts.entry(&frame.name).and_modify(|it| *it += 1).or_insert(0))
        });
        let trackables = self.state.handles.iter::<Trackable>().map(|(handle, _)| handle.cast());
        frames.chain(trackables.zip(0..)).collect()
    }

    fn cue(&self, event: &Registration, indices: &Indices) -> Option<Cue> {
        let &Registration { subject, id, test, .. } = event;
        Some(match (subject, test) {
            (Subject::Entity(Entity::Player(player)), _) => self.cue_of_player(player, id, test)?,
            (Subject::Game, Test::Command { id, order }) => {
                Cue::Command { id, order: self.text(order).to_vec() }
            }
            (Subject::UnitsOf(player), _) if id == SELECTED.0 => Cue::Selection(player),
            (Subject::Entity(Entity::Unit(unit)), _) if id == SELECTED.1 => Cue::SelectionOf(unit),
            (Subject::Entity(Entity::Unit(unit)), Test::Limit(_)) => Cue::Range(unit),
            (Subject::Entity(Entity::Unit(unit)), _) => Cue::Widget(Target::Unit(unit)),
            (Subject::Entity(Entity::Item(item)), _) => Cue::Widget(Target::Item(item)),
            (Subject::Entity(Entity::Destructable(it)), _) => Cue::Widget(Target::Destructable(it)),
            (Subject::Entity(Entity::Region(region)), _) => Cue::Region(region),
            (Subject::Object(handle), _) => match self.get(handle)? {
                Object::Trackable(_) => Cue::Trackable(*indices.get(&handle)?),
                Object::Frame(_) if self.BlzFrameIsVisible(handle.cast()) => {
                    let frame = self
                        .local
                        .cosmetics
                        .frames
                        .get(&handle.cast())
                        .filter(|it| !it.disabled)?;
                    Cue::Frame {
                        name: frame.name.0.clone(),
                        index: *indices.get(&handle)?,
                        event: id,
                    }
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    fn cue_of_player(&self, player: PlayerId, id: i32, test: Test) -> Option<Cue> {
        let press = |key: Constant, meta| Cue::Key { player, key: key.0, meta };
        Some(match (id, test) {
            (CHAT_EVENT, Test::Text { text, exact }) => {
                Cue::Chat { player, text: self.localized(text).to_vec(), exact }
            }
            (_, Test::Key { key, meta, .. }) => press(key, meta),
            (EVENT_PLAYER_END_CINEMATIC | EVENT_PLAYER_KEY..=EVENT_PLAYER_KEY_UP, _) => {
                press(ESCAPE, 0)
            }
            (EVENT_PLAYER_MOUSE_DOWN..=EVENT_PLAYER_MOUSE_MOVE, _) => Cue::Mouse(player),
            _ => press(ARROWS.iter().find(|arrow| (arrow.1..=arrow.1 + 1).contains(&id))?.0, 0),
        })
    }
}

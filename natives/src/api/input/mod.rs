//! What players do with the keyboard and the mouse, as events. Test natives are their only source,
//! apart from the few natives that fake a key.

mod chat;
mod cues;
mod sync_data;

use std::collections::BTreeSet;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{PlayerId, UnitId};

pub use self::cues::{Cue, Listener};
pub(crate) use self::sync_data::Message;
use crate::api::triggers::Trigger;
use crate::api::ui::{Button, Dialog, Frame, Ref};
use crate::binding::{Constant, Table};
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::events::{Detail, Occurrence, Registration, Subject, Test};
use crate::runtime::handles::Handle;
use crate::runtime::object::Kind;

pub(super) static ALL: Table = Table::Folder(&[NATIVES, chat::NATIVES, sync_data::NATIVES]);

const EVENT_GAME_TRACKABLE_HIT: i32 = 7;
const EVENT_GAME_TRACKABLE_TRACK: i32 = 8;
const EVENT_GAME_SHOW_SKILL: i32 = 9;
const EVENT_GAME_BUILD_SUBMENU: i32 = 10;
const EVENT_PLAYER_END_CINEMATIC: i32 = 17;
const EVENT_PLAYER_MOUSE_DOWN: i32 = 305;
const EVENT_PLAYER_MOUSE_UP: i32 = 306;
const EVENT_PLAYER_MOUSE_MOVE: i32 = 307;
const EVENT_PLAYER_KEY: i32 = 311;
const EVENT_PLAYER_KEY_DOWN: i32 = 312;
const EVENT_PLAYER_KEY_UP: i32 = 313;
/// common.j gives this event no number, so this is one that it leaves free among game events.
const EVENT_COMMAND_BUTTON_CLICK: i32 = 316;

pub(crate) const ESCAPE: Constant = Constant(0x1B);
/// Left, right, down and up, each with the event of its press. That of its release is the next.
const ARROWS: [(Constant, i32); 4] =
    [(Constant(0x25), 261), (Constant(0x27), 263), (Constant(0x28), 265), (Constant(0x26), 267)];

/// Something that a player did, as the event responses see it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Act {
    Click { dialog: Ref<Dialog>, button: Ref<Button> },
    Frame { frame: Ref<Frame>, event: Constant, value: f32, text: Str },
    Key { key: Constant, meta: i32, down: bool },
    Mouse { at: Point, button: Constant },
    Save { name: Str },
    Selection(UnitId),
    Sync { prefix: Str, data: Str },
    TournamentEnd { rule: i32 },
    TournamentWarning { seconds: f32 },
    Trackable(Handle<Trackable>),
}

impl Act {
    pub(crate) fn by(self, player: PlayerId, id: i32) -> Occurrence {
        Occurrence { id, player: Some(player), detail: Detail::Act(self) }
    }
}

/// A model that reports the mouse. It can be neither changed nor destroyed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Trackable;

/// What the local player holds down.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Held {
    keys: BTreeSet<Constant>,
    meta: i32,
    mouse_button: Option<Constant>,
}

#[natives]
impl Cx<'_> {
    #[simulated]
    fn BlzTriggerRegisterPlayerKeyEvent(
        &mut self,
        trigger: Handle<Trigger>,
        player: PlayerId,
        key: Constant,
        meta: i32,
        down: bool,
    ) -> Option<Handle<Registration>> {
        let event = (Subject::Entity(player.into()), EVENT_PLAYER_KEY);
        self.register(trigger, event, Test::Key { key, meta, down }, Handle::NULL)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetTriggerPlayerKey(&self) -> Option<Constant> {
        let Act::Key { key, .. } = self.act()? else { return None };
        Some(key)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetTriggerPlayerMetaKey(&self) -> Option<i32> {
        let Act::Key { meta, .. } = self.act()? else { return None };
        Some(meta)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetTriggerPlayerIsKeyDown(&self) -> bool {
        matches!(self.act(), Some(Act::Key { down: true, .. }))
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzIsKeyPressed(&self, key: Constant) -> bool {
        self.local.held.keys.contains(&key)
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzIsMetaKeyPressed(&self, meta: i32) -> bool {
        self.local.held.meta & meta != 0
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzIsMouseButtonPressed(&self, button: Constant) -> bool {
        self.local.held.mouse_button == Some(button)
    }

    /// It takes the first character, if that is a letter or a digit, and never lets go (jassdoc).
    #[approximate("presses for the local player only, and there is no command card to press on")]
    #[desync(Quiet)]
    fn ForceUIKey(&mut self, key: Str) -> Option<()> {
        let key = self.text(key).first().filter(|key| key.is_ascii_alphanumeric())?;
        self.send(Message::Key(Constant(key.to_ascii_uppercase().into())));
        Some(())
    }

    #[approximate("presses Escape for the local player only, and cancels nothing that units do")]
    #[desync(Quiet)]
    fn ForceUICancel(&mut self) {
        self.send(Message::Key(ESCAPE));
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetTriggerPlayerMousePosition(&self) -> Option<Point> {
        let Act::Mouse { at, .. } = self.act()? else { return None };
        Some(at)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetTriggerPlayerMouseX(&self) -> Option<f32> {
        Some(self.BlzGetTriggerPlayerMousePosition()?.x)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetTriggerPlayerMouseY(&self) -> Option<f32> {
        Some(self.BlzGetTriggerPlayerMousePosition()?.y)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetTriggerPlayerMouseButton(&self) -> Option<Constant> {
        let Act::Mouse { button, .. } = self.act()? else { return None };
        Some(button)
    }

    #[simulated]
    fn CreateTrackable(&mut self, _model: Str, _: f32, _: f32, _: f32) -> Handle<Trackable> {
        self.create(Trackable)
    }

    #[simulated]
    fn TriggerRegisterTrackableHitEvent(
        &mut self,
        trigger: Handle<Trigger>,
        trackable: Handle<Trackable>,
    ) -> Option<Handle<Registration>> {
        self.register_on(trigger, trackable, EVENT_GAME_TRACKABLE_HIT)
    }

    #[simulated]
    fn TriggerRegisterTrackableTrackEvent(
        &mut self,
        trigger: Handle<Trigger>,
        trackable: Handle<Trackable>,
    ) -> Option<Handle<Registration>> {
        self.register_on(trigger, trackable, EVENT_GAME_TRACKABLE_TRACK)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetTriggeringTrackable(&self) -> Option<Handle<Trackable>> {
        let Act::Trackable(trackable) = self.act()? else { return None };
        Some(trackable)
    }

    #[simulated]
    fn TriggerRegisterCommandEvent(
        &mut self,
        trigger: Handle<Trigger>,
        id: i32,
        order: Str,
    ) -> Option<Handle<Registration>> {
        let event = (Subject::Game, EVENT_COMMAND_BUTTON_CLICK);
        self.register(trigger, event, Test::Command { id, order }, Handle::NULL)
    }

    #[simulated]
    fn TriggerRegisterUpgradeCommandEvent(
        &mut self,
        trigger: Handle<Trigger>,
        upgrade: i32,
    ) -> Option<Handle<Registration>> {
        self.TriggerRegisterCommandEvent(trigger, upgrade, Str::NULL)
    }

    /// What a player did, if the running thread answers that.
    pub(crate) fn act(&self) -> Option<Act> {
        let Detail::Act(act) = self.context.event.detail else { return None };
        Some(act)
    }

    /// Has `trigger` listen to an event of an object. Gives null if either is null or destroyed.
    pub(crate) fn register_on<T: Kind>(
        &mut self,
        trigger: Handle<Trigger>,
        object: Handle<T>,
        id: i32,
    ) -> Option<Handle<Registration>> {
        self.get(object)?;
        self.register(trigger, (Subject::Object(object.cast()), id), Test::Always, Handle::NULL)
    }

    /// A player presses or lets go of a key.
    pub(crate) fn move_key(&mut self, player: PlayerId, key: Constant, meta: i32, down: bool) {
        if player == self.local.player {
            let held = &mut self.local.held;
            _ = if down { held.keys.insert(key) } else { held.keys.remove(&key) };
            held.meta = if down { meta } else { 0 };
        }
        self.fire_key(player, key, meta, down);
    }

    /// A script's key arrives. Its Escape skips a cinematic, but is no key event (jassdoc).
    pub(super) fn fake_key(&mut self, player: PlayerId, key: Constant) {
        if key != ESCAPE || self.button_for_key(player, key.0).is_some() {
            return self.fire_key(player, key, 0, true);
        }
        let skip = Occurrence {
            id: EVENT_PLAYER_END_CINEMATIC,
            player: Some(player),
            detail: Detail::None,
        };
        self.fire(Subject::Entity(player.into()), skip);
    }

    /// An open dialog takes its own hotkeys, and lets every other key through.
    fn fire_key(&mut self, player: PlayerId, key: Constant, meta: i32, down: bool) {
        if let Some(button) = self.button_for_key(player, key.0).filter(|_| down) {
            return self.click_button(player, button);
        }
        let (subject, act) = (Subject::Entity(player.into()), Act::Key { key, meta, down });
        self.fire_where(subject, act.by(player, EVENT_PLAYER_KEY), |_, listener| {
            [Test::Always, Test::Key { key, meta, down }].contains(&listener.test)
        });
        let any_key = if down { EVENT_PLAYER_KEY_DOWN } else { EVENT_PLAYER_KEY_UP };
        let arrow = ARROWS.iter().find(|arrow| arrow.0 == key).map(|it| it.1 + i32::from(!down));
        let escape = (key == ESCAPE && down).then_some(EVENT_PLAYER_END_CINEMATIC);
        for id in [Some(any_key), arrow, escape].into_iter().flatten() {
            self.fire(subject, act.by(player, id));
        }
    }

    /// A player moves the mouse to a point of the world, and there clicks `button`, if any.
    pub(crate) fn move_mouse(&mut self, player: PlayerId, at: Point, button: Option<Constant>) {
        let subject = Subject::Entity(player.into());
        let moved = Act::Mouse { at, button: Constant::default() };
        self.fire(subject, moved.by(player, EVENT_PLAYER_MOUSE_MOVE));
        let Some(button) = button else { return };
        for (id, held) in [(EVENT_PLAYER_MOUSE_DOWN, Some(button)), (EVENT_PLAYER_MOUSE_UP, None)] {
            self.local.held.mouse_button = held.filter(|_| player == self.local.player);
            self.fire(subject, Act::Mouse { at, button }.by(player, id));
        }
    }

    /// The mouse comes over a trackable, and may click it. Its events name no player (jassdoc).
    pub(crate) fn touch_trackable(&mut self, trackable: Handle<Trackable>, click: bool) {
        let id = if click { EVENT_GAME_TRACKABLE_HIT } else { EVENT_GAME_TRACKABLE_TRACK };
        let detail = Detail::Act(Act::Trackable(trackable));
        self.fire(Subject::Object(trackable.cast()), Occurrence { id, player: None, detail });
    }

    /// A player clicks a button of the command card. That gives no order by itself, but the buttons
    /// that open the menus of skills and of buildings have events of their own.
    pub(crate) fn click_command(&mut self, player: PlayerId, id: i32, order: Str) {
        let click = Occurrence {
            id: EVENT_COMMAND_BUTTON_CLICK,
            player: Some(player),
            detail: Detail::None,
        };
        self.fire_where(Subject::Game, click, |cx, listener| {
            matches!(listener.test, Test::Command { id: wanted, order: name }
                if wanted == id && cx.text(name).eq_ignore_ascii_case(cx.text(order)))
        });
        let menu = match &self.text(order).to_ascii_lowercase()[..] {
            b"skillmenu" => EVENT_GAME_SHOW_SKILL,
            [.., b'b', b'u', b'i', b'l', b'd'] => EVENT_GAME_BUILD_SUBMENU,
            _ => return,
        };
        self.fire(Subject::Game, Occurrence { id: menu, ..click });
    }
}

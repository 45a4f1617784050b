//! Natives that use the keyboard and the mouse as a player would. The events fire inside the call.
//! An act that no player could make fails the test, with what was there instead.

use natives_macros::natives;
use sim::geometry::Point;
use sim::{PlayerId, UnitId};

use super::screen::listed;
use crate::api::input::{ESCAPE, Trackable};
use crate::api::ui::{Button, FRAME_CLICK, Frame, Ref, Text};
use crate::binding::Constant;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Reason, Str};
use crate::runtime::handles::Handle;
use crate::runtime::screens::Answer;

const FRAME_TEXT_CHANGED: Constant = Constant(9);
const FRAME_VALUE_CHANGED: Constant = Constant(13);
const FRAME_TEXT_ENTERED: Constant = Constant(16);

/// An act takes even a null player, so that it can refuse that too.
type Who = Option<PlayerId>;
type Done = Result<(), Reason>;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestChat(&mut self, who: Who, message: Str) -> Done {
        let message = self.text(message).to_vec();
        self.actor(who).map(|player| self.chat(player, &message))
    }

    #[simulated]
    fn TestPressEscape(&mut self, who: Who) -> Done {
        self.TestPressKey(who, ESCAPE, 0)
    }

    #[simulated]
    fn TestPressKey(&mut self, who: Who, key: Constant, meta: i32) -> Done {
        self.TestHoldKey(who, key, meta)?;
        self.TestReleaseKey(who, key, meta)
    }

    #[simulated]
    fn TestHoldKey(&mut self, who: Who, key: Constant, meta: i32) -> Done {
        self.actor(who).map(|player| self.move_key(player, key, meta, true))
    }

    #[simulated]
    fn TestReleaseKey(&mut self, who: Who, key: Constant, meta: i32) -> Done {
        self.actor(who).map(|player| self.move_key(player, key, meta, false))
    }

    #[simulated]
    fn TestMoveMouse(&mut self, who: Who, x: f32, y: f32) -> Done {
        self.actor(who).map(|player| self.move_mouse(player, Point::new(x, y), None))
    }

    #[simulated]
    fn TestClickMouse(&mut self, who: Who, button: Constant, x: f32, y: f32) -> Done {
        self.actor(who).map(|player| self.move_mouse(player, Point::new(x, y), Some(button)))
    }

    #[simulated]
    fn TestClickCommandButton(&mut self, who: Who, id: i32, order: Str) -> Done {
        self.actor(who).map(|player| self.click_command(player, id, order))
    }

    #[simulated]
    fn TestHoverTrackable(&mut self, trackable: Handle<Trackable>) -> Done {
        if self.get(trackable).is_none() {
            return self.refuse("the trackable is null".into());
        }
        self.touch_trackable(trackable, false);
        Ok(())
    }

    #[simulated]
    fn TestClickTrackable(&mut self, trackable: Handle<Trackable>) -> Done {
        self.TestHoverTrackable(trackable).map(|()| self.touch_trackable(trackable, true))
    }

    #[simulated]
    fn TestLeaveGame(&mut self, who: Who) -> Done {
        self.actor(who).map(|player| self.leave_game(player))
    }

    /// A plain click, which replaces the selection.
    #[simulated]
    fn TestSelectUnit(&mut self, who: Who, unit: Option<UnitId>) -> Done {
        let (player, unit) = self.click_on(who, unit)?;
        for other in self.selected(player) {
            self.select(player, other, other == unit);
        }
        self.renew_selection(player, unit);
        self.TestAddToSelection(who, Some(unit))
    }

    #[simulated]
    fn TestAddToSelection(&mut self, who: Who, unit: Option<UnitId>) -> Done {
        let (player, unit) = self.click_on(who, unit)?;
        self.select(player, unit, true);
        if !self.selected(player).contains(&unit) {
            return self.refuse(format!("{}'s selection is full", named(player)));
        }
        self.announce_selection(player);
        Ok(())
    }

    #[simulated]
    fn TestDeselectUnit(&mut self, who: Who, unit: Option<UnitId>) -> Done {
        let (player, unit) = self.click_on(who, unit)?;
        if !self.select(player, unit, false) {
            return self.refuse(format!("{} has not selected that unit", named(player)));
        }
        self.announce_selection(player);
        Ok(())
    }

    #[simulated]
    fn TestClickDialogButton(&mut self, who: Who, text: Text) -> Result<bool, Reason> {
        let player = self.actor(who)?;
        self.click_first(player, &text.to_string(), |_, button| button.text.reads_as(&text))?;
        Ok(true)
    }

    #[simulated]
    fn TestClickButton(&mut self, who: Who, button: Ref<Button>) -> Done {
        let player = self.actor(who)?;
        let text = self.cosmetic(button).map(|button| button.text.to_string());
        let text = text.as_deref().unwrap_or("that is null or destroyed");
        self.click_first(player, text, |open, _| open == button)
    }

    #[simulated]
    fn TestClickFrame(&mut self, who: Who, frame: Ref<Frame>) -> Done {
        let player = self.reach_frame(who, frame)?;
        self.use_frame(player, frame, FRAME_CLICK, 0.0, Str::NULL);
        Ok(())
    }

    /// Types into an edit box, and presses Enter.
    #[simulated]
    fn TestTypeInFrame(&mut self, who: Who, frame: Ref<Frame>, text: Str) -> Done {
        let player = self.reach_frame(who, frame)?;
        if player == self.local.player {
            self.BlzFrameSetText(frame, self.text(text).into());
        }
        for event in [FRAME_TEXT_CHANGED, FRAME_TEXT_ENTERED] {
            self.use_frame(player, frame, event, 0.0, text);
        }
        Ok(())
    }

    #[simulated]
    fn TestSlideFrame(&mut self, who: Who, frame: Ref<Frame>, value: f32) -> Done {
        let player = self.reach_frame(who, frame)?;
        if player == self.local.player {
            self.BlzFrameSetValue(frame, value);
        }
        self.use_frame(player, frame, FRAME_VALUE_CHANGED, value, Str::NULL);
        Ok(())
    }

    /// Any other event of a frame, such as the mouse entering it or the wheel turning.
    #[simulated]
    fn TestUseFrame(&mut self, who: Who, frame: Ref<Frame>, event: Constant, value: f32) -> Done {
        let player = self.reach_frame(who, frame)?;
        self.use_frame(player, frame, event, value, Str::NULL);
        Ok(())
    }

    pub(super) fn refuse<T>(&mut self, why: String) -> Result<T, Reason> {
        Err(self.stop_with(why.into()))
    }

    /// Fails the test if the answer is a refusal.
    pub(super) fn accept(&mut self, answer: Answer) -> Result<Answer, Reason> {
        if let Answer::Refusal(why) = answer { self.refuse(why) } else { Ok(answer) }
    }

    pub(super) fn actor(&mut self, who: Who) -> Result<PlayerId, Reason> {
        who.map_or_else(|| self.refuse("the player is null".into()), Ok)
    }

    /// Whether the switches of this machine's interface are `player`'s, and can refuse an act. In
    /// the search for desyncs they cannot, since all machines must act alike.
    pub(super) fn knows_limits_of(&self, player: PlayerId) -> bool {
        (player == self.local.player || !self.local.is_told_apart || self.screens.are_alike)
            && !self.is_linked()
            && !self.screens.is_of_linked_game()
    }

    /// Clicks the first of the buttons on a player's screen that `is_wanted`.
    fn click_first(
        &mut self,
        player: PlayerId,
        wanted: &str,
        is_wanted: impl Fn(Ref<Button>, &Button) -> bool,
    ) -> Done {
        let answer = self.ask_of_dialogs(player, |cx| {
            if let Some((found, _)) = cx.open_buttons(player).find(|it| is_wanted(it.0, it.1)) {
                return Answer::Cell(found.id());
            }
            let there =
                cx.open_dialogs(player).next().map_or("no dialog is open".into(), |dialog| {
                    let buttons = listed(cx.open_buttons(player).map(|(_, button)| &button.text));
                    format!("the dialog {} has {buttons}", dialog.message)
                });
            Answer::Refusal(format!("{} sees no button {wanted}: {there}", named(player)))
        });
        let button = Ref::from_id(self.accept(answer)?.cell());
        self.click_button(player, button);
        Ok(())
    }

    /// Fails the test if `obstacle` finds something in the way on a player's screen.
    fn require(&mut self, player: PlayerId, obstacle: impl Fn(&Self) -> Option<String>) -> Done {
        let answer =
            self.ask_actor(player, |cx| obstacle(cx).map_or(Answer::Cell(0), Answer::Refusal));
        self.accept(answer).map(drop)
    }

    /// Checks that a player could click on a unit.
    fn click_on(&mut self, who: Who, unit: Option<UnitId>) -> Result<(PlayerId, UnitId), Reason> {
        let player = self.actor(who)?;
        let cannot = |why| format!("{} cannot click on the unit: {why}", named(player));
        let Some(unit) = unit else { return self.refuse(cannot("it is null or removed")) };
        self.require(player, |cx| {
            let (interface, is_known) = (&cx.local.interface, cx.knows_limits_of(player));
            Some(cannot(match () {
                () if !cx.is_selectable(unit) => "it is dead, hidden or a locust",
                () if is_known && !interface.has_control => {
                    "user control is off, as in a cinematic"
                }
                () if is_known && !interface.can_select => "selecting is off",
                () => cx.open_dialogs(player).next().map(|_| "a dialog is open")?,
            }))
        })?;
        Ok((player, unit))
    }

    /// Checks that a player could use a frame.
    fn reach_frame(&mut self, who: Who, handle: Ref<Frame>) -> Result<PlayerId, Reason> {
        let player = self.actor(who)?;
        self.require(player, |cx| match cx.cosmetic(handle) {
            None => Some("the frame is null or destroyed".to_owned()),
            Some(_) if !cx.knows_limits_of(player) => None,
            Some(frame) if frame.disabled => Some(format!("the frame {} is disabled", frame.name)),
            Some(_) if cx.BlzFrameIsVisible(handle) => None,
            Some(frame) => Some(format!("the frame {} is hidden", frame.name)),
        })?;
        Ok(player)
    }
}

fn named(player: PlayerId) -> String {
    format!("Player({})", player.index())
}

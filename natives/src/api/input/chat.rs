//! Chat events.

use natives_macros::natives;
use sim::PlayerId;

use crate::api::triggers::Trigger;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::events::{Detail, Occurrence, Registration, Subject, Test};
use crate::runtime::handles::Handle;

/// What `GetTriggerEventId` gives in a chat event. It is not `EVENT_PLAYER_CHAT` (jassdoc).
pub(super) const CHAT_EVENT: i32 = 96;
/// This one fires for any message, and its responses have no text (jassdoc).
const EVENT_PLAYER_CHAT: i32 = 16;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TriggerRegisterPlayerChatEvent(
        &mut self,
        trigger: Handle<Trigger>,
        player: PlayerId,
        text: Str,
        exact: bool,
    ) -> Option<Handle<Registration>> {
        let event = (Subject::Entity(player.into()), CHAT_EVENT);
        self.register(trigger, event, Test::Text { text, exact }, Handle::NULL)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetEventPlayerChatString(&self) -> Option<Str> {
        let Detail::Chat { message, .. } = self.context.event.detail else { return None };
        Some(message)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetEventPlayerChatStringMatched(&self) -> Option<Str> {
        let Detail::Chat { matched, .. } = self.context.event.detail else { return None };
        Some(matched)
    }

    /// Has a player type a message. It matches in any letter case.
    pub(crate) fn chat(&mut self, player: PlayerId, typed: &[u8]) {
        let engine = &mut self.engine;
        let (Ok(message), Ok(empty)) = (engine.intern(typed), engine.intern(b"")) else { return };
        let detail = Detail::Chat { message: empty, matched: empty };
        let any = Occurrence { id: EVENT_PLAYER_CHAT, player: Some(player), detail };
        let unmatched = Occurrence { detail: Detail::Chat { message, matched: empty }, ..any };
        self.trace_chat(unmatched);
        self.fire(Subject::Entity(player.into()), any);
        for event in self.listeners(Subject::Entity(player.into()), CHAT_EVENT) {
            let Some(Test::Text { text, exact }) = self.get(event).map(|r| r.test) else {
                continue;
            };
            let wanted = self.localized(text);
            let same = |part: &[u8]| part.eq_ignore_ascii_case(wanted);
            let found = || wanted.is_empty() || typed.windows(wanted.len()).any(same);
            if if exact { same(typed) } else { found() } {
                let detail = Detail::Chat { message, matched: text };
                self.run_registration(
                    event,
                    Occurrence { id: CHAT_EVENT, player: Some(player), detail },
                );
            } else {
                self.trace_passed_over(event, unmatched);
            }
        }
    }
}

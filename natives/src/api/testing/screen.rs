//! Natives that read what a player sees. Texts come back without their colour codes, and an index
//! that is out of range gives null.

use natives_macros::natives;
use sim::PlayerId;

use crate::api::ui::{Leaderboard, Multiboard, Quest, QuestItem, Ref, Text};
use crate::runtime::cx::Cx;
use crate::runtime::engine::Reason;
use crate::runtime::screens::Answer;

/// Texts for a message: quoted, with commas between.
pub(super) fn listed<'a>(texts: impl Iterator<Item = &'a Text>) -> String {
    let texts: Vec<_> = texts.map(Text::to_string).collect();
    if texts.is_empty() { "none".to_owned() } else { texts.join(", ") }
}

pub(super) fn nth<T>(items: impl IntoIterator<Item = T>, index: i32) -> Option<T> {
    items.into_iter().nth(index.try_into().ok()?)
}

#[natives]
impl Cx<'_> {
    #[simulated]
    #[screen]
    fn TestShownCount(&self, player: PlayerId) -> Option<i32> {
        Some(self.local.histories.get(&player)?.count)
    }

    /// The first text is 0, and the latest is also -1.
    #[simulated]
    fn TestShownText(&mut self, player: PlayerId, index: i32) -> Result<Option<Text>, Reason> {
        let answer = self.ask(Some(player), |cx| {
            let Some(history) = cx.local.histories.get(&player) else { return Answer::Text(None) };
            let from_end = if index < 0 { !index } else { history.count - 1 - index };
            match nth(history.recent.iter().rev(), from_end) {
                None if (0..history.count).contains(&from_end) => Answer::Refusal(format!(
                    "only the last {} texts can be read by their index",
                    history.recent.len()
                )),
                text => Answer::Text(text.map(Text::plain)),
            }
        });
        Ok(if let Answer::Text(text) = self.accept(answer)? { text } else { None })
    }

    #[simulated]
    #[screen]
    fn TestWasShown(&self, player: PlayerId, part: Text) -> Option<bool> {
        let earlier = self.local.earlier_texts.iter().filter(|(_, who)| who.contains(player));
        let recent = self.local.histories.get(&player)?.recent.iter();
        Some(recent.chain(earlier.map(|(text, _)| text)).any(|text| text.contains(&part)))
    }

    #[simulated]
    fn TestForgetShown(&mut self, player: PlayerId) {
        self.local.histories.remove(&player);
        self.local.earlier_texts.retain(|_, who| {
            who.set(player, false);
            !who.is_empty()
        });
    }

    #[simulated]
    #[dialogs]
    fn TestDialogCount(&self, player: PlayerId) -> i32 {
        self.open_dialogs(player).count() as i32
    }

    #[simulated]
    #[dialogs]
    fn TestDialogMessage(&self, player: PlayerId) -> Option<Text> {
        Some(self.open_dialogs(player).next()?.message.plain())
    }

    #[simulated]
    #[dialogs]
    fn TestDialogButtonCount(&self, player: PlayerId) -> Option<i32> {
        Some(self.open_dialogs(player).next()?.buttons.len() as i32)
    }

    #[simulated]
    #[dialogs]
    fn TestDialogButtonText(&self, player: PlayerId, index: i32) -> Option<Text> {
        let &button = nth(&self.open_dialogs(player).next()?.buttons, index)?;
        Some(self.cosmetic(button)?.text.plain())
    }

    #[simulated]
    #[dialogs]
    fn TestHasDialogButton(&self, player: PlayerId, text: Text) -> bool {
        self.open_buttons(player).any(|(_, button)| button.text.reads_as(&text))
    }

    #[simulated]
    #[screen]
    fn TestHasControl(&self) -> bool {
        self.local.interface.has_control
    }

    #[simulated]
    #[screen]
    fn TestHasTextTag(&self, part: Text) -> bool {
        self.local.text_tags.shown(self.world.now()).any(|text| text.contains(&part))
    }

    #[simulated]
    #[screen]
    fn TestHasTimerDialog(&self, part: Text) -> bool {
        self.local.cosmetics.timer_dialogs.values().any(|it| it.shown && it.title.contains(&part))
    }

    #[simulated]
    #[screen]
    fn TestHasDefeatCondition(&self, part: Text) -> bool {
        self.local.cosmetics.defeat_conditions.values().any(|it| it.description.contains(&part))
    }

    #[simulated]
    #[screen]
    fn TestQuestCount(&self) -> i32 {
        self.listed_quests().count() as i32
    }

    #[simulated]
    #[screen]
    fn TestQuest(&self, index: i32) -> Option<Ref<Quest>> {
        Some(nth(self.listed_quests(), index)?.0)
    }

    #[simulated]
    #[screen]
    fn TestFindQuest(&self, title: Text) -> Option<Ref<Quest>> {
        Some(self.listed_quests().find(|(_, quest)| quest.title.reads_as(&title))?.0)
    }

    #[simulated]
    #[screen]
    fn TestQuestTitle(&self, quest: Ref<Quest>) -> Option<Text> {
        Some(self.cosmetic(quest)?.title.plain())
    }

    #[simulated]
    #[screen]
    fn TestQuestDescription(&self, quest: Ref<Quest>) -> Option<Text> {
        Some(self.cosmetic(quest)?.description.plain())
    }

    #[simulated]
    #[screen]
    fn TestQuestItemCount(&self, quest: Ref<Quest>) -> Option<i32> {
        Some(self.cosmetic(quest)?.items.len() as i32)
    }

    #[simulated]
    #[screen]
    fn TestQuestItem(&self, quest: Ref<Quest>, index: i32) -> Option<Ref<QuestItem>> {
        nth(&self.cosmetic(quest)?.items, index).copied()
    }

    #[simulated]
    #[screen]
    fn TestQuestItemText(&self, item: Ref<QuestItem>) -> Option<Text> {
        Some(self.cosmetic(item)?.description.plain())
    }

    #[simulated]
    #[screen]
    fn TestLeaderboardLabel(&self, board: Ref<Leaderboard>, row: i32) -> Option<Text> {
        Some(nth(&self.cosmetic(board)?.rows, row)?.label.plain())
    }

    #[simulated]
    #[screen]
    fn TestLeaderboardValue(&self, board: Ref<Leaderboard>, row: i32) -> Option<i32> {
        Some(nth(&self.cosmetic(board)?.rows, row)?.value)
    }

    #[simulated]
    #[screen]
    fn TestShownMultiboard(&self) -> Option<Ref<Multiboard>> {
        self.local.multiboard
    }

    #[simulated]
    #[screen]
    fn TestMultiboardText(&self, board: Ref<Multiboard>, row: i32, column: i32) -> Option<Text> {
        Some(self.cosmetic(board)?.cell(row, column)?.plain())
    }

    #[simulated]
    #[screen]
    fn TestHasGameEnded(&self) -> bool {
        self.state.ended
    }

    #[simulated]
    #[screen]
    fn TestNextLevel(&self) -> Option<Text> {
        self.state.flow.ending.next_level.clone()
    }

    /// The quests in the log, which lists the enabled ones, oldest first.
    fn listed_quests(&self) -> impl Iterator<Item = (Ref<Quest>, &Quest)> {
        let quests = self.local.quest_log.iter().filter_map(|&it| Some((it, self.cosmetic(it)?)));
        quests.filter(|(_, quest)| !quest.disabled)
    }
}

//! Natives that read what a player sees. Texts come back without their colour codes, and an index
//! that is out of range gives null.

use natives_macros::natives;
use sim::PlayerId;

use crate::cx::Cx;
use crate::presentation::{Leaderboard, Multiboard, Quest, QuestItem, Ref, Text};

/// Texts for a message: quoted, with commas between.
pub(super) fn listed<'a>(texts: impl Iterator<Item = &'a Text>) -> String {
    let texts: Vec<_> = texts.map(Text::to_string).collect();
    if texts.is_empty() { "none".to_owned() } else { texts.join(", ") }
}

fn nth<T>(items: impl IntoIterator<Item = T>, index: i32) -> Option<T> {
    items.into_iter().nth(index.try_into().ok()?)
}

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestShownCount(&self, player: PlayerId) -> Option<i32> {
        Some(self.local.histories.get(&player)?.count)
    }

    /// The first text is 0, and the latest is also -1.
    #[simulated]
    fn TestShownText(&self, player: PlayerId, index: i32) -> Option<Text> {
        let history = self.local.histories.get(&player)?;
        let from_end = if index < 0 { !index } else { history.count - 1 - index };
        nth(history.recent.iter().rev(), from_end).map(Text::plain)
    }

    #[simulated]
    fn TestWasShown(&self, player: PlayerId, part: Text) -> Option<bool> {
        Some(self.local.histories.get(&player)?.recent.iter().any(|text| text.contains(&part)))
    }

    #[simulated]
    fn TestForgetShown(&mut self, player: PlayerId) {
        self.local.histories.remove(&player);
    }

    #[simulated]
    fn TestDialogCount(&self, player: PlayerId) -> i32 {
        self.open_dialogs(player).count() as i32
    }

    #[simulated]
    fn TestDialogMessage(&self, player: PlayerId) -> Option<Text> {
        Some(self.open_dialogs(player).next()?.message.plain())
    }

    #[simulated]
    fn TestDialogButtonCount(&self, player: PlayerId) -> Option<i32> {
        Some(self.open_dialogs(player).next()?.buttons.len() as i32)
    }

    #[simulated]
    fn TestDialogButtonText(&self, player: PlayerId, index: i32) -> Option<Text> {
        let &button = nth(&self.open_dialogs(player).next()?.buttons, index)?;
        Some(self.look(button)?.text.plain())
    }

    #[simulated]
    fn TestHasDialogButton(&self, player: PlayerId, text: Text) -> bool {
        self.open_buttons(player).any(|(_, button)| button.text.reads_as(&text))
    }

    #[simulated]
    fn TestHasControl(&self) -> bool {
        self.local.interface.has_control
    }

    #[simulated]
    fn TestHasTextTag(&self, part: Text) -> bool {
        self.local.text_tags.shown(self.world.now()).any(|text| text.contains(&part))
    }

    #[simulated]
    fn TestHasTimerDialog(&self, part: Text) -> bool {
        self.local.looks.timer_dialogs.values().any(|it| it.shown && it.title.contains(&part))
    }

    #[simulated]
    fn TestHasDefeatCondition(&self, part: Text) -> bool {
        self.local.looks.defeat_conditions.values().any(|it| it.description.contains(&part))
    }

    #[simulated]
    fn TestQuestCount(&self) -> i32 {
        self.listed_quests().count() as i32
    }

    #[simulated]
    fn TestQuest(&self, index: i32) -> Option<Ref<Quest>> {
        Some(nth(self.listed_quests(), index)?.0)
    }

    #[simulated]
    fn TestFindQuest(&self, title: Text) -> Option<Ref<Quest>> {
        Some(self.listed_quests().find(|(_, quest)| quest.title.reads_as(&title))?.0)
    }

    #[simulated]
    fn TestQuestTitle(&self, quest: Ref<Quest>) -> Option<Text> {
        Some(self.look(quest)?.title.plain())
    }

    #[simulated]
    fn TestQuestDescription(&self, quest: Ref<Quest>) -> Option<Text> {
        Some(self.look(quest)?.description.plain())
    }

    #[simulated]
    fn TestQuestItemCount(&self, quest: Ref<Quest>) -> Option<i32> {
        Some(self.look(quest)?.items.len() as i32)
    }

    #[simulated]
    fn TestQuestItem(&self, quest: Ref<Quest>, index: i32) -> Option<Ref<QuestItem>> {
        nth(&self.look(quest)?.items, index).copied()
    }

    #[simulated]
    fn TestQuestItemText(&self, item: Ref<QuestItem>) -> Option<Text> {
        Some(self.look(item)?.description.plain())
    }

    #[simulated]
    fn TestLeaderboardLabel(&self, board: Ref<Leaderboard>, row: i32) -> Option<Text> {
        Some(nth(&self.look(board)?.rows, row)?.label.plain())
    }

    #[simulated]
    fn TestLeaderboardValue(&self, board: Ref<Leaderboard>, row: i32) -> Option<i32> {
        Some(nth(&self.look(board)?.rows, row)?.value)
    }

    #[simulated]
    fn TestShownMultiboard(&self) -> Option<Ref<Multiboard>> {
        self.local.multiboard
    }

    #[simulated]
    fn TestMultiboardText(&self, board: Ref<Multiboard>, row: i32, column: i32) -> Option<Text> {
        Some(self.look(board)?.cell(row, column)?.plain())
    }

    #[simulated]
    fn TestHasGameEnded(&self) -> bool {
        self.state.ended
    }

    #[simulated]
    fn TestNextLevel(&self) -> Option<Text> {
        self.state.flow.ending.next_level.clone()
    }

    /// The quests in the log, which lists the enabled ones, oldest first.
    fn listed_quests(&self) -> impl Iterator<Item = (Ref<Quest>, &Quest)> {
        let quests = self.local.quest_log.iter().filter_map(|&it| Some((it, self.look(it)?)));
        quests.filter(|(_, quest)| !quest.disabled)
    }
}

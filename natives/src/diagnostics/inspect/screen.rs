//! What dialogs, boards and quests show on the local player's screen.

use super::{Field, Inspector};
use crate::api::ui::Text;
use crate::diagnostics::names::plain;
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;

impl Inspector<'_> {
    pub(super) fn screen_fields(&self, handle: Handle, object: &Object) -> Option<Vec<Field>> {
        let all = &self.runtime.local.cosmetics;
        let text = |name: &str, text: &Text| Field::new(name, plain(&text.0));
        let (mut fields, list) = match object {
            Object::Button(_) => (vec![text("text", &all.buttons.get(&handle.cast())?.text)], None),
            Object::Dialog(_) => {
                let dialog = all.dialogs.get(&handle.cast())?;
                let buttons = dialog.buttons.iter().filter_map(|it| all.buttons.get(it));
                (
                    vec![text("message", &dialog.message)],
                    Field::list("buttons", buttons.map(|it| text("", &it.text))),
                )
            }
            Object::Leaderboard(_) => {
                let board = all.leaderboards.get(&handle.cast())?;
                let rows = board.rows.iter().map(|row| Field::new(plain(&row.label.0), row.value));
                (vec![text("title", &board.title)], Field::list("rows", rows))
            }
            Object::Multiboard(_) => {
                let board = all.multiboards.get(&handle.cast())?;
                let row = |row| {
                    Vec::from_iter((0..).map_while(|it| Some(plain(&board.cell(row, it)?.0))))
                };
                let rows = (0..).map(row).take_while(|cells| !cells.is_empty());
                (
                    vec![text("title", &board.title)],
                    Field::list("rows", rows.map(|it| Field::new("", it.join(" | ")))),
                )
            }
            Object::Quest(_) => {
                let quest = all.quests.get(&handle.cast())?;
                let items = quest.items.iter().filter_map(|it| all.quest_items.get(it));
                let items = items.map(|it| {
                    Field::new(
                        plain(&it.description.0),
                        if it.completed { "completed" } else { "open" },
                    )
                });
                let fields = vec![
                    text("title", &quest.title),
                    text("description", &quest.description),
                    Field::new("discovered", !quest.undiscovered),
                    Field::new("completed", quest.completed),
                    Field::new("failed", quest.failed),
                ];
                (fields, Field::list("requirements", items))
            }
            _ => return None,
        };
        fields.extend(list);
        Some(fields)
    }
}

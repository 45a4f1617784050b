//! Natives for a test that goes from map to map, and for the player's own saves.

use natives_macros::natives;

use crate::api::game::LoadedBy;
use crate::api::storage::SavePath;
use crate::api::ui::Text;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Reason, Str};

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    /// An empty name takes the request back.
    #[simulated]
    fn TestContinueWith(&mut self, function: Text) {
        self.local.luggage.continuation = Some(function).filter(|name| !name.0.is_empty());
    }

    #[simulated]
    fn TestRemember(&mut self, key: Text, value: Text) {
        self.local.luggage.notes.insert(key, value);
    }

    #[simulated]
    fn TestRecall(&self, key: Text) -> Option<Text> {
        self.local.luggage.notes.get(&key).cloned()
    }

    #[simulated]
    fn TestSaveAs(&mut self, name: Str) -> Result<(), Reason> {
        match self.save(name) {
            Some(_) => Ok(()),
            None => {
                self.fail(format!("no save can be called {}", Text::from(self.text(name))).into())
            }
        }
    }

    #[simulated]
    fn TestLoadSave(&mut self, name: Text) -> Result<(), Reason> {
        if SavePath::new(&name.0).is_some_and(|path| self.leave_for_save(path, LoadedBy::Player)) {
            return Ok(());
        }
        self.fail(format!("there is no save called {name}").into())
    }
}

//! One layer of a map's data, for what reads it after the map has loaded.

use std::sync::Arc;

use formats::{Error, Files};

use super::GameFiles;

pub(super) enum Layer {
    Own(Arc<dyn Files>),
    /// By its place among the user's own and the stock pack.
    Below(Arc<GameFiles>, usize),
}

impl Layer {
    fn files(&self) -> &dyn Files {
        match self {
            Self::Own(files) => &**files,
            Self::Below(all, place) => match all.game.get(*place) {
                Some(files) => &**files,
                None => all.pack.as_ref().expect("the last layer is the pack"),
            },
        }
    }
}

impl Files for Layer {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.files().read(path)
    }

    fn contains(&self, path: &str) -> bool {
        self.files().contains(path)
    }

    fn sound_millis(&self, path: &str) -> Option<i32> {
        self.files().sound_millis(path)
    }
}

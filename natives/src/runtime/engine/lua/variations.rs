//! What Lua does differently on each player's machine, for the search for desyncs.

use crate::runtime::engine::Engine;

/// How much the heap grows between collections on a machine that is made to differ, in percent.
const OTHER_PAUSE: u32 = 150;

/// One way in which machines that run Lua differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LuaVariation {
    /// `os.clock` and `os.time`.
    Clock,
    /// The order of `pairs` over keys that are objects.
    Order,
    /// The moments at which garbage is collected.
    Collection,
}

impl LuaVariation {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Clock, Self::Order, Self::Collection];

    /// What gives a script the values that differ.
    pub fn source(self) -> &'static str {
        match self {
            Self::Clock => "os.clock or os.time",
            Self::Order => "pairs or next",
            Self::Collection => "a weak table or a finaliser",
        }
    }

    /// Why those differ between real machines.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Clock => "each machine has its own clock",
            Self::Order => {
                "tables, functions and handles as keys are in another order on each machine"
            }
            Self::Collection => "each machine collects garbage at other moments",
        }
    }
}

impl Engine {
    /// Makes this machine differ in every way but one that is `spared`. The order of `pairs` can
    /// change only if nothing has run yet. Rank 0 is as a lone game is.
    pub(crate) fn vary(&mut self, rank: u8, spared: Option<LuaVariation>, has_run: bool) {
        let Some(lua) = self.lua.as_mut().filter(|_| rank != 0) else { return };
        for variation in LuaVariation::ALL.into_iter().filter(|&it| Some(it) != spared) {
            match variation {
                LuaVariation::Clock => lua.rank = rank,
                LuaVariation::Order if has_run => {}
                LuaVariation::Order => lua.vm.set_address_salt(rank.into()),
                LuaVariation::Collection => lua.vm.set_collection_pause(OTHER_PAUSE),
            }
        }
    }
}

//! What a call of a native tells the host: that it is approximate, or cannot do what its author
//! meant. The game says nothing of either.

use formats::{Kind, Rawcode};

use crate::api::abilities::is_built_into_the_game;
use crate::runtime::cx::Cx;
use crate::{GapKind, Role};

/// What a unit reads as abilities while it is built or upgraded. No table has these.
const STATES: [&[u8; 4]; 2] = [b"ABnP", b"AUnP"];

/// The natives with these words bring a thing of the type into the game.
const MAKERS: [&str; 3] = ["Create", "UnitAdd", "ToStock"];
/// The functions in which the editor sets each player's upgrades and tech tree.
const EDITORS_LISTS: [&str; 2] = ["InitUpgrades", "InitTechTree"];
const NO_TABLES: &str =
    " without the game's tables; add --fetch-stock, or give your own game with --game PATH";

impl<'a> Cx<'a> {
    /// The name by which the running native was called.
    pub(crate) fn native_name(&self) -> &'a str {
        self.script.native_name(self.native)
    }

    pub(crate) fn note_approximate(&mut self) {
        let name = self.native_name();
        self.log.approximate(GapKind::Native, name);
    }

    /// Warns unless `cell` is the id of a type of one of these kinds. Scripts use 0 and -1 for none.
    #[inline]
    pub(crate) fn check_type_id(&mut self, cell: u32, kinds: &[Kind]) {
        let (id, objects) = (Rawcode::from_i32(cell as i32), &self.world.data().objects);
        let is_told = self.log.has_warned_of(id) && !objects.table(kinds[0]).is_built_in();
        if !matches!(cell as i32, -1 | 0)
            && !is_told
            && kinds.iter().all(|&it| objects.table(it).get(id).is_none())
        {
            self.warn_of_unknown_type(id, kinds);
        }
    }

    #[cold]
    fn warn_of_unknown_type(&mut self, id: Rawcode, kinds: &[Kind]) {
        if STATES.contains(&&id.bytes()) || is_built_into_the_game(id) {
            return;
        }
        // The game may well know a type that the few built-in rows lack.
        let (native, objects) = (self.native_name(), &self.world.data().objects);
        let lacks_tables = objects.table(kinds[0]).is_built_in();
        if lacks_tables && MAKERS.iter().any(|word| native.contains(word)) {
            self.log.reach(GapKind::Native, native);
        }
        if self.log.has_warned_of(id) || self.is_boilerplate(id) {
            return;
        }
        let kinds = Vec::from_iter(kinds.iter().map(|kind| kind.name()));
        let missing = format!("{native}: there is no {} type '{id}'", kinds.join(" or "));
        self.log.note_unknown_type(id);
        self.warn_at_call(&if lacks_tables { missing + NO_TABLES } else { missing });
    }

    /// Whether the running call is none of the author's writing. Blizzard.j and common.ai name the
    /// expansion's types in a game without it, and the editor lists upgrades that are long gone.
    fn is_boilerplate(&self, id: Rawcode) -> bool {
        let literal = [&b"'"[..], &id.bytes(), b"'"].concat();
        let caller = self.callers().next().map(|place| self.script.resolve(place));
        caller.is_some_and(|at| match at.role {
            Role::Own => EDITORS_LISTS.iter().any(|list| at.function.starts_with(list)),
            Role::Library => memchr::memmem::find(at.file.bytes(), &literal).is_some(),
        })
    }

    /// Warns of the running call, with the author's own line.
    pub(crate) fn warn_at_call(&mut self, message: &str) {
        let script = self.script;
        let own = script.own_line(self.callers());
        let line = own.or_else(|| Some(script.resolve(self.callers().next()?)));
        self.log.warn(line.map(|line| format!("{line}: ")).unwrap_or_default() + message);
    }
}

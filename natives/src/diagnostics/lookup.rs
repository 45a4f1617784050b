//! Types and units, found by the names that the editor and the game show.
//!
//! Letter case, colour codes and the space around a name make no difference.

use std::collections::BTreeMap;

use formats::{Kind, Rawcode, Row};
use sim::{GameData, Race, Unit};

use super::names::{listed, name_of, plain, proper_names, quoted, suffix_of};

/// The types of each kind and name that have been found. A test asks ten times a second as it waits.
#[derive(Clone, Default)]
pub(crate) struct FoundTypes(BTreeMap<(&'static str, String), Vec<Rawcode>>);

/// A name that is looked for.
pub(crate) struct Wanted<'a> {
    given: &'a [u8],
    key: String,
}

impl<'a> Wanted<'a> {
    pub(crate) fn new(given: &'a [u8]) -> Self {
        Self { given, key: plain(given).to_lowercase() }
    }

    fn is(&self, name: &str) -> bool {
        !name.is_empty() && name.to_lowercase() == self.key
    }

    /// Whether a unit shows it, as its name or as a hero's proper name.
    pub(crate) fn is_shown_by(&self, unit: &Unit) -> bool {
        let name = unit.script_data.name.as_ref().unwrap_or(&unit.kind().name);
        self.is(&plain(name)) || unit.hero().is_some_and(|it| self.is(&plain(&it.proper_name)))
    }

    /// The types that have it, or in words that none does.
    pub(crate) fn types<'d>(
        &self,
        data: &'d GameData,
        kind: Kind,
        known: &mut FoundTypes,
    ) -> Result<Vec<Row<'d>>, String> {
        let (table, key) = (data.objects.table(kind), (kind.name(), self.key.clone()));
        if let Some(ids) = known.0.get(&key) {
            return Ok(ids.iter().filter_map(|&id| table.get(id)).collect());
        }
        let rows = || table.rows();
        let found = Vec::from_iter(rows().filter(|&row| names_of(row).any(|it| self.is(&it))));
        if !found.is_empty() {
            known.0.insert(key, found.iter().map(|row| row.id()).collect());
            return Ok(found);
        }
        let all = Vec::from_iter(rows().flat_map(names_of));
        let holder = || all.iter().find(|name| name.to_lowercase().contains(&self.key));
        let near = jass_parser::closest(&self.key, all.iter().map(String::as_str))
            .or_else(|| holder().filter(|_| !self.key.is_empty()).map(String::as_str));
        let hint = near.map(|near| format!("; did you mean \"{near}\"?")).unwrap_or_default();
        Err(format!("no {} type is called {}{hint}", kind.name(), quoted(self.given)))
    }

    /// The one that it means of its [`Self::types`]: the one that the map has made, or else the
    /// ordinary one beside its variants for creeps, items and campaigns.
    pub(crate) fn choose(&self, mut found: Vec<Row<'_>>) -> Result<Rawcode, String> {
        let rank = |row: &Row<'_>| {
            let is_variant = !suffix_of(*row).is_empty() || row.flag("campaign");
            let is_neutral = !Race::MELEE.iter().any(|race| row.word("race") == Some(race.name()));
            let is_standard = row.base() == row.id();
            (!self.is(&name_of(*row)), is_standard.then_some((is_variant, is_neutral)))
        };
        let best = found.iter().map(rank).min();
        found.retain(|row| Some(rank(row)) == best);
        if let [only] = found[..] {
            return Ok(only.id());
        }
        let ids = found.iter().map(|&row| format!("'{}' {}", row.id(), suffix_of(row)));
        let ids = listed(ids.map(|id| id.trim_end().to_owned())).unwrap_or_default();
        Err(format!("{} may mean {ids}; write the id itself", quoted(self.given)))
    }
}

/// Its name, that with the editor's suffix, and the proper names of a hero.
fn names_of(row: Row<'_>) -> impl Iterator<Item = String> {
    let (name, suffix) = (name_of(row), suffix_of(row));
    let in_editor = (!suffix.is_empty()).then(|| format!("{name} {suffix}"));
    [name].into_iter().chain(in_editor).chain(proper_names(row))
}

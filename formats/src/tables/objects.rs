//! The object tables as one map sees them: the stock tables under the map's changes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::edited::Edited;
use super::stock::Stock;
use super::{DataSet, Edition, Field, Kind, Row, Tables};
use crate::map::changes::ObjectChanges;
use crate::{Map, Rawcode, TriggerStrings};

/// Every kind of object that a map can use.
#[derive(Clone)]
pub struct Objects {
    /// Unit types.
    pub units: Table,
    /// Item types.
    pub items: Table,
    /// Abilities.
    pub abilities: Table,
    /// Buffs and effects.
    pub buffs: Table,
    /// Upgrades.
    pub upgrades: Table,
    /// Destructable types.
    pub destructables: Table,
    /// Doodad types.
    pub doodads: Table,
    set: DataSet,
}

impl Objects {
    /// Lays the changes of `map`, if there is one, over those of its campaign and `tables`.
    pub fn new(tables: &Tables, map: Option<&Map>) -> Self {
        let mut kinds = Kind::ALL.map(|kind| Table::new(tables.kinds[kind as usize].clone()));
        let layers = map
            .map(|it| [(&it.campaign.changes, &it.campaign.strings), (&it.changes, &it.strings)]);
        for (changes, strings) in layers.into_iter().flatten() {
            for object in changes {
                // Reign of Chaos keeps changes to items among those to units.
                let has = |kind: Kind| kinds[kind as usize].stock.contains(object.base);
                let is_item = object.kind == Kind::Unit && !has(Kind::Unit) && has(Kind::Item);
                let kind = if is_item { Kind::Item } else { object.kind };
                kinds[kind as usize].apply(object, strings);
            }
        }
        let [units, items, abilities, buffs, upgrades, destructables, doodads] = kinds;
        Self { units, items, abilities, buffs, upgrades, destructables, doodads, set: tables.set }
    }

    /// The table of one kind.
    pub fn table(&self, kind: Kind) -> &Table {
        match kind {
            Kind::Unit => &self.units,
            Kind::Item => &self.items,
            Kind::Ability => &self.abilities,
            Kind::Buff => &self.buffs,
            Kind::Upgrade => &self.upgrades,
            Kind::Destructable => &self.destructables,
            Kind::Doodad => &self.doodads,
        }
    }

    /// The data set that was asked for.
    pub fn data_set(&self) -> DataSet {
        self.set
    }

    /// Whose rules apply: the game's or the expansion's.
    pub fn edition(&self) -> Edition {
        self.set.edition
    }
}

/// The objects of one kind.
#[derive(Clone)]
pub struct Table {
    stock: Arc<Stock>,
    edited: FxHashMap<Rawcode, Edited>,
    /// The ids that the map adds, in its order.
    added: Vec<Rawcode>,
}

impl Table {
    fn new(stock: Arc<Stock>) -> Self {
        Self { stock, edited: FxHashMap::default(), added: Vec::new() }
    }

    /// The object with this id.
    pub fn get(&self, id: Rawcode) -> Option<Row<'_>> {
        let edited = self.edited.get(&id);
        (edited.is_some() || self.stock.contains(id)).then_some(Row {
            id,
            stock: &self.stock,
            edited,
        })
    }

    /// Every id: the game's in the order of its table, then the map's in the order of its file.
    pub fn ids(&self) -> impl Iterator<Item = Rawcode> {
        self.stock.ids().chain(self.added.iter().copied())
    }

    /// Every object, in the order of [`Table::ids`].
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.ids().filter_map(|id| self.get(id))
    }

    /// Whether no layer has this table, so that it holds only the built-in rows and the map's.
    pub fn is_built_in(&self) -> bool {
        self.stock.sheets.is_empty()
    }

    /// What a field id such as `'uhpm'` stands for.
    pub fn field(&self, id: Rawcode) -> Option<&Field> {
        self.stock.metadata.get(id)
    }

    /// An object whose base the tables lack is kept, with the map's values alone: the map may be
    /// newer than the tables.
    fn apply(&mut self, object: &ObjectChanges, strings: &TriggerStrings) {
        let edited = self.edited.entry(object.id).or_insert_with(|| {
            if !self.stock.contains(object.id) {
                self.added.push(object.id);
            }
            Edited::new(object.base)
        });
        edited.add(object, strings);
    }
}

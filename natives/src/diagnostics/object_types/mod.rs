//! The types of the Object Editor, as one map has them.

mod card;
mod stats;

use std::collections::BTreeMap;

use formats::{ChangedField, Kind, Rawcode, Row, Value};
use serde::Serialize;
use sim::data::{ATTACK, MOVE, Targets};
use sim::{GameData, OrderId, TargetType};

use self::stats::Stats;
use super::names::{name_of, proper_names, readable, row_of, suffix_of};

/// The lists of other types that a row can have: what we call each, and its columns.
const LINKS: [(&str, &[&str]); 6] = [
    ("sells", &["Sellitems", "Makeitems", "Sellunits"]),
    ("builds", &["Builds"]),
    ("trains", &["Trains"]),
    ("researches", &["Researches"]),
    ("upgrades_to", &["Upgrade"]),
    ("requires", &["Requires"]),
];
/// What we call the unit types that have a type in one of those lists, in the same order.
const BACK_LINKS: [&str; 5] =
    ["sold_by", "built_by", "trained_by", "researched_by", "upgraded_from"];

/// A unit type, an item type, an ability or the like.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ObjectType {
    /// `unit`, `item`, `ability`, `buff`, `upgrade`, `destructable` or `doodad`.
    pub kind: &'static str,
    /// Its rawcode.
    pub id: String,
    /// The standard type that it is a copy of, or its own id.
    pub base: String,
    /// Its name, without colour codes.
    pub name: String,
    /// What the editor shows after the name.
    #[serde(skip_serializing_if = "String::is_empty")]
    suffix: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    proper_names: Vec<String>,
    #[serde(flatten)]
    casting: Option<Casting>,
    stats: Stats,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    abilities: Vec<Granted>,
    #[serde(flatten)]
    links: BTreeMap<&'static str, Vec<Link>>,
    changed: Vec<Change>,
}

/// How an ability is used.
#[derive(Clone, Debug, Serialize)]
struct Casting {
    /// The standard ability that it behaves as.
    code: String,
    status: &'static str,
    /// The one that casts it first.
    orders: Vec<String>,
    /// What its order is aimed at, if it is a spell that is implemented.
    target: Option<&'static str>,
    targets_allowed: Vec<String>,
    levels: u32,
}

/// An ability of a unit type or an item type.
#[derive(Clone, Debug, Serialize)]
struct Granted {
    #[serde(flatten)]
    ability: Link,
    /// Whether a hero has to learn it.
    skill: bool,
    #[serde(flatten)]
    casting: Option<Casting>,
}

#[derive(Clone, Debug, Serialize)]
struct Link {
    id: String,
    name: String,
}

/// A field whose value is the map's.
#[derive(Clone, Debug, Serialize)]
struct Change {
    field: String,
    value: String,
    /// What its base has.
    was: String,
}

impl ObjectType {
    /// The types whose id or name has `text` in any letter case, with the one of that very id first.
    /// An id may be given as a number, and an order string finds the abilities that take it.
    pub fn matching(data: &GameData, text: &str) -> Vec<Self> {
        let text = text.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(text);
        let number = text.parse::<i32>().ok().map(Rawcode::from);
        let spelled = number.filter(|&id| row_of(data, id).is_some()).map(|id| id.to_string());
        let text = spelled.as_deref().unwrap_or(text);
        let wanted = text.to_lowercase();
        let order = OrderId::from_name(wanted.trim_matches('"'));
        let takes_order = |id| {
            let kind = order.and_then(|_| data.ability_type(id));
            kind.is_some_and(|kind| kind.orders.all().any(|it| Some(it) == order))
        };
        let rows = Kind::ALL
            .into_iter()
            .flat_map(|kind| data.objects.table(kind).rows().map(move |row| (kind, row)));
        let mut rows = Vec::from_iter(rows.filter(|&(kind, row)| {
            let mut names =
                [row.id().to_string(), name_of(row)].into_iter().chain(proper_names(row));
            names.any(|name| name.to_lowercase().contains(&wanted))
                || (kind == Kind::Ability && takes_order(row.id()))
        }));
        rows.sort_by_key(|(_, row)| row.id().to_string() != text);
        let makers = makers(data);
        rows.into_iter().map(|(kind, row)| Self::new(data, kind, row, &makers)).collect()
    }

    fn new(data: &GameData, kind: Kind, row: Row<'_>, makers: &Makers) -> Self {
        let id = row.id();
        let own = LINKS.map(|(name, columns)| (name, Vec::from_iter(ids_in(row, columns))));
        // Scenery has ids of its own, some of which are also those of other kinds.
        let is_made = matches!(kind, Kind::Unit | Kind::Item | Kind::Upgrade);
        let back = BACK_LINKS.into_iter().filter(|_| is_made);
        let back = back.filter_map(|name| Some((name, makers.get(&(id, name))?.clone())));
        let links = own.into_iter().chain(back).filter(|(_, ids)| !ids.is_empty());
        let granted = |column, skill| {
            let ids = row.rawcodes(column).filter(|id| ![MOVE, ATTACK].contains(id));
            ids.map(move |id| Granted {
                ability: Link::new(data, id),
                skill,
                casting: Casting::new(data, id),
            })
        };
        let text =
            |value: Option<Value<'_>>| readable(&value.map(Value::whole_text).unwrap_or_default());
        let changes = row.changes().into_iter();
        Self {
            kind: kind.name(),
            id: id.to_string(),
            base: row.origin().to_string(),
            name: name_of(row),
            suffix: suffix_of(row),
            proper_names: proper_names(row).collect(),
            casting: (kind == Kind::Ability).then(|| Casting::new(data, id)).flatten(),
            stats: Stats::new(data, kind, row),
            abilities: granted("heroAbilList", true).chain(granted("abilList", false)).collect(),
            links: links
                .map(|(name, ids)| (name, ids.iter().map(|&id| Link::new(data, id)).collect()))
                .collect(),
            changed: changes
                .map(|ChangedField { name: field, value, was }| Change {
                    field: field.into(),
                    value: text(value),
                    was: text(was),
                })
                .collect(),
        }
    }
}

impl Casting {
    fn new(data: &GameData, id: Rawcode) -> Option<Self> {
        let kind = data.ability_type(id)?;
        Some(Self {
            code: kind.code.to_string(),
            status: kind.behaviour.support.name(),
            orders: kind.orders.all().map(|order: OrderId| order.to_string()).collect(),
            target: kind.target_type(1).map(aim_of),
            targets_allowed: target_words(kind.level(1).targets),
            levels: kind.max_level(),
        })
    }
}

impl Link {
    fn new(data: &GameData, id: Rawcode) -> Self {
        Self { id: id.to_string(), name: row_of(data, id).map(name_of).unwrap_or_default() }
    }
}

/// For an id and one of [`BACK_LINKS`], the unit types.
type Makers = BTreeMap<(Rawcode, &'static str), Vec<Rawcode>>;

fn makers(data: &GameData) -> Makers {
    let mut makers = Makers::new();
    for row in data.objects.units.rows() {
        for ((_, columns), name) in LINKS.into_iter().zip(BACK_LINKS) {
            ids_in(row, columns)
                .for_each(|id| makers.entry((id, name)).or_default().push(row.id()));
        }
    }
    makers
}

fn ids_in(row: Row<'_>, columns: &'static [&'static str]) -> impl Iterator<Item = Rawcode> {
    columns.iter().flat_map(move |column| row.rawcodes(column))
}

pub(super) fn aim_of(target: TargetType) -> &'static str {
    match target {
        TargetType::None => "none",
        TargetType::Widget => "unit",
        TargetType::Point => "point",
        TargetType::WidgetOrPoint => "unit or point",
        TargetType::Corpse => "corpse",
    }
}

pub(super) fn target_words(targets: Targets) -> Vec<String> {
    targets.iter_names().map(|(name, _)| name.to_lowercase()).collect()
}

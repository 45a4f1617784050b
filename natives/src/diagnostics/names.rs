//! Ids, orders, numbers and a script's bytes, as their author knows them.

use formats::{Kind, Rawcode, Row, Value};
use sim::geometry::Point;
use sim::{GameData, OrderId};

use crate::api::ui::Text;

/// The most names in one sentence.
const MAX_NAMED: usize = 24;

/// The object type with this id, whatever its kind.
pub(super) fn row_of(data: &GameData, id: Rawcode) -> Option<Row<'_>> {
    Kind::ALL.into_iter().find_map(|kind| data.objects.table(kind).get(id))
}

/// What the game shows as a type's name. A buff has it in other fields.
pub(super) fn name_of(row: Row<'_>) -> String {
    let name = row.text_at("Name", 1).or_else(|| row.text("Bufftip").or(row.text("EditorName")));
    plain(name.unwrap_or_default())
}

/// What the editor shows after a type's name.
pub(super) fn suffix_of(row: Row<'_>) -> String {
    plain(row.text("EditorSuffix").unwrap_or_default())
}

pub(super) fn proper_names(row: Row<'_>) -> impl Iterator<Item = String> {
    row.get("Propernames").into_iter().flat_map(Value::texts).map(plain)
}

/// What the game calls the object type with this id, without colour codes. It may be empty.
pub fn name_of_type(data: &GameData, id: Rawcode) -> String {
    row_of(data, id).map(name_of).unwrap_or_default()
}

/// As in `Footman 'hfoo'`.
pub(super) fn type_name(data: &GameData, id: Rawcode) -> String {
    format!("{} '{id}'", name_of_type(data, id)).trim_start().into()
}

/// As in `"holybolt"`, or for an order to make something, `Footman 'hfoo'`.
pub(super) fn order_name(data: &GameData, order: OrderId) -> String {
    match (order.name(), order.uses_slot(), order.moves_to_slot()) {
        (Some(name), ..) => format!("\"{name}\""),
        (_, Some(slot), _) => format!("{} (use the item in slot {slot})", order.0),
        (.., Some(slot)) => format!("{} (move an item to slot {slot})", order.0),
        _ if order == OrderId::CANCEL => format!("{} (cancel)", order.0),
        _ if order == OrderId::STUNNED => format!("{} (stunned or paused)", order.0),
        _ if order == OrderId::RALLIED => format!("{} (go to the rally point)", order.0),
        _ => as_rawcode(data, order.0 as i32).map_or(order.0.to_string(), |id| type_name(data, id)),
    }
}

/// An integer as its author would write it: `12`, `'hfoo'` or `OrderId("move")`.
pub(super) fn literal(data: &GameData, value: i32) -> String {
    match (as_rawcode(data, value), OrderId(value as u32).name()) {
        (Some(id), _) => format!("'{id}'"),
        (_, Some(order)) => format!("OrderId(\"{order}\")"),
        _ => value.to_string(),
    }
}

/// As [`literal`], with the name of a type after its id.
pub(crate) fn spell_integer(data: &GameData, value: i32) -> String {
    match row_of(data, value.into()).map(name_of).filter(|name| !name.is_empty()) {
        Some(name) => format!("{} ({name})", literal(data, value)),
        None => literal(data, value),
    }
}

/// The id of a type, or what looks like one: a letter, then three letters or digits.
fn as_rawcode(data: &GameData, value: i32) -> Option<Rawcode> {
    let (id, bytes) = (Rawcode::from(value), value.to_be_bytes());
    let looks_so = bytes[0].is_ascii_alphabetic() && bytes.iter().all(u8::is_ascii_alphanumeric);
    (looks_so || bytes[0] != 0 && row_of(data, id).is_some()).then_some(id)
}

/// `a, b and c`, or `None` for no items.
pub(super) fn listed(items: impl IntoIterator<Item = String>) -> Option<String> {
    let mut items = Vec::from_iter(items);
    let last = match items.len() {
        count if count > MAX_NAMED => format!("{} more", items.drain(MAX_NAMED - 1..).count()),
        _ => items.pop()?,
    };
    Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
}

pub(super) fn point(at: Point) -> String {
    format!("({}, {})", short(at.x), short(at.y))
}

/// A number with at most three decimals.
pub(super) fn short(value: f32) -> String {
    let text = format!("{value:.3}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        digits => digits.into(),
    }
}

pub(super) fn quoted(text: &[u8]) -> String {
    format!("\"{}\"", readable(text).replace('"', "\\\""))
}

/// A name as the game draws it, without its colour codes.
pub(super) fn plain(text: &[u8]) -> String {
    readable(Text::from(text).plain().0.trim_ascii())
}

/// A script's bytes on one line, with escapes for what is not UTF-8 or would steer a terminal.
pub(super) fn readable(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            if character.is_control() || character == '\\' {
                shown.extend(character.escape_default());
            } else {
                shown.push(character);
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

//! Finds the triggers whose functions mention a text, themselves or through the functions they call.

use std::collections::{BTreeMap, VecDeque};

use formats::Rawcode;
use jass_parser::hir::{Callee, FunctionId};
use jass_parser::{Token, integer_literal, tokens};

use super::{Field, Inspector};
use crate::Game;
use crate::api::triggers::Trigger;
use crate::diagnostics::names::plain;
use crate::runtime::engine::{Place, Role};
use crate::runtime::handles::Handle;

/// Integers below this are not taken for ids.
const LEAST_ID: i32 = 0x2000_0000;

impl Game {
    /// Each trigger that has `text` in its description or in its functions, in any letter case. One
    /// of the second sort has the line as its part.
    pub fn find_triggers(&self, text: &str) -> Vec<Field> {
        let (it, wanted) = (self.inspector(), text.to_lowercase());
        let mentions = if wanted.is_empty() { BTreeMap::new() } else { it.mentions(&wanted) };
        let found = |(line, (handle, trigger)): (String, (Handle<Trigger>, &Trigger))| {
            if line.to_lowercase().contains(&wanted) {
                return Some(Field::new("", line));
            }
            let made = self.runtime.state.handles.origin(handle.cast());
            let made = made.and_then(|site| it.script.place(site));
            let made =
                made.filter(|&place| it.script.resolve(place).function.starts_with("InitTrig_"));
            let own = it.functions_of(trigger).into_iter().filter(|code| code.owner().is_none());
            let mut places = own.filter_map(|code| it.place_of_code(code)).chain(made);
            let at = it.script.resolve(*places.find_map(|place| mentions.get(&place.function?))?);
            Some(Field::new("", line).with([Field::new(at.to_string(), at.quote())]))
        };
        let triggers = self.runtime.state.handles.iter::<Trigger>();
        it.describe_all("trigger").into_iter().zip(triggers).filter_map(found).collect()
    }
}

impl Inspector<'_> {
    /// For each of the author's functions that leads to `wanted`, a line that has it.
    fn mentions(&self, wanted: &str) -> BTreeMap<FunctionId, Place> {
        let (mut found, mut callers) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for id in (0..).map(FunctionId).take(self.script.scope().functions().len()) {
            let first = self.script.place_of(id);
            if self.script.role(first.file) != Role::Own {
                continue;
            }
            let last = self.script.last_line_of_lua(first).unwrap_or(u32::MAX);
            let lines = (first.line..=last).map(|line| Place { line, ..first });
            for (place, text) in lines.map_while(|it| Some((it, self.script.jass_at(it)?))) {
                let words =
                    Vec::from_iter(tokens(text).map(|(token, span)| (token, &text[span.range()])));
                if words.first().is_some_and(|it| it.0 == Token::EndFunction) {
                    break;
                }
                let meanings = words.iter().filter_map(|&(token, word)| self.meaning(token, word));
                let written = self.script.resolve(place).text().unwrap_or(text);
                let mut texts =
                    [String::from_utf8_lossy(written).into_owned()].into_iter().chain(meanings);
                if texts.any(|text| text.to_lowercase().contains(wanted)) {
                    found.entry(id).or_insert(place);
                }
                for callee in words.iter().filter_map(|&(token, word)| self.callee(token, word)) {
                    callers.entry(callee).or_default().push(id);
                }
            }
        }
        let mut open = VecDeque::from_iter(found.clone());
        while let Some((callee, place)) = open.pop_front() {
            for caller in callers.remove(&callee).unwrap_or_default() {
                open.push_back((caller, *found.entry(caller).or_insert(place)));
            }
        }
        found
    }

    /// What the editor shows for a word: the name of a type for its id, or a text for its number.
    fn meaning(&self, token: Token, word: &[u8]) -> Option<String> {
        let id = match (token, word) {
            (Token::String, [_, id @ .., _]) if id.len() == 4 && self.script.is_lua() => {
                Rawcode::parse(id)?
            }
            (Token::String, [_, text @ .., _]) => {
                return Some(plain(self.script.trigger_strings().resolve(text)));
            }
            (Token::Rawcode, [_, id @ .., _]) => Rawcode::parse(id)?,
            (Token::Integer, _) => integer_literal(word).filter(|&it| it >= LEAST_ID)?.into(),
            _ => return None,
        };
        Some(self.type_name(id))
    }

    /// The function that a word names, as a call, a callback or the text for `ExecuteFunc`.
    fn callee(&self, token: Token, word: &[u8]) -> Option<FunctionId> {
        let name = match (token, word) {
            (Token::String, [_, name @ .., _]) | (Token::Name, name) => name,
            _ => return None,
        };
        match self.script.scope().find_callee(str::from_utf8(name).ok()?)? {
            Callee::Function(id) => Some(id),
            Callee::Native(_) => None,
        }
    }
}

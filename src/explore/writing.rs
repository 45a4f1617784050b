//! Writes a trail down as a test, in JASS or in Lua.

use formats::Rawcode;
use jass_parser::Source;
use natives::{Call, Operand, name_of_type};
use sim::Time;

use super::trail::{Act, Trail};
use crate::Loaded;

/// The name of a test that only the search sees.
pub(super) const TEST: &str = "test_of_explore";
/// What a test's file is called while it is tried, in each language.
const FILES: [&str; 2] = ["explore.test.j", "explore.test.lua"];

/// What a test asserts, beyond what the test runner sees for itself.
pub(super) enum Checks<'a> {
    Nothing,
    NoLeaks { function: &'a str, ty: &'a str },
}

pub(super) fn is_test_file(name: &str) -> bool {
    FILES.contains(&name)
}

/// A file with one test, under a comment of any number of lines.
pub(super) fn test_source(
    loaded: &Loaded,
    name: &str,
    comment: &str,
    trail: &Trail,
    checks: &Checks<'_>,
) -> Source {
    let writer = Writer { loaded, is_lua: loaded.script.is_lua() };
    let mut lines = Vec::from_iter(comment.lines().map(|line| writer.comment(line)));
    let (head, foot) = match writer.is_lua {
        true => (format!("function {name}()"), "end"),
        false => (format!("function {name} takes nothing returns nothing"), "endfunction"),
    };
    lines.push(head.into());
    lines.extend(
        statements(loaded, trail, checks).into_iter().map(|it| [b"    ", &it[..]].concat()),
    );
    lines.extend([foot.into(), Vec::new()]);
    Source::new(FILES[usize::from(writer.is_lua)], lines.join(&b'\n'))
}

/// The body of a test.
pub(super) fn statements(loaded: &Loaded, trail: &Trail, checks: &Checks<'_>) -> Vec<Vec<u8>> {
    let writer = Writer { loaded, is_lua: loaded.script.is_lua() };
    let mut lines = Vec::new();
    if let Checks::NoLeaks { .. } = checks {
        lines.push(writer.statement(&Call::new("TestWatchLeaks", [])));
    }
    for step in &trail.steps {
        lines.extend([writer.advance_to(step.at), writer.act(&step.act)]);
    }
    if trail.steps.last().is_none_or(|last| last.at < trail.end) {
        lines.push(writer.advance_to(trail.end));
    }
    if let Checks::NoLeaks { function, ty } = checks {
        let operands = [function, ty].map(|text| text.as_bytes().into());
        lines.push(writer.statement(&Call::new("TestAssertNoLeaksIn", operands)));
    }
    lines
}

struct Writer<'a> {
    loaded: &'a Loaded,
    is_lua: bool,
}

impl Writer<'_> {
    /// Whatever the map has put into `text`, it stays one comment.
    fn comment(&self, text: &str) -> Vec<u8> {
        let text = text.replace(char::is_control, " ").replace("/*", "/ *").replace("*/", "* /");
        format!("{} {text}", if self.is_lua { "--" } else { "//" }).trim_end().into()
    }

    fn keyword(&self) -> &str {
        if self.is_lua { "" } else { "call " }
    }

    fn statement(&self, call: &Call) -> Vec<u8> {
        [self.keyword().into(), self.call(call)].concat()
    }

    fn advance_to(&self, time: Time) -> Vec<u8> {
        format!("{}TestAdvanceTo({})", self.keyword(), time.as_secs_f64()).into()
    }

    fn act(&self, act: &Act) -> Vec<u8> {
        let mut notes = Vec::new();
        self.name_types(&act.call, &mut notes);
        notes.push(act.remark.clone());
        notes.retain(|note| !note.is_empty());
        notes.dedup();
        match notes.is_empty() {
            true => self.statement(&act.call),
            false => [self.statement(&act.call), self.comment(&notes.join(", "))].join(&b' '),
        }
    }

    fn name_types(&self, call: &Call, names: &mut Vec<String>) {
        for operand in &call.operands {
            match operand {
                &Operand::Id(id) => names.push(name_of_type(&self.loaded.data, id)),
                Operand::Call(inner) => self.name_types(inner, names),
                _ => {}
            }
        }
    }

    fn call(&self, Call { native, operands }: &Call) -> Vec<u8> {
        let operands = operands.iter().map(|operand| match operand {
            Operand::Whole(number) => number.to_string().into(),
            &Operand::Id(id) => self.id(id).into(),
            Operand::Text(text) => string(text),
            Operand::Constant(name) => name.clone().into(),
            Operand::Call(inner) => self.call(inner),
        });
        [native.as_bytes(), b"(", &Vec::from_iter(operands).join(&b", "[..]), b")"].concat()
    }

    fn id(&self, id: Rawcode) -> String {
        match (id.bytes().iter().all(u8::is_ascii_alphanumeric), self.is_lua) {
            (true, true) => format!("FourCC(\"{id}\")"),
            (true, false) => format!("'{id}'"),
            (false, _) => id.to_i32().to_string(),
        }
    }
}

/// A literal that both languages read as these bytes. JASS has no escape for one that is not UTF-8.
fn string(bytes: &[u8]) -> Vec<u8> {
    let escaped = bytes.iter().flat_map(|&byte| match byte {
        b'"' | b'\\' | b'\n' | b'\r' | b'\t' => byte.escape_ascii().collect(),
        _ => vec![byte],
    });
    [b'"'].into_iter().chain(escaped).chain([b'"']).collect()
}

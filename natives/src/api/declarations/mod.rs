//! The game's script API, built in, so that scripts run with no game and no download.
//!
//! Three tables of facts hold the types, constants and natives of patch 3.0. They are written out
//! as a `common.j` on first use, which then goes through the parser like any other. A table is a
//! list of words under `[headings]`, and each opens by saying what its words mean. A fourth has the
//! natives of `common.ai`.

mod history;

use std::fmt::{self, Write};
use std::sync::LazyLock;

use jass_parser::Scope;

pub use self::history::HISTORY;

const TYPES: &str = include_str!("types.txt");
const CONSTANTS: &str = include_str!("constants.txt");
const NATIVES: &str = include_str!("natives.txt");
const AI_NATIVES: &str = include_str!("ai_natives.txt");

/// A script that declares what the game's `common.j` declares.
pub fn common_j() -> &'static str {
    static TEXT: LazyLock<String> = LazyLock::new(|| {
        let mut text = String::new();
        write_common_j(&mut text).expect("writing to a string cannot fail");
        text
    });
    &TEXT
}

/// A script that declares the natives of the game's `common.ai`, and none of its functions.
pub fn common_ai() -> &'static str {
    static TEXT: LazyLock<String> = LazyLock::new(|| {
        let mut text = String::new();
        write_natives(&mut text, AI_NATIVES).expect("writing to a string cannot fail");
        text
    });
    &TEXT
}

/// The declarations of [`common_j`] or [`common_ai`] that `scope` lacks, as a script.
pub fn missing_from(scope: &Scope, declarations: &str) -> String {
    let is_missing = |line: &&str| {
        let mut words = line.split_ascii_whitespace().filter(|&word| word != "constant");
        match (words.next(), words.next()) {
            (Some("type"), Some(name)) => scope.find_type(name).is_none(),
            (_, Some(name)) => {
                scope.find_callee(name).is_none() && scope.find_global(name).is_none()
            }
            _ => true,
        }
    };
    declarations.split_inclusive('\n').filter(is_missing).collect()
}

/// What [`missing_from`] is called as a file.
pub const LATER_NATIVES: &str = "later-natives.j";

/// A script to load when Blizzard.j is not found. It defines only `BJDebugMsg`.
pub fn fallback_library() -> &'static str {
    include_str!("fallback.j")
}

/// The names of the natives in [`common_j`] and [`common_ai`].
pub fn native_names() -> impl Iterator<Item = &'static str> {
    entries(NATIVES).chain(entries(AI_NATIVES)).map(|(_, native)| name_and_parameters(native).0)
}

fn write_common_j(out: &mut String) -> fmt::Result {
    for (parent, name) in entries(TYPES) {
        writeln!(out, "type {name} extends {parent}")?;
    }
    write_natives(out, NATIVES)?;
    writeln!(out, "globals")?;
    for (heading, constant) in entries(CONSTANTS) {
        let mut fields = heading.split(' ').map(|field| field.trim_start_matches('-'));
        let [ty, prefix, converter] = std::array::from_fn(|_| fields.next().unwrap_or_default());
        let (name, value) = constant.split_once('=').unwrap_or_default();
        write!(out, "    constant {ty} {prefix}{name} = ")?;
        match converter {
            "" => writeln!(out, "{value}")?,
            _ => writeln!(out, "{converter}({value})")?,
        }
    }
    writeln!(out, "endglobals")
}

fn write_natives(out: &mut String, table: &str) -> fmt::Result {
    for (heading, native) in entries(table) {
        let returns = heading.trim_end_matches(" constant");
        let constant = if returns == heading { "" } else { "constant " };
        let (name, parameters) = name_and_parameters(native);
        write!(out, "{constant}native {name} takes ")?;
        write_parameters(out, parameters)?;
        writeln!(out, " returns {returns}")?;
    }
    Ok(())
}

/// A parameter without a name is called by its type's initial, and its position if that is taken.
fn write_parameters(out: &mut String, parameters: &str) -> fmt::Result {
    if parameters.is_empty() {
        return out.write_str("nothing");
    }
    let named =
        |name| parameters.split(',').any(|p| p.split_once(':').is_some_and(|p| p.1 == name));
    let mut initials = Vec::new();
    for (at, parameter) in parameters.split(',').enumerate() {
        if at > 0 {
            out.write_str(", ")?;
        }
        match parameter.split_once(':') {
            Some(("i", name)) => write!(out, "integer {name}")?,
            Some(("r", name)) => write!(out, "real {name}")?,
            Some(("b", name)) => write!(out, "boolean {name}")?,
            Some(("s", name)) => write!(out, "string {name}")?,
            Some((ty, name)) => write!(out, "{ty} {name}")?,
            None => {
                let initial = &parameter[..1];
                write!(out, "{parameter} {initial}")?;
                if named(initial) || initials.contains(&initial) {
                    write!(out, "{}", at + 1)?;
                }
                initials.push(initial);
            }
        }
    }
    Ok(())
}

fn name_and_parameters(native: &str) -> (&str, &str) {
    native.trim_end_matches(')').split_once('(').unwrap_or((native, ""))
}

/// The words of a table, each with the heading above it.
fn entries(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.split("\n[").skip(1).flat_map(|group| {
        let (heading, words) = group.split_once(']').unwrap_or_default();
        words.split_ascii_whitespace().map(move |word| (heading, word))
    })
}

#[cfg(test)]
mod tests {
    use jass_parser::{Mode, Source};

    use super::*;

    #[test]
    fn the_built_in_scripts_pass_a_strict_check() {
        let mut scope = Scope::default();
        for text in [common_j(), common_ai(), fallback_library()] {
            let checked = scope.add(Source::new("built-in", text.as_bytes()), Mode::Strict);
            let shown: Vec<_> =
                checked.diagnostics.iter().map(|d| d.render(&scope, false)).collect();
            assert_eq!(shown.join("\n"), "");
        }
        assert!(native_names().eq(scope.natives().iter().map(|native| scope.name(native.name))));
        assert_eq!(scope.natives().len(), 1712 + 123);
        assert!(scope.find_callee("BJDebugMsg").is_some());
    }
}

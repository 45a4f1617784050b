//! Lua inside a preload file, as the FileIO libraries and w3ts write it.
//!
//! On a Lua map the game turns the file's JASS into Lua, and leaves in place the lines between
//! `//! beginusercode` and `//! endusercode` (jassdoc; WurstScript saw it on patch 3.0.1). Nobody has
//! measured whose globals that Lua has. Here it reads the map's and sets its own, since w3ts's files
//! replace `Preload`, and its maps go on writing files.

use std::sync::Arc;

use jass_parser::{Mode, Source};

use super::{LuaRoutine, library};
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Routine, ScriptError};

const BEGIN: &[u8] = b"beginusercode";
const END: &[u8] = b"endusercode";
const OWN_GLOBALS: &[u8] = b"local _ENV = setmetatable({}, {__index = _ENV}) ";

/// A file's lines by their language. Each list has all of them, with the other's left blank.
pub(in crate::runtime::engine) struct UserCode<'a> {
    name: &'a str,
    jass: Vec<&'a [u8]>,
    lua: Vec<&'a [u8]>,
}

impl<'a> UserCode<'a> {
    /// `None` if the file has no Lua.
    pub(in crate::runtime::engine) fn of(source: &'a Source) -> Option<Self> {
        let mut file = Self { name: source.name(), jass: Vec::new(), lua: Vec::new() };
        let (mut is_lua, mut has_lua) = (false, false);
        for line in source.bytes().split(|&byte| byte == b'\n') {
            let mark = line.trim_ascii().strip_prefix(b"//!").map(<[u8]>::trim_ascii);
            let (jass, lua): (&[u8], &[u8]) = match is_lua {
                true if mark != Some(END) => (b"", line),
                _ => (line, b""),
            };
            is_lua = if is_lua { mark != Some(END) } else { mark == Some(BEGIN) };
            has_lua |= is_lua;
            file.jass.push(jass);
            file.lua.push(lua);
        }
        has_lua.then_some(file)
    }

    /// The whole file as Lua, on the same lines, given its JASS as Lua.
    fn joined(&self, translated: &str, entry: &str) -> Vec<u8> {
        let (mut text, mut translated) = (OWN_GLOBALS.to_vec(), translated.split('\n'));
        for lua in &self.lua {
            text.extend([translated.next().unwrap_or_default().as_bytes(), lua, b"\n"].concat());
        }
        text.extend(format!("if rawget(_ENV, '{entry}') then {entry}() end").bytes());
        text
    }
}

impl Cx<'_> {
    /// Runs the file, and then its function `entry` if it has one.
    pub(in crate::runtime::engine) fn run_user_code(
        &mut self,
        file: &UserCode,
        entry: &str,
    ) -> Result<(), String> {
        let mut script = self.script.common_alone().clone();
        let checked = script.scope.add(Source::new(file.name, file.jass.join(&b'\n')), Mode::Game);
        let Some(unit) = checked.unit else {
            let (script, error) = (Arc::new(script), ScriptError::invalid(checked.diagnostics));
            self.report_broken(&script, &error);
            return Err(error.render(&script, false));
        };
        let text = file.joined(&library::translate(&script.scope, &unit), entry);
        let loaded = self.lua().vm.load_text(file.name, &text);
        let root = loaded.map_err(|it| format!("at its line {}, {}", it.line, it.message))?;
        let ran = self.try_routine(Routine::Lua(LuaRoutine::Function(root)));
        ran.map(drop).map_err(|reason| reason.to_string())
    }
}

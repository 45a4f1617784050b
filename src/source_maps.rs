//! Reads the source maps that TypeScriptToLua leaves: in a last comment of the Lua, or beside it as
//! `NAME.lua.map`. The format is ECMA-426. Only lines are kept.

use std::path::{Component, Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use formats::Map;
use jass_parser::Source;
use memchr::memmem;
use natives::SourceMap;
use serde::Deserialize;

use crate::campaign::MAP_SCRIPTS;
use crate::files::{read_file, with_slashes};
use crate::target::source;

const INLINE: &[u8] = b"--# sourceMappingURL=data:application/json;base64,";
/// The first statement of a bundle. A blank line comes before it, and before that perhaps a comment.
const BUNDLE_START: &[u8] = b"\nlocal ____modules = {}";
const HEADER_END: &[u8] = b"TypeScriptToLua ]]";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    sources: Vec<String>,
    #[serde(default)]
    sources_content: Vec<Option<String>>,
    #[serde(default)]
    source_root: String,
    mappings: String,
}

/// The source map of a file of Lua, which may be the script of `map`.
pub(crate) fn find(lua: &Source, map: Option<&Map>) -> Result<Option<SourceMap>, String> {
    let name = format!("{}.map", lua.name());
    let map = map.filter(|_| MAP_SCRIPTS.contains(&lua.name()));
    let damaged = |cause: String| {
        format!("its source map cannot be read: {cause}; build it again, or leave the map out")
    };
    let json = match (inline(lua.bytes()), map) {
        (Some(text), _) => Some(BASE64_STANDARD.decode(text).map_err(|it| it.to_string())),
        (_, Some(map)) => map.files.read(&name).map_err(|it| it.to_string()).transpose(),
        _ => Some(Path::new(&name))
            .filter(|path| path.is_file())
            .map(|path| read_file(path).map_err(|it| it.to_string())),
    };
    let Some(json) = json.transpose().map_err(damaged)? else { return Ok(None) };
    let stored: Stored = serde_json::from_slice(&json).map_err(|it| damaged(it.to_string()))?;
    let lines = lines(&stored.mappings).ok_or_else(|| damaged("its mappings are wrong".into()))?;
    let folder = Path::new(lua.name()).parent().unwrap_or(Path::new("")).join(&stored.source_root);
    let sources = stored.sources.iter().enumerate().map(|(index, path)| {
        let path = tidy(&folder.join(path));
        let given = stored.sources_content.get(index).cloned().flatten().map(String::into_bytes);
        let is_typescript = path.extension().is_some_and(|end| end == "ts" || end == "tsx");
        let is_readable = map.is_none() && is_typescript && path.is_file();
        let text = given.or_else(|| is_readable.then(|| read_file(&path).ok()).flatten());
        source(&with_slashes(&path), text.unwrap_or_default())
    });
    let before = std::iter::repeat_n(None, lines_before_bundle(lua, lines.len()));
    Ok(Some(SourceMap { sources: sources.collect(), lines: before.chain(lines).collect() }))
}

fn inline(text: &[u8]) -> Option<&[u8]> {
    text.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()?.strip_prefix(INLINE)
}

/// A build puts the editor's script in front of the bundle, whose map knows nothing of that.
fn lines_before_bundle(lua: &Source, mapped: usize) -> usize {
    let Some(at) = memmem::find(lua.bytes(), BUNDLE_START) else { return 0 };
    let before = lua.line_at(at as u32).saturating_sub(1);
    let has_header = lua.line(before).is_some_and(|line| line.ends_with(HEADER_END));
    let before = before - u32::from(has_header);
    // A map that would then pass the end is of the whole file.
    lua.line(before.saturating_add(mapped as u32)).map_or(0, |_| before as usize)
}

/// For each line of Lua, the source and the line of its first mapping.
fn lines(mappings: &str) -> Option<Vec<Option<(usize, u32)>>> {
    let (mut source, mut line) = (0_i32, 0_i32);
    let of_line = |segments: &str| {
        let mut first = None;
        for segment in segments.split(',') {
            if let [_, source_step, line_step, ..] = numbers(segment)?[..] {
                (source, line) = (source.checked_add(source_step)?, line.checked_add(line_step)?);
                first.get_or_insert((source.try_into().ok()?, u32::try_from(line).ok()? + 1));
            }
        }
        Some(first)
    };
    mappings.split(';').map(of_line).collect()
}

/// Each digit has five bits of a number, and a sixth if more follow. The lowest bit is the sign.
fn numbers(segment: &str) -> Option<Vec<i32>> {
    let digits = base64::alphabet::STANDARD;
    let (mut all, mut bits, mut shift) = (Vec::new(), 0_u32, 0);
    for letter in segment.chars() {
        let digit = digits.as_str().find(letter)? as u32;
        bits |= (digit & 31).checked_shl(shift)?;
        shift += 5;
        if digit < 32 {
            all.push((bits >> 1) as i32 * if bits & 1 == 1 { -1 } else { 1 });
            (bits, shift) = (0, 0);
        }
    }
    (shift == 0).then_some(all)
}

/// `dist/../src/main.ts` is `src/main.ts`.
fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components().filter(|&part| part != Component::CurDir) {
        match part {
            Component::ParentDir if tidy.file_name().is_some() => _ = tidy.pop(),
            _ => tidy.push(part),
        }
    }
    tidy
}

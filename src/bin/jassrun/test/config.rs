//! Reads `jassrun.toml`. Its keys are the options' names, and its values go through their parsers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use jassrun::files::{AUTO, is_auto, read_file};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::settings::{Settings, tidy};
use crate::arguments::{chat, difficulty, duration, player, seat, seeds};
use crate::campaign;
use crate::exit::Error;

pub(super) const FILE_NAME: &str = "jassrun.toml";

const KEYS: &str = "map, game, fetch-stock, script, with, for, seed, seeds, player, local, chat, op-limit, \
    data-dir, keep-data, record, difficulty, leaks, follow, maps, on, vjass, debug-mode, import-dir, \
    proportional-income, no-entangle-fallback, strict, check-saves, check-desyncs, allow-abort and \
    allow-unimplemented";

/// For a path that was pasted from Windows.
const BACKSLASH: &str =
    r"a backslash in double quotes starts an escape, so write a path as 'Maps\MyMap.w3x'";

/// Every place where a `jassrun.toml` would apply to the tests in `folder`, the farthest first.
pub(super) fn places(folder: &Path) -> Vec<PathBuf> {
    let folder = dunce::canonicalize(Path::new(".").join(folder)).unwrap_or_default();
    let mut places = Vec::from_iter(folder.ancestors().map(|above| above.join(FILE_NAME)));
    places.reverse();
    places
}

/// What the files in and above `folder` say together.
pub(super) fn for_folder(folder: &Path) -> Result<Settings, Error> {
    let mut files = places(folder).into_iter().filter(|path| path.exists());
    files.try_fold(Settings::default(), |farther, path| Ok(farther.under(&read(&path)?)))
}

/// What a file with this text would say in the working folder.
pub(super) fn of_text(text: &str) -> Result<Settings, Error> {
    parse(text, "".as_ref()).map_err(|(_, message)| Error::Usage(format!("{FILE_NAME}: {message}")))
}

fn read(path: &Path) -> Result<Settings, Error> {
    let bytes = formats::decode_text(read_file(path)?);
    let located = |(offset, message): Mistake| {
        let line = 1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count();
        Error::Usage(format!("{}:{line}: {message}", tidy(path).display()))
    };
    let text = str::from_utf8(&bytes)
        .map_err(|e| (e.valid_up_to(), "this is not UTF-8; save the file as UTF-8".into()));
    text.and_then(|text| parse(text, path.parent().unwrap_or(path))).map_err(located)
}

/// An offset in the file, and what is wrong there.
type Mistake = (usize, String);

fn parse(text: &str, folder: &Path) -> Result<Settings, Mistake> {
    let table = DeTable::parse(text).map_err(|error| {
        let (at, message) = (error.span().unwrap_or_default().start, error.message());
        let before = &text.as_bytes()[at.saturating_sub(2)..at.min(text.len())];
        let is_escape = before.contains(&b'\\');
        (at, if is_escape { format!("{message}; {BACKSLASH}") } else { message.to_owned() })
    })?;
    let path = |text: &str| resolve(text, folder, &|name| std::env::var_os(name));
    let number = |text: &str| text.parse().map_err(|_| "expected a whole number from 0".to_owned());
    let mut all = Settings::default();
    for (key, value) in table.get_ref() {
        match &**key.get_ref() {
            "map" => all.map = Some(one(value, path)?),
            "game" => {
                let unless_auto = |it: PathBuf| if is_auto(&it, folder) { AUTO.into() } else { it };
                all.data.game = list(value, |text| path(text).map(unless_auto))?;
                all.drops_game = all.data.game.is_empty();
            }
            "fetch-stock" => all.data.fetch_stock = flag(value)?,
            "script" => all.setup.script = list(value, path)?,
            "with" => all.setup.with = list(value, path)?,
            "vjass" => all.setup.vjass.translates_jass = Some(flag(value)?),
            "debug-mode" => all.setup.vjass.debug_mode = Some(flag(value)?),
            "import-dir" => all.setup.vjass.import_dir = list(value, path)?,
            "follow" => all.campaign.follow = Some(flag(value)?),
            "maps" => all.campaign.maps = Some(one(value, path)?),
            "on" => all.campaign.on = list(value, |text| campaign::on(text, path))?,
            "for" => all.limit = Some(one(value, duration)?),
            "seed" => all.setup.seed = Some(one(value, number)?),
            "seeds" if table.get_ref().contains_key("seed") => {
                return Err((key.span().start, "give either `seed` or `seeds`".into()));
            }
            "seeds" => all.seeds = Some(one(value, seeds)?),
            "player" => all.setup.player = list(value, seat)?,
            "local" => all.setup.local = Some(one(value, player)?),
            "chat" => all.setup.chat = list(value, chat)?,
            "op-limit" => all.setup.op_limit = Some(one(value, number)?),
            "difficulty" => all.setup.difficulty = Some(one(value, difficulty)?),
            "proportional-income" => all.setup.proportional_income = Some(flag(value)?),
            "no-entangle-fallback" => all.setup.no_entangle_fallback = Some(flag(value)?),
            "data-dir" => all.setup.data_dir = Some(one(value, path)?),
            "keep-data" => all.keep_data = Some(flag(value)?),
            "leaks" => all.setup.leaks = Some(flag(value)?),
            "strict" => all.strict = Some(flag(value)?),
            "check-saves" => all.check_saves = Some(flag(value)?),
            "check-desyncs" => all.check_desyncs = Some(flag(value)?),
            "record" => all.record = Some(one(value, path)?),
            "allow-abort" => all.allow_abort = list(value, |name| Ok(name.to_owned()))?,
            "allow-unimplemented" => all.allow_unimplemented = list(value, |n| Ok(n.to_owned()))?,
            other => {
                return Err((key.span().start, format!("unknown key `{other}`; there are {KEYS}")));
            }
        }
    }
    Ok(all)
}

/// A key with an array, or nothing for no values.
pub(super) fn array(key: &str, values: impl Iterator<Item = String>) -> String {
    match Vec::from_iter(values.map(|value| quoted(&value))).join(", ") {
        values if values.is_empty() => values,
        values => format!("{key} = [{values}]\n"),
    }
}

/// A string of JSON is one of TOML too.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

type Value<'a> = Spanned<DeValue<'a>>;

fn flag(value: &Value<'_>) -> Result<bool, Mistake> {
    value.get_ref().as_bool().ok_or_else(|| (value.span().start, "expected true or false".into()))
}

fn one<T>(value: &Value<'_>, parse: impl Fn(&str) -> Result<T, String>) -> Result<T, Mistake> {
    let parsed = match value.get_ref() {
        DeValue::String(text) => parse(text),
        DeValue::Float(number) => parse(number.as_str()),
        DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => parse(&number.to_string()),
            Err(error) => Err(error.to_string()),
        },
        other => Err(format!("expected a string or a number, found {}", other.type_str())),
    };
    parsed.map_err(|message| (value.span().start, message))
}

/// An array, or one value alone.
fn list<T>(
    value: &Value<'_>,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, Mistake> {
    match value.get_ref() {
        DeValue::Array(values) => values.iter().map(|value| one(value, &parse)).collect(),
        _ => Ok(vec![one(value, parse)?]),
    }
}

/// Expands `${NAME}` and `${NAME:-default}`. The path starts from `folder`, unless it starts with a
/// variable that is set: whoever set that meant it from where they stand. Either slash
/// parts folders, since the file is shared between systems.
fn resolve(
    text: &str,
    folder: &Path,
    variable: &dyn Fn(&str) -> Option<OsString>,
) -> Result<PathBuf, String> {
    if text.contains(char::is_control) {
        return Err(BACKSLASH.into());
    }
    let text = if cfg!(windows) { text.to_owned() } else { text.replace('\\', "/") };
    let (mut path, mut base, mut rest) = (OsString::new(), folder, &*text);
    while let Some((before, tail)) = rest.split_once("${") {
        let (inside, after) = tail.split_once('}').ok_or("`${` is not closed")?;
        let (name, default) = inside.split_once(":-").map_or((inside, None), |(n, d)| (n, Some(d)));
        path.push(before);
        match variable(name).filter(|value| !value.is_empty()) {
            Some(value) if path.is_empty() => (path, base) = (value, Path::new("")),
            Some(value) => path.push(value),
            None => path.push(default.ok_or_else(|| format!("the variable {name} is not set"))?),
        }
        rest = after;
    }
    path.push(rest);
    Ok(base.join(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_take_variables() {
        let path =
            |text| resolve(text, "top".as_ref(), &|name| (name == "SET").then(|| "v".into()));
        assert_eq!(path("a/${SET}/${UNSET:-d}.j"), Ok("top/a/v/d.j".into()));
        assert_eq!(path(r"maps\a.w3x"), Ok("top/maps/a.w3x".into()));
        assert_eq!(path("${SET:-d}/a"), Ok("v/a".into()));
        assert_eq!(path("${UNSET:-../d}/a"), Ok("top/../d/a".into()));
        assert_eq!(path("${UNSET}"), Err("the variable UNSET is not set".into()));
        assert!(path("${SET").is_err());
    }
}

//! `os`, which in the game has only times. They come from the host, and local time is UTC.

use super::{Arguments, Library};
use crate::run::{Machine, Ran};
use crate::{Real, Value};

const DAY: i64 = 86_400;
const WEEKDAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub(super) const FUNCTIONS: Library = &[
    ("clock", |lua, _| {
        let seconds = lua.with_host(|host| host.clock());
        lua.give(Value::real(seconds))
    }),
    ("date", date),
    ("difftime", |lua, it| {
        let seconds = i64::from(it.integer(lua, 0)?) - i64::from(it.integer(lua, 1)?);
        lua.give(Value::real(Real::new(seconds as f32)))
    }),
    ("time", time),
];

/// The days from 1970 to the start of a month, which counts from 0 and may be outside its year.
fn days_before(year: i64, month: i64) -> i64 {
    // A year that begins in March has its leap day last.
    let (year, month) = (year + (month - 2).div_euclid(12), (month - 2).rem_euclid(12));
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    365 * year + leap_days + (153 * month + 2) / 5 - 719_468
}

/// The month and the days count from 0, and the week from Sunday.
struct Date {
    year: i64,
    month: i64,
    day: i64,
    day_of_year: i64,
    weekday: i64,
    seconds: i64,
}

impl Date {
    fn of(time: i32) -> Self {
        let (days, seconds) = (i64::from(time).div_euclid(DAY), i64::from(time).rem_euclid(DAY));
        let year = (1901..=2038).rfind(|&it| days_before(it, 0) <= days).unwrap_or_default();
        let month = (0..12).rfind(|&it| days_before(year, it) <= days).unwrap_or_default();
        let (day, day_of_year) = (days - days_before(year, month), days - days_before(year, 0));
        Self { year, month, day, day_of_year, weekday: (days + 4).rem_euclid(7), seconds }
    }

    fn store(&self, lua: &mut Machine, table: Value) -> Ran {
        let fields = [
            ("sec", self.seconds % 60),
            ("min", self.seconds / 60 % 60),
            ("hour", self.seconds / 3600),
            ("day", self.day + 1),
            ("month", self.month + 1),
            ("year", self.year),
            ("wday", self.weekday + 1),
            ("yday", self.day_of_year + 1),
        ];
        let fields = fields.into_iter().map(|(name, value)| (name, Value::integer(value as i32)));
        fields.chain([("isdst", Value::FALSE)]).try_for_each(|(name, value)| {
            lua.string(name.as_bytes()).and_then(|key| lua.set(table, key, value))
        })
    }

    /// Appends a format as Windows does, where `#` asks for no zeros or for the long form.
    /// An error has the rest of the format, after the `%` that is wrong.
    fn write<'a>(&self, out: &mut Vec<u8>, mut format: &'a [u8]) -> Result<(), &'a [u8]> {
        while let Some(&byte) = format.split_off_first() {
            if byte != b'%' {
                out.push(byte);
                continue;
            }
            let (letter, is_marked, rest) = match format {
                [b'#', letter, rest @ ..] if b"cxdHIjmMSUwWyY".contains(letter) => {
                    (letter, true, rest)
                }
                [letter, rest @ ..] => (letter, false, rest),
                [] => return Err(format),
            };
            match (letter, is_marked) {
                (b'c', false) => self.write(out, b"%x %X")?,
                (b'c', true) => self.write(out, b"%#x %X")?,
                (b'x', false) => self.write(out, b"%m/%d/%y")?,
                (b'x', true) => self.write(out, b"%A, %B %d, %Y")?,
                (b'X', _) => self.write(out, b"%H:%M:%S")?,
                _ => out.extend(self.part(*letter, is_marked).ok_or(format)?.bytes()),
            }
            format = rest;
        }
        Ok(())
    }

    fn part(&self, letter: u8, is_bare: bool) -> Option<String> {
        let (weekday, month) = (WEEKDAYS[self.weekday as usize], MONTHS[self.month as usize]);
        let number =
            |value: i64, width| format!("{value:0width$}", width = if is_bare { 1 } else { width });
        let hour = self.seconds / 3600;
        Some(match letter {
            b'a' => weekday[..3].into(),
            b'A' => weekday.into(),
            b'b' => month[..3].into(),
            b'B' => month.into(),
            b'd' => number(self.day + 1, 2),
            b'H' => number(hour, 2),
            b'I' => number((hour + 11) % 12 + 1, 2),
            b'j' => number(self.day_of_year + 1, 3),
            b'm' => number(self.month + 1, 2),
            b'M' => number(self.seconds / 60 % 60, 2),
            b'p' => if hour < 12 { "AM" } else { "PM" }.into(),
            b'S' => number(self.seconds % 60, 2),
            b'U' => number((self.day_of_year + 7 - self.weekday) / 7, 2),
            b'w' => number(self.weekday, 1),
            b'W' => number((self.day_of_year + 7 - (self.weekday + 6) % 7) / 7, 2),
            b'y' => number(self.year % 100, 2),
            b'Y' => number(self.year, 4),
            b'z' => "+0000".into(),
            b'Z' => "UTC".into(),
            b'%' => "%".into(),
            _ => return None,
        })
    }
}

fn date(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let format = it.text_or(lua, 0, b"%c")?;
    let is_now = it.get(lua, 1).is_nil();
    let date =
        Date::of(if is_now { lua.with_host(|host| host.time()) } else { it.integer(lua, 1)? });
    let format = format.strip_prefix(b"!").unwrap_or(&format);
    if format == b"*t" {
        let table = Value::table(lua.heap.new_table(0, 16));
        return date.store(lua, table).and_then(|()| lua.give(table));
    }
    // No conversion makes its text more than 32 times as long.
    lua.check_length(32 * format.len())?;
    lua.charge(32 + 8 * format.len())?;
    let mut text = Vec::new();
    date.write(&mut text, format).map_err(|rest| {
        lua.bad_argument(
            0,
            &format!("invalid conversion specifier '%{}'", String::from_utf8_lossy(rest)),
        )
    })?;
    lua.give_string(&text)
}

fn field(lua: &mut Machine, table: Value, name: &str, default: Option<i64>) -> Ran<i64> {
    let value = lua.string(name.as_bytes()).and_then(|key| lua.get(table, key))?;
    let (integer, problem) = match value.is_nil() {
        true => (default, "missing in date table"),
        false => (lua.heap.integer(value).map(i64::from), "is not an integer"),
    };
    integer.ok_or_else(|| lua.error(&format!("field '{name}' {problem}")))
}

fn time(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    if it.get(lua, 0).is_nil() {
        let now = lua.with_host(|host| host.time());
        return lua.give(Value::integer(now));
    }
    let table = Value::table(it.table(lua, 0)?);
    let mut field = |name, default| field(lua, table, name, default);
    let seconds =
        field("sec", Some(0))? + 60 * field("min", Some(0))? + 3600 * field("hour", Some(12))?;
    let (day, month, year) = (field("day", None)?, field("month", None)?, field("year", None)?);
    let time = i32::try_from((days_before(year, month - 1) + day - 1) * DAY + seconds);
    let time =
        time.map_err(|_| lua.error("time result cannot be represented in this installation"))?;
    Date::of(time).store(lua, table)?;
    lua.give(Value::integer(time))
}

//! The tables of `--leaks` and `--profile`, for standard error.

use jassrun::profile::{Profile, Row};
use jassrun::report::{Frame, Leak};

use super::summary;
use super::terminal::{self, BOLD, counted, harmless};

const MAX_LEAKS: usize = 20;
const MAX_PROFILED: usize = 8;

pub(super) fn print_leaks(leaks: &[Leak]) {
    if leaks.is_empty() {
        return terminal::rendered("no leaks");
    }
    let count = counted(leaks.iter().map(|leak| leak.count as usize).sum(), "leak");
    let rate: f64 = leaks.iter().map(|leak| leak.per_minute).sum();
    terminal::rendered(&format!("\n{count}, {rate:.0} more each minute"));
    let row = |leak: &Leak| {
        let rate =
            if leak.per_minute > 0.0 { format!("{:.1}", leak.per_minute) } else { "-".into() };
        [
            grouped(leak.count),
            rate,
            leak.ty.into(),
            leak.place.to_string(),
            leak.cause.clone() + &quote(&leak.place),
        ]
    };
    table(["count", "a minute", "type", "where", "how"], 2, leaks.iter().take(MAX_LEAKS).map(row));
    if let Some(rest @ [_, ..]) = leaks.get(MAX_LEAKS..) {
        let (count, rows) = (rest.iter().map(|leak| leak.count).sum::<u64>(), rest.len());
        let rows = counted(rows, "smaller row");
        terminal::rendered(&format!("  and {count} in {rows}; --report FILE has them all"));
    }
}

pub(super) fn print_profile(profile: &Profile<'_>) {
    let share =
        |part: u64| format!("{:.1}%", 100.0 * part as f64 / profile.operations.max(1) as f64);
    let named = |row: &Row| match &row.place {
        Some(Frame { file, line, trigger: Some(trigger), .. }) if *trigger != row.name => {
            format!("{} ({file}:{line}), in trigger \"{trigger}\"", row.name)
        }
        Some(Frame { file, line, .. }) => format!("{} ({file}:{line})", row.name),
        None => row.name.clone(),
    };
    let row = |row: &Row| {
        [grouped(row.own), share(row.own), grouped(row.total), grouped(row.calls), named(row)]
    };
    terminal::rendered(&format!("\n{} operations", grouped(profile.operations)));
    let [functions, triggers, natives] = [&profile.functions, &profile.triggers, &profile.natives]
        .map(|it| it.iter().take(MAX_PROFILED));
    table(["own", "share", "total", "threads", "trigger"], 4, triggers.map(row));
    table(["own", "share", "total", "calls", "function"], 4, functions.map(row));
    let lines = profile.lines.iter().take(MAX_PROFILED);
    table(
        ["ops", "share", "line"],
        2,
        lines.map(|(at, own)| [grouped(*own), share(*own), at.to_string() + &quote(at)]),
    );
    table(["calls", "native"], 1, natives.map(|it| [grouped(it.calls), it.name.clone()]));
    for near in &profile.near_limit {
        terminal::warning(format!(
            "a thread of {} ran {} operations without a wait, {:.0}% of the op limit of {}\n    \
            started by {}",
            named(&near.function),
            grouped(near.operations),
            100.0 * near.operations as f64 / near.limit as f64,
            grouped(near.limit),
            near.trigger,
        ));
    }
}

fn quote(at: &Frame) -> String {
    summary::quote(std::slice::from_ref(at))
}

/// Prints aligned columns, of which the first `numbers` are set to the right. The last may go on
/// in a further line.
fn table<const N: usize>(head: [&str; N], numbers: usize, rows: impl Iterator<Item = [String; N]>) {
    let rows = Vec::from_iter(std::iter::once(head.map(str::to_owned)).chain(rows));
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0));
    for (index, row) in rows.iter().enumerate().filter(|_| rows.len() > 1) {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            if column < numbers { format!("  {cell:>width$}") } else { format!("  {cell:width$}") }
        });
        let line = String::from_iter(cells);
        let line = harmless(line.trim_end());
        terminal::rendered(&if index == 0 {
            format!("\n{BOLD}{line}{BOLD:#}")
        } else {
            line.into()
        });
    }
}

/// A number with commas between its thousands.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

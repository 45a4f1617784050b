//! `--trace` and `--trace-only`, and how a trace is printed.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jassrun::trace::{self, Kind, Line, Trace};

use super::summary::clock;
use super::terminal;

#[derive(Args, Clone, Default)]
pub(super) struct TraceArguments {
    /// Print these as they happen, each with its time and line, to standard error
    #[arg(long, value_name = "KIND,…", value_delimiter = ',', value_parser = kinds())]
    pub(super) trace: Vec<Kind>,
    /// Print only the lines of the trace that have TEXT; with several, those with any
    #[arg(long, value_name = "TEXT", requires = "trace", allow_hyphen_values = true)]
    pub(super) trace_only: Vec<String>,
}

fn kinds() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::name)).try_map(|name| kind(&name))
}

pub(super) fn kind(name: &str) -> Result<Kind, String> {
    let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name);
    kind.ok_or_else(|| format!("`{name}` is not one of {}", Kind::ALL.map(Kind::name).join(", ")))
}

impl TraceArguments {
    pub(super) fn is_on(&self) -> bool {
        !self.trace.is_empty()
    }

    pub(super) fn trace(&self) -> Option<Trace> {
        let only = Vec::from_iter(self.trace_only.iter().map(|text| text.to_lowercase()));
        let print = move |line| {
            let text = text_of(line);
            let lower = text.to_lowercase();
            if only.is_empty() || only.iter().any(|wanted| lower.contains(wanted)) {
                terminal::rendered(&terminal::harmless(&text));
            }
        };
        self.is_on().then(|| trace::to(&self.trace, print))
    }
}

fn text_of(Line { time, kind, text, place, .. }: Line) -> String {
    let (time, kind) = (clock(time.as_secs_f64()), kind.name().trim_end_matches('s'));
    // A trigger's line starts with its name, and so says its kind and its trigger already.
    let is_trigger = text.starts_with(kind);
    let place = place.map(|at| match at.trigger.filter(|_| !is_trigger) {
        Some(trigger) => format!(" ({}:{}, in trigger \"{trigger}\")", at.file, at.line),
        None => format!(" ({}:{})", at.file, at.line),
    });
    let label = if is_trigger { String::new() } else { format!("{kind}: ") };
    format!("[{time}] {label}{text}{}", place.unwrap_or_default())
}

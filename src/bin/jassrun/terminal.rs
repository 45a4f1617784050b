//! Standard output and standard error.
//!
//! Colour is dropped unless the stream is a terminal that wants it. Text from a script or a map
//! never reaches a terminal with its control characters.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

use super::progress::suspend;

pub(super) const RED: Style = AnsiColor::Red.on_default().bold();
pub(super) const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const GREEN: Style = AnsiColor::Green.on_default().bold();
pub(super) const BOLD: Style = Style::new().bold();

/// Where what is written would go.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Output,
    Error,
}

static DIVERSION: OnceLock<fn(Stream, &str)> = OnceLock::new();

/// From here on, each line goes to `take` instead, without its colours.
pub(super) fn divert(take: fn(Stream, &str)) {
    DIVERSION.get_or_init(|| take);
}

fn is_diverted(stream: Stream, text: &str) -> bool {
    let plain = || anstream::adapter::strip_str(&only_colours(text)).to_string();
    DIVERSION.get().map(|take| take(stream, &plain())).is_some()
}

pub(super) fn error<M: Display>(message: M) {
    labelled(RED, "error", message);
}

pub(super) fn warning<M: Display>(message: M) {
    labelled(YELLOW, "warning", message);
}

pub(super) fn note(message: impl Display) {
    labelled(BOLD, "note", message);
}

fn labelled(style: Style, label: &str, message: impl Display) {
    rendered(&format!("{style}{label}{style:#}: {}", harmless(&message.to_string())));
}

/// Writes a line of our own, which may be coloured, to standard error.
pub(super) fn rendered(text: &str) {
    if is_diverted(Stream::Error, text) {
        return;
    }
    // With standard error gone there is nobody to tell.
    let _ = suspend(|| writeln!(anstream::stderr(), "{}", only_colours(text)));
}

/// Writes a result of our own, which may be coloured, to standard output.
pub(super) fn result(text: &str) -> io::Result<()> {
    if is_diverted(Stream::Output, text) {
        return Ok(());
    }
    unless_closed(suspend(|| writeln!(anstream::stdout(), "{}", only_colours(text))))
}

/// Writes a result as JSON. That format lets the controls from DEL up through, unless told not to.
pub(super) fn json(value: &impl Serialize) -> io::Result<()> {
    let text = serde_json::to_string_pretty(value).expect("a result is plain data");
    let spelled = |c: char| if acts(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    result(&if text.contains(acts) { text.chars().map(spelled).collect() } else { text })
}

/// The last guard, for a script's text that has come this far: no sequence passes but a colour.
fn only_colours(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let mut shown = harmless(parts.next().unwrap_or_default()).into_owned();
    for part in parts {
        let is_number = |c: char| c.is_ascii_digit() || c == ';';
        let end = part.strip_prefix('[').map(|rest| rest.trim_start_matches(is_number));
        shown += if end.is_some_and(|end| end.starts_with('m')) { "\x1b" } else { "\\u{1b}" };
        shown += &harmless(part);
    }
    shown
}

fn acts(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t'
}

/// Writes a script's texts to standard output, one a line, as its bytes.
pub(super) fn texts(texts: impl IntoIterator<Item = Vec<u8>>) -> io::Result<()> {
    if DIVERSION.get().is_some() {
        return texts
            .into_iter()
            .try_for_each(|text| result(&harmless(&String::from_utf8_lossy(&text))));
    }
    let mut out = io::stdout().lock();
    let on_terminal = out.is_terminal();
    let mut all = Vec::new();
    for text in texts {
        if on_terminal {
            all.extend(harmless(&String::from_utf8_lossy(&text)).bytes());
        } else {
            all.extend(text);
        }
        all.push(b'\n');
    }
    if all.is_empty() {
        return Ok(());
    }
    unless_closed(suspend(|| out.write_all(&all).and_then(|()| out.flush())))
}

/// Text with its control characters spelled out, apart from line breaks and tabs.
pub(super) fn harmless(text: &str) -> Cow<'_, str> {
    if !text.contains(acts) {
        return text.into();
    }
    let spelled = |c: char| if acts(c) { c.escape_default().to_string() } else { c.to_string() };
    text.replace("\r\n", "\n").chars().map(spelled).collect::<String>().into()
}

/// "1 map", "2 maps".
pub(super) fn counted(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// A reader that has seen enough, such as `head`, is no error, and the exit code stays meaningful.
fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

//! Gathers lines into requests.
//!
//! A request is a command, one line of JASS, or a whole block. Text that is pasted or recalled is
//! split up in the same way, so it means what it would mean if it were typed.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use jass_parser::limits::MAX_SOURCE_BYTES;
use jass_parser::{Source, Token, tokens};
use jassrun::Game;

use super::editor::{Editor, Typed};
use super::session::clock;
use crate::exit::{Error, NO_BLIZZARD_J};
use crate::terminal::{self, BOLD};

/// Any line may end an entry of Lua. Past this many bytes, an indented one is taken not to.
const SHORT_ENTRY: usize = 16 << 10;

pub(super) enum Request {
    /// It is named after the number of its first line in all the input.
    Entry(Source),
    /// Without its colon.
    Command(String),
}

pub(super) struct Input {
    /// `None` for a pipe.
    editor: Option<Editor>,
    /// The rest of what came from the editor in one piece.
    queued: VecDeque<String>,
    lines_read: usize,
}

enum Line {
    Text(Vec<u8>),
    Cancelled,
    End,
}

impl Input {
    pub(super) fn open() -> Result<Self, Error> {
        let editor =
            io::stdin().is_terminal().then(Editor::open).transpose().map_err(unreadable)?;
        Ok(Self { editor, queued: VecDeque::new(), lines_read: 0 })
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    pub(super) fn greet(&self, game: &Game) {
        if !self.is_terminal() {
            return;
        }
        let version = env!("CARGO_PKG_VERSION");
        let language = language(game);
        terminal::rendered(&format!("{BOLD}jassrun {version}{BOLD:#}. Type {language}, or :help."));
        if game.raw.script().scope().find_callee("InitBlizzard").is_none() {
            terminal::note(NO_BLIZZARD_J);
        }
    }

    /// The next request. A block that the end of a pipe cuts short is one too, and will not compile.
    pub(super) fn read(&mut self, game: &Game) -> Result<Option<Request>, Error> {
        let (mut text, mut first_line) = (Vec::new(), 0);
        loop {
            let line = match self.next_line(game, !text.is_empty())? {
                Line::Text(line) => line,
                Line::End if text.is_empty() => return Ok(None),
                Line::End => break,
                Line::Cancelled => {
                    self.remember(&std::mem::take(&mut text));
                    continue;
                }
            };
            self.lines_read += 1;
            if text.is_empty() {
                if let Some(command) = line.trim_ascii().strip_prefix(b":") {
                    self.remember(&line);
                    return Ok(Some(Request::Command(String::from_utf8_lossy(command).into())));
                } else if is_blank(&line) {
                    continue;
                }
                first_line = self.lines_read;
            }
            // Asking after every line would take quadratic time over a long block.
            let may_be_whole = text.is_empty()
                || game.raw.script().is_lua() && !line.first().is_some_and(u8::is_ascii_whitespace)
                || game.raw.script().is_lua() && text.len() < SHORT_ENTRY
                || line.contains(&b'"')
                || line.windows(3).any(|it| it == b"end")
                || line.windows(2).any(|it| it == b"*/");
            text.extend(line);
            if text.len() > MAX_SOURCE_BYTES {
                return Err(unreadable(format!("an entry is over {} MiB", MAX_SOURCE_BYTES >> 20)));
            } else if may_be_whole && !is_incomplete(&text, game) {
                break;
            }
        }
        self.remember(&text);
        Ok(Some(Request::Entry(Source::new(
            format!("<input {first_line}>"),
            text.trim_ascii_end(),
        ))))
    }

    fn next_line(&mut self, game: &Game, in_block: bool) -> Result<Line, Error> {
        let Some(editor) = &mut self.editor else {
            let (mut line, mut pipe) =
                (Vec::new(), io::stdin().lock().take(MAX_SOURCE_BYTES as u64));
            let length = pipe.read_until(b'\n', &mut line).map_err(unreadable)?;
            return Ok(if length == 0 { Line::End } else { Line::Text(line) });
        };
        if self.queued.is_empty() {
            let prompt = format!("{} {}> ", language(game).to_lowercase(), clock(game));
            let prompt = if in_block { format!("{:>1$}", "... ", prompt.len()) } else { prompt };
            match editor.read(&prompt, game.raw.script()).map_err(unreadable)? {
                Typed::Text(text) => self.queued.extend(text.lines().map(String::from)),
                Typed::Interrupt => return Ok(Line::Cancelled),
                Typed::End => return Ok(Line::End),
            }
        }
        Ok(Line::Text((self.queued.pop_front().unwrap_or_default() + "\n").into()))
    }

    fn remember(&mut self, text: &[u8]) {
        if let Some(editor) = &mut self.editor {
            editor.remember(String::from_utf8_lossy(text).trim_end());
        }
    }
}

/// A directive of vJASS is a comment to JASS.
fn is_blank(line: &[u8]) -> bool {
    tokens(line).all(|(token, _)| matches!(token, Token::Newline | Token::Comment))
        && !vjass::has_own_syntax(line)
}

fn language(game: &Game) -> &'static str {
    if game.raw.script().is_lua() { "Lua" } else { "JASS" }
}

fn is_incomplete(text: &[u8], game: &Game) -> bool {
    if game.raw.script().is_lua() {
        return natives::is_incomplete_lua(text);
    }
    match game.raw.script().has_vjass() || vjass::has_own_syntax(text) {
        true => vjass::is_incomplete(text),
        false => jass_parser::is_incomplete(text),
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::Usage(format!("cannot read the input: {cause}"))
}

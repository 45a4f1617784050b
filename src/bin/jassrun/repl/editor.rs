//! The line editor: its history and colours, and the glue to `completion` and `hints`.

use std::borrow::Cow;
use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use jass_parser::{Scope, Token, tokens};
use jassrun::stock::StockPack;
use natives::Script;
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, CompletionType, Config, Context};

use super::{completion, hints};
use crate::terminal::{BOLD, GREEN};

const HISTORY_LENGTH: usize = 2000;

pub(super) struct Editor {
    inner: rustyline::Editor<Helper, FileHistory>,
    history: Option<PathBuf>,
}

pub(super) enum Typed {
    Text(String),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    End,
}

impl Editor {
    pub(super) fn open() -> rustyline::Result<Self> {
        // With the output sent to a file, the prompt still belongs on the screen.
        let behaviour =
            if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
        let config = Config::builder()
            .behavior(behaviour)
            .completion_type(CompletionType::List)
            .max_history_size(HISTORY_LENGTH)?;
        let mut inner = rustyline::Editor::with_config(config.build())?;
        // The prompt works without a history, so no fault of its file is worth a word.
        let history = StockPack::cache().ok().map(|cache| cache.join("history"));
        if let Some(path) = &history {
            path.parent().map(std::fs::create_dir_all);
            inner.load_history(path).ok();
        }
        Ok(Self { inner, history })
    }

    pub(super) fn read(&mut self, prompt: &str, script: &Arc<Script>) -> rustyline::Result<Typed> {
        let columns = self.inner.dimensions().map_or(80, |(columns, _)| usize::from(columns));
        self.inner.set_helper(Some(Helper {
            script: Arc::clone(script),
            width: columns.saturating_sub(prompt.len() + 1),
            indent: prompt.len(),
            colour: AutoStream::choice(&io::stderr()) != ColorChoice::Never,
        }));
        match self.inner.readline(prompt) {
            Ok(text) => Ok(Typed::Text(text)),
            Err(ReadlineError::Interrupted) => Ok(Typed::Interrupt),
            Err(ReadlineError::Eof) => Ok(Typed::End),
            // A key that is not UTF-8 costs the line, and not the session.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Typed::Interrupt)
            }
            Err(error) => Err(error),
        }
    }

    /// Adds to the history, and to its file at once, since a session may end in any way.
    pub(super) fn remember(&mut self, text: &str) {
        if let (Ok(true), Some(path)) = (self.inner.add_history_entry(text), &self.history) {
            self.inner.append_history(path).ok();
        }
    }
}

struct Helper {
    script: Arc<Script>,
    /// The columns to the right of the prompt.
    width: usize,
    /// The columns of the prompt.
    indent: usize,
    colour: bool,
}

/// A hint that is only read. The right arrow would type a plain string in.
struct Remark(String);

impl Helper {
    fn paint<'a>(&self, style: Style, text: &'a str) -> Cow<'a, str> {
        if self.colour { format!("{style}{text}{style:#}").into() } else { text.into() }
    }
}

impl rustyline::Helper for Helper {}
impl Validator for Helper {}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        Ok(completion::complete(&self.script, &line[..at]))
    }
}

impl Hinter for Helper {
    type Hint = Remark;

    fn hint(&self, line: &str, at: usize, _: &Context<'_>) -> Option<Remark> {
        let typed = &line[..at];
        if let Some(operand) = hints::operand(line) {
            return Some(Remark(operand.into()));
        }
        let signature = hints::signature(self.script.scope(), typed, self.width)?;
        Some(Remark(format!("\n{:1$}{signature}", "", self.indent)))
    }
}

impl Hint for Remark {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if !self.colour {
            return line.into();
        }
        let (mut painted, mut done) = (String::new(), 0);
        if line.starts_with(':') {
            done = line.find(' ').unwrap_or(line.len());
            painted += &self.paint(BOLD, &line[..done]);
            if !completion::takes_jass(line) {
                return (painted + &line[done..]).into();
            }
        }
        let start = done;
        for (token, span) in tokens(&line.as_bytes()[start..]) {
            let range = span.start as usize + start..span.end as usize + start;
            if let Some(text) = line.get(range.clone())
                && let Some(style) = style_of(self.script.scope(), token, text)
            {
                let _ = write!(painted, "{}{}", &line[done..range.start], self.paint(style, text));
                done = range.end;
            }
        }
        (painted + &line[done..]).into()
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.paint(GREEN, prompt)
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let dim = |text| self.paint(Style::new().dimmed(), text);
        match (hint.find('['), hint.find(']')) {
            (Some(open), Some(close)) if hint.starts_with('\n') => {
                let current = self.paint(BOLD, &hint[open..=close]);
                [dim(&hint[..open]), current, dim(&hint[close + 1..])].concat().into()
            }
            _ => dim(hint),
        }
    }

    /// Any key can change the colour of the token that it extends.
    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        true
    }
}

fn style_of(scope: &Scope, token: Token, text: &str) -> Option<Style> {
    let colour = match token {
        Token::Integer | Token::Real | Token::Rawcode => AnsiColor::Yellow,
        Token::True | Token::False | Token::Null => AnsiColor::Yellow,
        Token::String | Token::UnclosedString => AnsiColor::Green,
        Token::Comment => return Some(Style::new().dimmed()),
        Token::Name if scope.find_type(text).is_some() => AnsiColor::Cyan,
        Token::Name if scope.find_callee(text).is_some() => AnsiColor::BrightBlue,
        _ if token.is_keyword() => AnsiColor::Magenta,
        _ => return None,
    };
    Some(colour.on_default())
}

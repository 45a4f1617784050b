//! Where everything was written.
//!
//! Each text that is lexed, a file or one run of a text macro, gets a range of positions of its
//! own, so that a token needs only one number. Files and lines are worked out when asked for.

use jass_parser::hir::FileId;
use jass_parser::{Source, Span};
use logos::Logos;

use crate::names::Sym;
use crate::token::Kind;

/// A byte of some text that was lexed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pos(pub u32);

/// A position, and the `implement` that brought it into a struct.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Site {
    pub pos: Pos,
    pub via: Option<UseId>,
}

impl From<Pos> for Site {
    fn from(pos: Pos) -> Self {
        Self { pos, via: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UseId(u32);

/// One `runtextmacro` or `implement`.
#[derive(Clone, Copy)]
pub(crate) struct Use {
    pub kind: ExpansionKind,
    pub name: Sym,
    pub site: Site,
}

/// What was expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpansionKind {
    /// A text macro, by `//! runtextmacro`.
    TextMacro,
    /// A module, by `implement`.
    Module,
}

/// A line of an author's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file, counted in [`Program::sources`](crate::Program::sources).
    pub file: FileId,
    /// The line, from 1.
    pub line: u32,
}

/// A run of positions, which lasts until the next piece.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub start: Pos,
    pub file: FileId,
    pub offset: u32,
    /// Whether it is a macro's argument, all of which stands at the `$` that it replaced.
    pub argument: bool,
    pub run: Option<UseId>,
}

#[derive(Clone, Default)]
pub(crate) struct Places {
    pub sources: Vec<Source>,
    pub pieces: Vec<Piece>,
    uses: Vec<Use>,
    end: u32,
}

impl Places {
    /// Sets aside the positions of a text and of its end, if there are that many left.
    pub(crate) fn reserve(&mut self, length: usize) -> Option<Pos> {
        let start = self.end;
        self.end = start.checked_add(u32::try_from(length + 1).ok()?)?;
        Some(Pos(start))
    }

    pub(crate) fn add_file(&mut self, source: &Source) -> Option<(FileId, Pos)> {
        let start = self.reserve(source.bytes().len())?;
        let file = FileId(self.sources.len() as u32);
        self.sources.push(source.clone());
        self.pieces.push(Piece { start, file, offset: 0, argument: false, run: None });
        Some((file, start))
    }

    pub(crate) fn add_use(&mut self, kind: ExpansionKind, name: Sym, site: Site) -> UseId {
        self.uses.push(Use { kind, name, site });
        UseId(self.uses.len() as u32 - 1)
    }

    fn piece(&self, pos: Pos) -> &Piece {
        &self.pieces[self.pieces.partition_point(|piece| piece.start <= pos) - 1]
    }

    pub(crate) fn offset(&self, pos: Pos) -> (FileId, u32) {
        let piece = self.piece(pos);
        (piece.file, piece.offset + if piece.argument { 0 } else { pos.0 - piece.start.0 })
    }

    pub(crate) fn place(&self, pos: Pos) -> Place {
        let (file, offset) = self.offset(pos);
        Place { file, line: self.sources[file.index()].line_at(offset) }
    }

    /// The bytes of the token that starts at `pos`.
    pub(crate) fn span(&self, pos: Pos) -> (FileId, Span) {
        let (file, start) = self.offset(pos);
        let rest = &self.sources[file.index()].bytes()[start as usize..];
        let mut lexer = Kind::lexer(rest);
        let length = match lexer.next() {
            _ if self.piece(pos).argument => {
                rest.iter().skip(1).position(|&byte| byte == b'$').map_or(0, |at| at + 2)
            }
            None | Some(Ok(Kind::Newline)) => 0,
            Some(_) => lexer.span().end,
        };
        (file, Span { start, end: start + length as u32 })
    }

    /// The text macros and modules that brought a site to where it is, innermost first.
    pub(crate) fn uses(&self, mut site: Site) -> Vec<Use> {
        let mut chain = Vec::new();
        while let Some(id) = self.piece(site.pos).run.or_else(|| site.via.take()) {
            let used = self.uses[id.0 as usize];
            site = Site { pos: used.site.pos, via: site.via.or(used.site.via) };
            chain.push(used);
        }
        chain
    }
}

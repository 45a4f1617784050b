//! pjass's `//# +flag` annotations, which tune the checks for the function right below them.

use crate::{Source, Span};

#[derive(Clone, Copy)]
pub(super) enum Flag {
    /// Only a final `return` is type-checked, as before patch 1.24.
    ReturnBug,
    /// What is given to `Filter` or `Condition` must return a boolean.
    Filter,
    Shadow,
    GlobalsInit,
    StringHash,
    NoRuntimeError,
    NoSemanticError,
    NoSyntaxError,
    NoModulo,
    LongNames,
    NumberLiterals,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Flags(u16);

impl Flags {
    pub(super) fn has(self, flag: Flag) -> bool {
        self.0 & (1 << flag as u16) != 0
    }

    /// The flags that the annotations on the lines right above `header` set.
    pub(super) fn above(source: &Source, comments: &[Span], header: Span, line: u32) -> Self {
        let text = |comment: &Span| source.bytes()[comment.range()].strip_prefix(b"//#");
        let earlier = &comments[..comments.partition_point(|comment| comment.start < header.start)];
        let count = (earlier.iter().rev().zip((1..line).rev()))
            .take_while(|&(comment, line)| {
                text(comment).is_some() && source.line_at(comment.start) == line
            })
            .count();
        (earlier[earlier.len() - count..].iter().filter_map(text))
            .flat_map(|text| text.split(u8::is_ascii_whitespace))
            .fold(Self::default(), Self::apply)
    }

    fn apply(self, word: &[u8]) -> Self {
        match word {
            [b'+', name @ ..] => Self(self.0 | mask(name)),
            [b'-', name @ ..] => Self(self.0 & !mask(name)),
            _ => self,
        }
    }
}

fn mask(name: &[u8]) -> u16 {
    let flags: &[Flag] = match name {
        b"rb" => &[Flag::ReturnBug],
        b"filter" => &[Flag::Filter],
        b"shadow" => &[Flag::Shadow],
        b"checkglobalsinit" => &[Flag::GlobalsInit],
        b"checkstringhash" => &[Flag::StringHash],
        b"noruntimeerror" => &[Flag::NoRuntimeError],
        b"nosemanticerror" => &[Flag::NoSemanticError],
        b"nosyntaxerror" => &[Flag::NoSyntaxError],
        b"nomodulooperator" => &[Flag::NoModulo],
        b"checklongnames" => &[Flag::LongNames],
        b"checknumberliterals" => &[Flag::NumberLiterals],
        b"oldpatch" => &[Flag::ReturnBug, Flag::Filter, Flag::NoModulo, Flag::LongNames],
        _ => &[],
    };
    flags.iter().fold(0, |mask, &flag| mask | 1 << flag as u16)
}

//! Picks out the keywords among names.
//!
//! In vJASS only the words of statements are reserved. The rest count at the head of a line, or
//! in a line with the right head, so `key`, `scope` and `type` remain good names for members.

use super::ast::Modifiers;
use crate::names::Sym;
use crate::token::{Kind, Token};

/// The words that are a whole line.
pub(super) const LONE: [Sym; 13] = [
    Sym::LOOP,
    Sym::ENDLOOP,
    Sym::ENDIF,
    Sym::ENDFUNCTION,
    Sym::ENDMETHOD,
    Sym::GLOBALS,
    Sym::ENDGLOBALS,
    Sym::ENDSTRUCT,
    Sym::ENDINTERFACE,
    Sym::ENDMODULE,
    Sym::ENDLIBRARY,
    Sym::ENDSCOPE,
    Sym::ELSE,
];

pub(super) fn ends_a_declaration(word: Sym) -> bool {
    LONE.contains(&word) && !matches!(word, Sym::LOOP | Sym::ENDLOOP | Sym::ENDIF | Sym::GLOBALS)
}

/// Marks the keywords of a line of vJASS, which is given without its break. Says whether it is a
/// statement or a declaration, and not a bare expression.
pub(super) fn mark_line(line: &mut [Token]) -> bool {
    let is_name = |line: &[Token], at: usize| line.get(at).is_some_and(|it| it.kind == Kind::Name);
    let mut head = 0;
    while is_name(line, head) && is_name(line, head + 1) && Modifiers::of(line[head].sym).is_some()
    {
        line[head].kind = Kind::Modifier;
        head += 1;
    }
    if !is_name(line, head) {
        return line[0].kind == Kind::Directive;
    }
    let declares = is_name(line, head + 1);
    let has = |word: Sym| line.iter().any(|token| token.sym == word);
    let kind = match line[head].sym {
        Sym::SET => Kind::Set,
        Sym::CALL => Kind::Call,
        Sym::IF => Kind::If,
        Sym::ELSEIF => Kind::ElseIf,
        Sym::ELSE => Kind::Else,
        Sym::EXITWHEN => Kind::ExitWhen,
        Sym::RETURN => Kind::Return,
        word if LONE.contains(&word) => Kind::Lone,
        Sym::FUNCTION if line.len() > 4 || has(Sym::TAKES) => Kind::Function,
        _ if !declares => Kind::Name,
        Sym::LIBRARY | Sym::LIBRARY_ONCE => Kind::Library,
        Sym::SCOPE => Kind::Scope,
        Sym::KEYWORD => Kind::Keyword,
        Sym::STRUCT => Kind::Struct,
        Sym::INTERFACE => Kind::Interface,
        Sym::MODULE => Kind::Module,
        Sym::IMPLEMENT => Kind::Implement,
        Sym::TYPE => Kind::Type,
        Sym::HOOK => Kind::Hook,
        Sym::NATIVE => Kind::Native,
        Sym::METHOD => Kind::Method,
        _ => Kind::Name,
    };
    line[head].kind = kind;
    let rest = if kind == Kind::Name { head } else { head + 1 };
    for at in rest..line.len() {
        let before = at.checked_sub(1).map(|at| line[at].kind);
        if line[at].kind == Kind::Name && (before != Some(Kind::Dot) || line[at].sym == Sym::THEN) {
            line[at].kind = inner_keyword(kind, line[at].sym, at - head, before);
        }
    }
    head > 0 || kind != Kind::Name || matches!(line, [a, b, ..] if is_variable(a.kind, b.kind))
}

fn is_variable(first: Kind, second: Kind) -> bool {
    first == Kind::Name && matches!(second, Kind::Name | Kind::Array)
}

/// What a word is, `nth` after the head of its line.
fn inner_keyword(head: Kind, word: Sym, nth: usize, before: Option<Kind>) -> Kind {
    let signature = matches!(head, Kind::Function | Kind::Native | Kind::Method);
    match (word, head) {
        (Sym::AND, _) => Kind::And,
        (Sym::OR, _) => Kind::Or,
        (Sym::NOT, _) => Kind::Not,
        (Sym::THEN, _) => Kind::Then,
        (Sym::FUNCTION, _) => Kind::Function,
        (Sym::TAKES, _) if signature => Kind::Takes,
        (Sym::RETURNS, _) if signature => Kind::Returns,
        (Sym::NOTHING, _) if before == Some(Kind::Takes) => Kind::Nothing,
        (Sym::INTERFACE, Kind::Function) if nth == 1 => Kind::Interface,
        (Sym::OPERATOR, Kind::Method) if nth == 1 => Kind::Operator,
        (Sym::DEFAULTS, Kind::Method) if nth > 5 => Kind::Defaults,
        (Sym::ARRAY, Kind::Name) if nth == 1 => Kind::Array,
        (Sym::ARRAY, Kind::Struct | Kind::Type) => Kind::Array,
        (Sym::EXTENDS, Kind::Struct | Kind::Interface | Kind::Type) => Kind::Extends,
        (Sym::INITIALIZER, Kind::Library | Kind::Scope) if nth > 1 => Kind::Initializer,
        (Sym::REQUIRES | Sym::NEEDS | Sym::USES, Kind::Library) if nth > 1 => Kind::Requires,
        (Sym::OPTIONAL, Kind::Library | Kind::Implement) => Kind::Optional,
        _ => Kind::Name,
    }
}

/// What a token is in Zinc, whose keywords are all reserved.
pub(super) fn in_zinc(token: Token) -> Kind {
    match (token.kind, token.sym) {
        (Kind::AndAnd, _) => Kind::And,
        (Kind::OrOr, _) => Kind::Or,
        (Kind::Bang, _) => Kind::Not,
        (Kind::Name, word) => match word {
            Sym::BREAK => Kind::Break,
            Sym::DEBUG => Kind::Debug,
            Sym::DO => Kind::Do,
            Sym::ELSE => Kind::Else,
            Sym::EXTENDS => Kind::Extends,
            Sym::FOR => Kind::For,
            Sym::FUNCTION => Kind::Function,
            Sym::IF => Kind::If,
            Sym::INTERFACE => Kind::Interface,
            Sym::LIBRARY => Kind::Library,
            Sym::METHOD => Kind::Method,
            Sym::MODULE => Kind::Module,
            Sym::OPERATOR => Kind::Operator,
            Sym::OPTIONAL => Kind::Optional,
            Sym::REQUIRES => Kind::Requires,
            Sym::RETURN => Kind::Return,
            Sym::STATIC => Kind::Static,
            Sym::STRUCT => Kind::Struct,
            Sym::TYPE => Kind::Type,
            Sym::WHILE => Kind::While,
            Sym::PRIVATE | Sym::PUBLIC | Sym::CONSTANT | Sym::DELEGATE => Kind::Modifier,
            _ => Kind::Name,
        },
        (kind, _) => kind,
    }
}

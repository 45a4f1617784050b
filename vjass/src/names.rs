//! Interned words and literals.
//!
//! The words that the compiler looks for are interned first, so each is a constant that a `match`
//! can name. Literals are bytes, since many maps are in a legacy code page.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// An interned name or literal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sym(u32);

macro_rules! words {
    ($($name:ident $text:literal)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "they name constants")]
        enum Position { $($name),* }

        impl Sym { $(pub(crate) const $name: Self = Self(Position::$name as u32);)* }

        const WORDS: &[&str] = &[$($text),*];
    };
}

words! {
    EMPTY "" ALLOCATE "allocate" AND "and" ARRAY "array" BOOLEAN "boolean" BREAK "break"
    CALL "call" CONFIG "config" CONSTANT "constant" CREATE "create" DEALLOCATE "deallocate"
    DEBUG "debug" DEBUG_MODE "DEBUG_MODE" DEFAULTS "defaults" DELEGATE "delegate"
    DESTROY "destroy" DO "do" DOVJASSINIT "dovjassinit" ELSE "else" ELSEIF "elseif"
    ENDFUNCTION "endfunction" ENDGLOBALS "endglobals" ENDIF "endif" ENDINJECT "endinject"
    ENDINTERFACE "endinterface" ENDLIBRARY "endlibrary" ENDLOOP "endloop" ENDMETHOD "endmethod"
    ENDMODULE "endmodule" ENDSCOPE "endscope" ENDSTRUCT "endstruct" EVALUATE "evaluate"
    EXECUTE "execute" EXISTS "exists" EXITWHEN "exitwhen" EXTENDS "extends" FALSE "false"
    FOR "for" FUNCTION "function" GET_TYPE "getType" GLOBALS "globals" HEIGHT "height"
    HOOK "hook" IF "if" IMPLEMENT "implement" INIT_BLIZZARD "InitBlizzard" INIT_TRIG "InitTrig"
    INITIALIZER "initializer" INTEGER "integer" INTERFACE "interface" KEY "key"
    KEYWORD "keyword" LIBRARY "library" LIBRARY_ONCE "library_once" LOCAL "local" LOOP "loop"
    MAIN "main" METHOD "method" MODULE "module" NAME "name" NATIVE "native" NEEDS "needs"
    NOT "not" NOTHING "nothing" NULL "null" ON_DESTROY "onDestroy" ON_INIT "onInit" ONE "1"
    OPERATOR "operator" OPTIONAL "optional" OR "or" OTHER "dummy" PRIVATE "private"
    PUBLIC "public" READONLY "readonly" REQUIRES "requires" RETURN "return" RETURNS "returns"
    SCOPE "scope" SCOPE_PREFIX "SCOPE_PREFIX" SCOPE_PRIVATE "SCOPE_PRIVATE" SET "set"
    SIZE "size" STATIC "static" STRUCT "struct" STUB "stub" SUPER "super" TAKES "takes"
    THEN "then" THIS "this" THISTYPE "thistype" TRUE "true" TYPE "type" TYPEID "typeid"
    USES "uses" WHILE "while" WIDTH "width"
}

#[derive(Clone)]
pub(crate) struct Names {
    text: Vec<u8>,
    /// Where each name starts in `text`, and then where the last ends.
    bounds: Vec<u32>,
    table: HashTable<Sym>,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Self { text: Vec::new(), bounds: vec![0], table: HashTable::new() };
        for word in WORDS {
            names.intern(word.as_bytes());
        }
        names
    }
}

impl Names {
    pub(crate) fn intern(&mut self, text: &[u8]) -> Sym {
        let hash = FxBuildHasher.hash_one(text);
        if let Some(&sym) = self.table.find(hash, |&sym| self.bytes(sym) == text) {
            return sym;
        }
        let sym = Sym(self.bounds.len() as u32 - 1);
        self.text.extend_from_slice(text);
        self.bounds.push(self.text.len() as u32);
        let rehash = |&sym: &Sym| FxBuildHasher.hash_one(slice(&self.text, &self.bounds, sym));
        self.table.insert_unique(hash, sym, rehash);
        sym
    }

    /// Interns two names with `joint` between them.
    pub(crate) fn join(&mut self, first: Sym, joint: &str, second: Sym) -> Sym {
        self.intern(&[self.bytes(first), joint.as_bytes(), self.bytes(second)].concat())
    }

    pub(crate) fn prefixed(&mut self, prefix: &str, name: Sym) -> Sym {
        self.join(Sym::EMPTY, prefix, name)
    }

    pub(crate) fn find(&self, text: &[u8]) -> Option<Sym> {
        self.table.find(FxBuildHasher.hash_one(text), |&sym| self.bytes(sym) == text).copied()
    }

    pub(crate) fn bytes(&self, sym: Sym) -> &[u8] {
        slice(&self.text, &self.bounds, sym)
    }

    /// The text of a name. Only a literal can be other than ASCII.
    pub(crate) fn str(&self, sym: Sym) -> &str {
        str::from_utf8(self.bytes(sym)).unwrap_or_default()
    }
}

fn slice<'a>(text: &'a [u8], bounds: &[u32], sym: Sym) -> &'a [u8] {
    &text[bounds[sym.0 as usize] as usize..bounds[sym.0 as usize + 1] as usize]
}

/// A value for some names. Names are small consecutive numbers, so it needs no hashing.
#[derive(Clone)]
pub(crate) struct Table<T>(Vec<Option<T>>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Table<T> {
    pub(crate) fn get(&self, sym: Sym) -> Option<T> {
        *self.0.get(sym.0 as usize)?
    }

    /// Gives the value that was there.
    pub(crate) fn set(&mut self, sym: Sym, value: Option<T>) -> Option<T> {
        if self.0.len() <= sym.0 as usize {
            self.0.resize(sym.0 as usize + 1, None);
        }
        std::mem::replace(&mut self.0[sym.0 as usize], value)
    }
}

pub(crate) fn is_word_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// `text` with each word replaced for which `replacement` gives something.
pub(crate) fn replace_words<R: AsRef<[u8]>>(
    text: &[u8],
    mut replacement: impl FnMut(&[u8]) -> Option<R>,
) -> Vec<u8> {
    let mut result = Vec::with_capacity(text.len());
    for run in text.chunk_by(|a, b| is_word_byte(a) == is_word_byte(b)) {
        let new = if is_word_byte(&run[0]) { replacement(run) } else { None };
        result.extend_from_slice(new.as_ref().map_or(run, AsRef::as_ref));
    }
    result
}

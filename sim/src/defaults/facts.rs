//! The format of the built-in tables.
//!
//! ```text
//! # A comment.
//! [unit]
//! hcas hkee htow  Trains=hpea Researches=Rhpm
//! [constants roc]
//! FoodCeiling=90
//! ```
//!
//! A heading names the kind of object. It may add `new`, if the objects are to exist even where no
//! table lists them, and `roc` or `custom`, if the facts hold only in those data sets. Below it,
//! each run of ids is followed by the facts that they share; line breaks mean nothing. A later fact
//! overrides an earlier one.

use formats::{Balance, DataSet, Edition, Kind};

/// One `Key=value` about one subject.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fact {
    pub(super) subject: Subject,
    pub(super) text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Subject {
    Constants,
    Object { kind: Kind, id: &'static str, new: bool },
}

/// The facts of `file` that hold in `set`, in order. The files are part of the program, so a fault
/// in one is a bug, and panics.
pub(super) fn read(file: &'static str, set: DataSet) -> Vec<Fact> {
    let mut facts = Vec::new();
    let (mut kind, mut new, mut holds) = (None, false, true);
    let (mut ids, mut after_fact) = (Vec::new(), false);
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            (kind, new, holds) = (None, false, true);
            for word in heading.trim_end_matches(']').split(' ') {
                match word {
                    "constants" => {}
                    "unit" => kind = Some(Kind::Unit),
                    "item" => kind = Some(Kind::Item),
                    "ability" => kind = Some(Kind::Ability),
                    "upgrade" => kind = Some(Kind::Upgrade),
                    "destructable" => kind = Some(Kind::Destructable),
                    "new" => new = true,
                    "roc" => holds &= set.edition == Edition::ReignOfChaos,
                    "custom" => holds &= set.balance == Balance::Custom,
                    _ => panic!("a built-in table has the unknown heading {line}"),
                }
            }
            continue;
        }
        for text in words(line).filter(|_| holds) {
            let is_fact = text.contains('=');
            match kind {
                None => facts.push(Fact { subject: Subject::Constants, text }),
                Some(kind) if is_fact => {
                    let subjects = ids.iter().map(|&id| Subject::Object { kind, id, new });
                    facts.extend(subjects.map(|subject| Fact { subject, text }));
                }
                Some(_) if after_fact => ids = vec![text],
                Some(_) => ids.push(text),
            }
            after_fact = is_fact;
        }
    }
    facts
}

/// Splits at spaces outside quotes.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let is_gap = move |c| {
        quoted ^= c == '"';
        c == ' ' && !quoted
    };
    line.split(is_gap).filter(|word| !word.is_empty())
}

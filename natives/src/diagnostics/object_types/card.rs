//! An object type as a person reads it.

use std::fmt;

use super::{BACK_LINKS, Casting, Change, Granted, LINKS, Link, ObjectType};
use crate::Field;

/// Where a changed value is cut. Tooltips are long.
const MAX_VALUE: usize = 60;

impl ObjectType {
    /// Its kind, id, name and base, on one line.
    pub fn heading(&self) -> String {
        let Self { kind, id, base, name, suffix, proper_names, .. } = self;
        let mut words = vec![format!("{kind} '{id}'"), name.clone(), suffix.clone()];
        words.extend(proper_names.first().filter(|_| id != base).map(|it| format!("\"{it}\"")));
        words.retain(|word| !word.is_empty());
        words.join(" ") + &if id == base { String::new() } else { format!(", based on '{base}'") }
    }

    /// All that is known of it, under its [heading](Self::heading).
    pub fn card(&self) -> Field {
        let joined = |name: &str, items: Vec<String>| {
            (!items.is_empty()).then(|| Field::new(name.replace('_', " "), items.join(", ")))
        };
        let stats =
            self.stats.0.iter().map(|(name, it)| format!("{} {it}", name.replace('_', " ")));
        let granted = |is_skill| {
            let all = self.abilities.iter().filter(move |it| it.skill == is_skill);
            all.map(|Granted { ability, casting, .. }| {
                let how = casting.as_ref().map_or("no such ability".into(), Casting::to_string);
                Field::new(ability.to_string(), how)
            })
        };
        let links = LINKS.map(|it| it.0).into_iter().chain(BACK_LINKS).filter_map(|name| {
            joined(name, self.links.get(name)?.iter().map(Link::to_string).collect())
        });
        let casting = self.casting.iter().flat_map(|it| {
            let code = Field::new("behaves as", format!("'{}', {}", it.code, it.status));
            let allowed = joined("targets allowed", it.targets_allowed.clone());
            [Field::new("use", it), code].into_iter().chain(allowed)
        });
        Field::new("", self.heading())
            .with(joined("proper names", self.proper_names.clone()))
            .with(casting)
            .with(joined("stats", stats.collect()))
            .with(Field::list("skills", granted(true)))
            .with(Field::list("abilities", granted(false)))
            .with(links)
            .with(Field::list("changed by the map", self.changed.iter().map(Change::field)))
    }
}

impl Change {
    fn field(&self) -> Field {
        let shown = |text: &str| match text.char_indices().nth(MAX_VALUE) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None if text.is_empty() => "nothing".into(),
            None => text.to_owned(),
        };
        let is_short = (1..=MAX_VALUE).contains(&self.was.len());
        let was = if is_short { format!(" (was {})", self.was) } else { String::new() };
        Field::new(&self.field, shown(&self.value) + &was)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} '{}'", self.name, self.id).trim_start())
    }
}

impl fmt::Display for Casting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |order: &String| match order.parse::<u32>() {
            Ok(_) => order.clone(),
            Err(_) => format!("\"{order}\""),
        };
        let mut parts = vec![match Vec::from_iter(self.orders.iter().map(quoted)).join(" ") {
            orders if orders.is_empty() => "no order".to_owned(),
            orders => format!("order {orders}"),
        }];
        parts.extend(
            self.target.filter(|_| !self.orders.is_empty()).map(|it| format!("target {it}")),
        );
        parts.extend((self.levels > 1).then(|| format!("{} levels", self.levels)));
        parts.extend((self.status == "unimplemented").then(|| "not implemented".into()));
        f.write_str(&parts.join(", "))
    }
}

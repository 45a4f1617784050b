//! The statements of one script by their author's lines, and where in them a location is.

use std::sync::Arc;

use jass_parser::Source;
use jass_parser::hir::{Callee, FunctionId, NativeId};
use jass_vm::{Place, Site};
use natives::debug::Watch;
use natives::{Role, Script};

use super::{Location, ScriptFile};

pub(super) struct Chart {
    pub(super) script: Arc<Script>,
    /// By site, whose line starts there. Generated code, and the rest of a line, are nobody's.
    roles: Vec<Option<Role>>,
    pub(super) files: Vec<Source>,
    /// An index of `files`, a line, and a site at which that runs; in order.
    lines: Vec<(usize, u32, Site)>,
}

/// An event by which a location is reached.
#[derive(Clone)]
pub(super) enum Trap {
    Line(Site),
    Entry(FunctionId),
    Native(NativeId),
    Store(Watch),
    Abort,
    Failure,
}

/// A location in one script.
pub(super) struct Located {
    pub(super) traps: Vec<Trap>,
    /// Its file and line, if it has those.
    pub(super) place: Option<(String, u32)>,
}

impl Chart {
    pub(super) fn new(script: &Arc<Script>) -> Self {
        let mut chart = Self {
            script: Arc::clone(script),
            roles: Vec::new(),
            files: Vec::new(),
            lines: Vec::new(),
        };
        let mut previous: Option<(Place, usize, u32)> = None;
        for (site, place) in statements(script) {
            for (_, inlined) in script.inlined_at(place) {
                let file = chart.index_of(inlined.file);
                chart.lines.push((file, inlined.line, site));
            }
            let at = script.resolve(place);
            if at.is_generated {
                continue;
            }
            let file = chart.index_of(at.file);
            // Zinc and TypeScript make several lines of one.
            let goes_on =
                previous.replace((place, file, at.line)).is_some_and(|(last, last_file, line)| {
                    (last.function, last_file, line) == (place.function, file, at.line)
                        && last.line < place.line
                });
            if !goes_on {
                chart.roles.resize(site.0 as usize, None);
                chart.roles.push(Some(at.role));
                chart.lines.push((file, at.line, site));
            }
        }
        chart.lines.sort_unstable();
        chart
    }

    fn index_of(&mut self, source: &Source) -> usize {
        self.files.iter().rposition(|known| known.name() == source.name()).unwrap_or_else(|| {
            self.files.push(source.clone());
            self.files.len() - 1
        })
    }

    /// Whose line starts at a site, if one does.
    pub(super) fn role(&self, site: Site) -> Option<Role> {
        self.roles.get(site.0 as usize).copied().flatten()
    }

    /// An error says why the script has no such location.
    pub(super) fn locate(&self, location: &Location) -> Result<Located, String> {
        let trap = match location {
            Location::Line(file, line) => return self.line(file, *line),
            Location::Function(name) => return self.function(name),
            Location::Variable(name) => Trap::Store(Watch::new(&self.script, name)?),
            Location::Aborts => Trap::Abort,
            Location::Failures => Trap::Failure,
        };
        Ok(Located { traps: vec![trap], place: None })
    }

    fn line(&self, wanted: &ScriptFile, first: u32) -> Result<Located, String> {
        let name = wanted.name();
        let exact = self.files.iter().position(|it| it.name() == name && wanted.is(it));
        let file = exact.or_else(|| self.files.iter().rposition(|it| wanted.is(it)));
        let file = file.ok_or_else(|| match wanted {
            ScriptFile::Named(_) => format!("no script that has run has a file {name}"),
            ScriptFile::Like(_) => "no script that has run has this file, as it is now".into(),
        })?;
        let rest = &self.lines[self.lines.partition_point(|it| (it.0, it.1) < (file, first))..];
        let line = rest.first().filter(|it| it.0 == file).map(|it| it.1);
        let line = line.ok_or_else(|| format!("there is no code from line {first} on"))?;
        let sites = rest.iter().take_while(|it| (it.0, it.1) == (file, line));
        let place = Some((self.files[file].name().into(), line));
        Ok(Located { traps: sites.map(|it| Trap::Line(it.2)).collect(), place })
    }

    fn function(&self, name: &str) -> Result<Located, String> {
        let script = &*self.script;
        if let Some(Callee::Native(native)) = script.scope().find_callee(name) {
            return Ok(Located { traps: vec![Trap::Native(native)], place: None });
        }
        let is_meant = |function: FunctionId| {
            let at = script.resolve(script.place_of(function));
            at.function == name || at.compiled_function == name
        };
        let all = Vec::from_iter(statements(script));
        let (mut traps, mut place) = (Vec::new(), None);
        for body in all.chunk_by(|a, b| a.1.function == b.1.function) {
            let Some(function) = body[0].1.function.filter(|&it| is_meant(it)) else { continue };
            // vJASS copies a body into a function of its own, after some lines that it makes up.
            let Some(first) = body.iter().position(|it| self.role(it.0).is_some()) else {
                continue;
            };
            traps.push(if first == 0 { Trap::Entry(function) } else { Trap::Line(body[first].0) });
            let at = script.resolve(body[first].1);
            place = Some((at.file.name().into(), at.line));
        }
        let inlined =
            all.iter().filter(|it| script.inlined_at(it.1).any(|(function, _)| is_meant(function)));
        traps.extend(inlined.map(|it| Trap::Line(it.0)));
        if traps.is_empty() {
            let near = script.scope().nearest_callee(name).filter(|&near| near != name);
            let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            return Err(format!(
                "there is no native `{name}`, and no such function with code{hint}"
            ));
        }
        Ok(Located { traps, place })
    }
}

fn statements(script: &Script) -> impl Iterator<Item = (Site, Place)> {
    script.statements().into_iter().filter_map(|site| Some((site, script.place(site)?)))
}

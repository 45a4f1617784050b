//! Decides which layer each file of a set of tables comes from, and reads it.
//!
//! Parsing the tables is most of a start, and a run reads few of them. The stock pack's were checked
//! against a hash, so each is read only as far as it is used. Anyone else's is parsed at once,
//! so that its faults are told at the start.

use std::sync::Arc;

use super::metadata::Metadata;
use super::{DataSet, Kind, Lazy, lazy};
use crate::files::Budget;
use crate::text::profile::Text;
use crate::text::slk::Sheet;
use crate::{Error, Layers, Source};

pub(super) struct Loader<'a> {
    layers: Layers<'a>,
    set: DataSet,
    budget: Budget,
}

/// A file that has been found.
pub(super) struct Unread(Arc<dyn Source>);

impl Unread {
    pub(super) fn bytes(&self) -> Vec<u8> {
        self.0.read_range(0..self.0.size()).unwrap_or_default()
    }

    fn stock_sheet(self, kind: Kind) -> Sheet {
        let skimmed = Sheet::skim(Arc::clone(&self.0), |name| kind.column_name(name));
        skimmed.unwrap_or_else(|| any_sheet(self.bytes(), kind))
    }
}

fn any_sheet(bytes: Vec<u8>, kind: Kind) -> Sheet {
    Sheet::parse("", bytes, |name| kind.column_name(name)).unwrap_or_default()
}

impl<'a> Loader<'a> {
    pub(super) fn new(layers: Layers<'a>, set: DataSet) -> Self {
        Self { layers, set, budget: Budget::default() }
    }

    pub(super) fn profiles(
        &mut self,
        paths: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Text>, Error> {
        Ok(self.profiles_and_the_maps(paths)?.0)
    }

    /// The same, and again those of them that are the map's own.
    pub(super) fn profiles_and_the_maps(
        &mut self,
        paths: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(Vec<Text>, Vec<Text>), Error> {
        let (layers, mut all, mut own) = (self.set.for_profiles(self.layers), vec![], vec![]);
        for path in paths {
            let Some(text) = self.read(layers, path.as_ref())?.map(Text::from) else { continue };
            own.extend(self.is_in_map(path.as_ref()).then(|| text.clone()));
            all.push(text);
        }
        Ok((all, own))
    }

    fn is_in_map(&self, path: &str) -> bool {
        self.layers.map.is_some_and(|map| self.set.finds(map, path))
    }

    /// A file that few runs need, from any layer.
    pub(super) fn unread(&mut self, path: &str) -> Result<Option<Unread>, Error> {
        Ok(match self.open_stock(path)? {
            Some(file) => Some(Unread(file)),
            None => self.read(self.layers, path)?.map(|bytes| Unread(Arc::new(bytes))),
        })
    }

    pub(super) fn sheets(&mut self, kind: Kind) -> Result<Vec<Lazy<Sheet>>, Error> {
        let mut sheets = Vec::new();
        for path in kind.sheets() {
            if let Some(file) = self.open_stock(path)?.filter(|file| Sheet::looks_whole(&**file)) {
                sheets.push(lazy(move || Unread(file).stock_sheet(kind)));
                continue;
            }
            let Some(bytes) = self.read(self.layers, path)? else { continue };
            let rename = |name| kind.column_name(name);
            let sheet = Sheet::parse(path, bytes, rename)?;
            // A map optimiser may well drop the last record. The game's own files all have it.
            if !sheet.has_end() && !self.is_in_map(path) {
                return Err(Error::malformed(
                    path,
                    "the table is cut short: it has no last line \"E\"",
                ));
            }
            sheets.push(lazy(|| sheet));
        }
        Ok(sheets)
    }

    /// The sheet that these layers have for a path that a map's own file hides. Its faults are none
    /// of the map's.
    pub(super) fn hidden_sheet(&mut self, kind: Kind, path: &str) -> Result<Lazy<Sheet>, Error> {
        if let Some(file) = self.open_stock(path)? {
            return Ok(lazy(move || Unread(file).stock_sheet(kind)));
        }
        let bytes = self.read(self.layers, path)?.unwrap_or_default();
        Ok(lazy(move || any_sheet(bytes, kind)))
    }

    /// Every layer's metadata counts, so that old tables still know the fields of a new editor.
    pub(super) fn metadata(&mut self, kind: Kind) -> Result<Lazy<Metadata>, Error> {
        let (mut sheets, path) = (Vec::new(), kind.metadata());
        let parse = move |bytes| Sheet::parse(path, bytes, |name| name);
        for files in (Layers { pack: None, ..self.layers }).iter() {
            if let Some(bytes) = self.set.read_from(files, path)? {
                self.budget.spend(path, &bytes)?;
                sheets.push(parse(bytes)?);
            }
        }
        let stock = self.open_in_pack(path)?.map(Unread);
        Ok(lazy(move || {
            let mut metadata = Metadata::default();
            sheets.extend(stock.and_then(|file| parse(file.bytes()).ok()));
            sheets.iter().for_each(|sheet| metadata.add(sheet));
            metadata
        }))
    }

    /// The stock pack's file, unless another layer has one.
    fn open_stock(&self, path: &str) -> Result<Option<Arc<dyn Source>>, Error> {
        let mut others = Layers { pack: None, ..self.layers }.iter();
        if others.any(|files| self.set.finds(files, path)) {
            Ok(None)
        } else {
            self.open_in_pack(path)
        }
    }

    fn open_in_pack(&self, path: &str) -> Result<Option<Arc<dyn Source>>, Error> {
        let Some(pack) = self.layers.pack else { return Ok(None) };
        Ok(match self.set.open(pack, path) {
            Some(file) => Some(file),
            None => self.set.read_from(pack, path)?.map(|bytes| Arc::new(bytes) as _),
        })
    }

    fn read(&mut self, layers: Layers<'_>, path: &str) -> Result<Option<Vec<u8>>, Error> {
        let bytes = self.set.read(layers, path)?;
        self.budget.spend(path, bytes.as_deref().unwrap_or_default())?;
        Ok(bytes)
    }
}

//! The calls that are in progress.

use jass_vm::MAX_FRAMES;

use super::{Engine, Place, Script, Site};
use crate::runtime::cx::Cx;

impl Engine {
    #[inline]
    fn call_sites<'a>(&'a self, script: &'a Script) -> impl Iterator<Item = Site> {
        let lua = self.lua.iter().flat_map(|lua| lua.call_sites(script));
        self.vm.call_sites(script.program()).chain(lua)
    }

    /// The innermost places of the threads that are running, as many as a stack keeps.
    pub(crate) fn stack(&self, script: &Script) -> Vec<Place> {
        self.call_sites(script).filter_map(|site| script.place(site)).take(MAX_FRAMES).collect()
    }
}

impl Cx<'_> {
    /// The call of the running native, then the calls that led to it, through the threads that
    /// started its thread.
    #[inline]
    pub(crate) fn call_sites(&self) -> impl Iterator<Item = Site> {
        self.engine.call_sites(self.script)
    }

    /// The innermost of [`Self::call_sites`] that is not the library's.
    #[inline]
    pub(crate) fn own_call_site(&self) -> Option<Site> {
        let is_own = |&site: &Site| !self.script.is_library(site);
        match &self.engine.lua {
            None => self.engine.vm.call_sites(self.script.program()).find(is_own),
            Some(lua) => lua.call_sites(self.script).find(is_own),
        }
    }

    /// The places of [`Self::call_sites`].
    pub(crate) fn callers(&self) -> impl Iterator<Item = Place> {
        self.call_sites().filter_map(|site| self.script.place(site))
    }

    /// As many of [`Self::callers`] as a stack keeps.
    pub(crate) fn stack(&self) -> Vec<Place> {
        self.engine.stack(self.script)
    }
}

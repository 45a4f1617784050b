//! What a native means to the search for desyncs, which its `#[desync(..)]` attribute says.
//!
//! A native that is taken for an effect and has none costs time and raises no alarm, since the
//! state has the last word. One that is wrongly taken for quiet is found late, and with no line. So
//! a native with no attribute is an effect.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DesyncRole {
    /// It may change the shared state.
    Effect,
    /// It changes that only by making or destroying a handle, or through code that it runs.
    Quiet,
    /// As `Quiet`, and its result can differ between machines.
    Local(Variation),
    /// It sets how high a unit flies. Jumps are drawn from `GetLocationZ`, and no rule of the world
    /// reads the height, so each machine keeps its own.
    SetHeight,
    /// It reads that height.
    GetHeight,
}

impl DesyncRole {
    /// Whether its result can differ between two machines that are alike.
    pub(crate) fn differs_by_itself(self) -> bool {
        matches!(self, Self::Local(Variation::Natural | Variation::Camera | Variation::Switch))
    }
}

/// How a local result is made to differ between our machines, as it does between real ones. These
/// are the results that jassdoc marks as asynchronous.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variation {
    /// It needs no help: it differs when the machines' own state does.
    Natural,
    /// It is not made to differ: it follows the game's files, which all our machines share.
    Files,
    Camera,
    /// The height of the ground.
    Ground,
    /// The size of the window.
    Screen,
    /// What a player turns on and off.
    Switch,
    /// A text in the game's language.
    Text,
    /// The name of an object, in the game's language.
    Name,
    SoundLength,
}

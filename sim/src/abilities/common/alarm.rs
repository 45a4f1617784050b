//! Alarm, which warns a player of an attack. It is only presentation.

use crate::{Behaviour, Support};

pub(super) const ALL: &[Behaviour] = &[ALARM];

pub(in crate::abilities) const ALARM: Behaviour = Behaviour::new(b"Aalr", Support::Recorded);

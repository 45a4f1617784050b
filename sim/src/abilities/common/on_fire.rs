//! On Fire: the flames on a damaged building. They are only presentation.

use crate::{Behaviour, Support};

pub(super) const ALL: &[Behaviour] =
    &[ON_FIRE, ON_FIRE_HUMAN, ON_FIRE_NIGHT_ELF, ON_FIRE_ORC, ON_FIRE_UNDEAD];

const ON_FIRE: Behaviour = Behaviour::new(b"Afir", Support::Recorded);

pub(in crate::abilities) const ON_FIRE_HUMAN: Behaviour =
    Behaviour::new(b"Afih", Support::Recorded);

pub(in crate::abilities) const ON_FIRE_NIGHT_ELF: Behaviour =
    Behaviour::new(b"Afin", Support::Recorded);

pub(in crate::abilities) const ON_FIRE_ORC: Behaviour = Behaviour::new(b"Afio", Support::Recorded);

pub(in crate::abilities) const ON_FIRE_UNDEAD: Behaviour =
    Behaviour::new(b"Afiu", Support::Recorded);

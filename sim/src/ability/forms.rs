//! The druids' other forms: Bear Form (`Abrf`) and Crow Form (`Arav`).

use super::{Behaviour, Support};
use crate::spell::SHAPESHIFT;

const SUPPORT: Support = Support::Approximate("the unit changes type at the end of the morph");

pub(super) const BEAR_FORM: Behaviour = Behaviour::spell(b"Abrf", SUPPORT, &SHAPESHIFT);
pub(super) const CROW_FORM: Behaviour = Behaviour::spell(b"Arav", SUPPORT, &SHAPESHIFT);

//! Fighting.

mod damage;

pub use damage::{DamageType, Hit};

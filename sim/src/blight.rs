//! Laying and clearing Blight. The field itself is a flag of the pathing grid; this adds what
//! follows from a change, which is that undead units start or stop healing.

use serde::{Deserialize, Serialize};

use crate::Sim;
use crate::data::Regeneration;
use crate::geometry::{Point, Rect};

/// The furthest that a change shows beyond its area: blight is kept by whole tiles.
const TILE: f32 = 128.0;

/// A piece of ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Area {
    /// The tile at a point.
    Point(Point),
    /// A centre and a radius.
    Circle(Point, f32),
    /// A rectangle.
    Rect(Rect),
}

impl Sim<'_> {
    /// Lays blight on some ground, or clears it.
    pub fn set_blight(&mut self, area: Area, lay: bool) {
        let bounds = match area {
            Area::Point(point) => {
                self.grid.set_blight_point(point, lay);
                Rect::new(point, point)
            }
            Area::Circle(center, radius) => {
                self.grid.set_blight_circle(center, radius, lay);
                Rect::new(center, center).grown(radius)
            }
            Area::Rect(rect) => {
                self.grid.set_blight_rect(rect, lay);
                rect
            }
        };
        let near = self.units_near(bounds.grown(TILE));
        let affected = near.filter(|(_, unit)| unit.kind().regeneration == Regeneration::Blight);
        for id in affected.map(|(id, _)| id).collect::<Vec<_>>() {
            self.update_vitals(id);
        }
    }
}

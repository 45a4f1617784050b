//! The local player's camera.
//!
//! It costs nothing between calls: a move is kept as its two ends, and worked out when it is read.
//! The rules are those that MirrorImaged measured in patch 3.0.1. Fields read back at once, but the
//! target and the eye read as they were last drawn.

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::geometry::{Angle, Point, Rect};
use sim::{Time, UnitId};

use super::camera_blockers::Blockers;
use super::camera_fields::{
    ANGLE_OF_ATTACK, DEPTH_OF_FIELD_SCALE, DISTANCE, FIELD_COUNT, FOCAL_DISTANCE, ROTATION,
    Z_ABSOLUTE, Z_OFFSET, at_rest, field_index, is_angle, within_limits,
};
use super::camera_noise::Noise;
use crate::binding::{Constant, Native, Table};
use crate::runtime::cx::Cx;

/// The speed of a pan that is given no duration.
const PAN_SPEED: f32 = 3000.0;
/// How long a view stays on the screen. The game's frames vary.
const FRAME: Time = Time::from_millis(10);

/// By `CAMERA_MARGIN_*`: the key under `[CameraMargins]`, and its default number of tiles.
const MARGINS: [(&str, f32); 4] = [("left", 4.0), ("right", 4.0), ("top", 2.0), ("bottom", 2.0)];

#[rustfmt::skip]
pub(super) static UNOBSERVABLE: Table = Table::Natives(&[Native::unobservable(&[
    "CameraSetSmoothingFactor", "SetCameraQuickPosition", "SetCinematicCamera",
])]);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Camera {
    /// Until they are set, they are the map less its margins.
    bounds: Option<Rect>,
    aim: Aim,
    /// The target's height over the ground, where a pan has given it one other than the z offset.
    height: Option<Glide>,
    /// Those that have been set.
    fields: [Option<Glide>; FIELD_COUNT],
    pub(super) target_noise: Noise,
    pub(super) eye_noise: Noise,
    pub(super) blockers: Blockers,
    drawn: Option<View>,
    /// A bit for each field that the player's input may not change.
    locked_fields: u32,
    kind: i32,
    allows_target_lock: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            bounds: None,
            aim: Aim::Start,
            height: None,
            fields: [None; FIELD_COUNT],
            target_noise: Noise::default(),
            eye_noise: Noise::default(),
            blockers: Blockers::default(),
            drawn: None,
            locked_fields: 0,
            kind: 0,
            allows_target_lock: true,
        }
    }
}

/// What the camera looks at.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Aim {
    /// The local player's start location.
    Start,
    Point {
        x: Glide,
        y: Glide,
    },
    /// `last` is for when the unit is gone.
    Unit {
        unit: UnitId,
        offset: Point,
        last: Point,
    },
    /// The rotate mode: the target and the eye have turned round `center` by `radians`.
    Sweep {
        center: Point,
        from: Point,
        radians: Glide,
    },
}

/// Where the target and the eye are in one frame.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct View {
    time: Time,
    target: Point,
    target_z: f32,
    eye: Point,
    eye_z: f32,
}

/// A number on its way to another.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Glide {
    from: f32,
    to: f32,
    start: Time,
    end: Time,
}

impl Glide {
    fn new(from: f32, to: f32, start: Time, seconds: f32) -> Self {
        Self { from, to, start, end: start + Time::from_secs(seconds) }
    }

    fn still(value: f32) -> Self {
        Self::new(value, value, Time::ZERO, 0.0)
    }

    fn at(self, now: Time) -> f32 {
        if now >= self.end {
            return self.to;
        }
        let share = (now - self.start).as_secs() / (self.end - self.start).as_secs();
        self.from * (1.0 - share) + self.to * share
    }
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[recorded]
    #[desync(Local(Files))]
    fn GetCameraMargin(&self, side: i32) -> Option<f32> {
        let &(key, default) = MARGINS.get(usize::try_from(side).ok()?)?;
        let tiles = self.world.data().constants.get_in("CameraMargins", key);
        Some(tiles.and_then(|tiles| tiles.real()).unwrap_or(default) * formats::Terrain::TILE_SIZE)
    }

    /// The bounds may be any four corners. What reads back is the rect around them.
    #[recorded]
    #[rustfmt::skip]
    fn SetCameraBounds(
        &mut self, x1: f32, y1: f32, x2: f32, y2: f32, x3: f32, y3: f32, x4: f32, y4: f32,
    ) {
        let corner = |pick: fn(f32, f32) -> f32| {
            Point::new(pick(pick(x1, x2), pick(x3, x4)), pick(pick(y1, y2), pick(y3, y4)))
        };
        self.camera_mut().bounds = Some(Rect::new(corner(f32::min), corner(f32::max)));
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetCameraBoundMinX(&self) -> f32 {
        self.camera_bounds().min.x
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetCameraBoundMinY(&self) -> f32 {
        self.camera_bounds().min.y
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetCameraBoundMaxX(&self) -> f32 {
        self.camera_bounds().max.x
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetCameraBoundMaxY(&self) -> f32 {
        self.camera_bounds().max.y
    }

    /// In the rotate mode, it only stops the turn.
    #[recorded]
    fn SetCameraPosition(&mut self, x: f32, y: f32) {
        if !self.stop_sweep() {
            self.pan_camera(Point::new(x, y), Some(0.0));
        }
    }

    #[recorded]
    fn PanCameraTo(&mut self, x: f32, y: f32) {
        self.pan_camera(Point::new(x, y), None);
    }

    #[recorded]
    fn PanCameraToTimed(&mut self, x: f32, y: f32, seconds: f32) {
        self.pan_camera(Point::new(x, y), Some(seconds));
    }

    #[recorded]
    fn PanCameraToWithZ(&mut self, x: f32, y: f32, z: f32) {
        self.pan_camera_to_height(Point::new(x, y), z, None);
    }

    #[recorded]
    fn PanCameraToTimedWithZ(&mut self, x: f32, y: f32, z: f32, seconds: f32) {
        self.pan_camera_to_height(Point::new(x, y), z, Some(seconds));
    }

    /// The rotation field does not change.
    #[recorded]
    fn SetCameraRotateMode(&mut self, x: f32, y: f32, radians: f32, seconds: f32) {
        let (center, from) = (Point::new(x, y), self.camera_target());
        let radians = Glide::new(0.0, radians, self.world.now(), seconds);
        let camera = self.camera_mut();
        camera.aim = Aim::Sweep { center, from, radians };
        camera.height = Some(Glide::still(0.0));
    }

    /// It is ignored while the rotate mode turns.
    #[recorded]
    fn SetCameraTargetController(&mut self, unit: UnitId, x: f32, y: f32, _turn_with_it: bool) {
        let (now, offset) = (self.world.now(), Point::new(x, y));
        let last = self.world.unit(unit).map_or(self.camera_target(), |it| it.position() + offset);
        let camera = self.camera_mut();
        if !matches!(camera.aim, Aim::Sweep { radians, .. } if now < radians.end) {
            camera.aim = Aim::Unit { unit, offset, last };
        }
    }

    #[recorded]
    fn SetCameraOrientController(&mut self, unit: UnitId, x: f32, y: f32) {
        self.SetCameraTargetController(unit, x, y, false);
    }

    #[recorded]
    fn StopCamera(&mut self) {
        let here = self.camera_target();
        self.SetCameraPosition(here.x, here.y);
        for field in 0..FIELD_COUNT {
            self.move_camera_field(field, self.camera_field(field), 0.0);
        }
    }

    #[recorded]
    fn ResetToGameCamera(&mut self, seconds: f32) {
        if let Aim::Unit { .. } | Aim::Sweep { .. } = self.local.camera.aim {
            self.pan_camera(self.camera_target(), Some(0.0));
        }
        self.camera_mut().height = None;
        for field in (0..FIELD_COUNT).filter(|&field| field != Z_ABSOLUTE) {
            self.move_camera_field(field, at_rest(field, &self.world.data().constants), seconds);
        }
    }

    #[recorded]
    fn SetCameraField(&mut self, field: Constant, value: f32, seconds: f32) -> Option<()> {
        field_index(field).map(|field| self.move_camera_field(field, value, seconds))
    }

    #[recorded]
    fn AdjustCameraField(&mut self, field: Constant, offset: f32, seconds: f32) -> Option<()> {
        let value = self.camera_field(field_index(field)?) + offset;
        self.SetCameraField(field, value.clamp(f32::MIN, f32::MAX), seconds)
    }

    #[recorded]
    fn CameraSetFocalDistance(&mut self, distance: f32) {
        self.move_camera_field(FOCAL_DISTANCE, distance, 0.0);
    }

    #[recorded]
    fn CameraSetDepthOfFieldScale(&mut self, scale: f32) {
        self.move_camera_field(DEPTH_OF_FIELD_SCALE, scale, 0.0);
    }

    /// Angles are set in degrees and read in radians.
    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraField(&self, field: Constant) -> Option<f32> {
        let field = field_index(field)?;
        let value = self.camera_field(field);
        Some(if is_angle(field) { value.to_radians() } else { value })
    }

    #[recorded]
    fn SetCameraFieldControlledByInput(&mut self, field: Constant, free: bool) -> Option<()> {
        let (bit, locked) = (1 << field_index(field)?, &mut self.local.camera.locked_fields);
        *locked = if free { *locked & !bit } else { *locked | bit };
        Some(())
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraFieldControlledByInput(&self, field: Constant) -> Option<bool> {
        Some(self.local.camera.locked_fields & 1 << field_index(field)? == 0)
    }

    #[recorded]
    fn BlzSetCameraAllowsHotkeyTargetLock(&mut self, allows: bool) {
        self.local.camera.allows_target_lock = allows;
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzGetCameraAllowsHotkeyTargetLock(&self) -> bool {
        self.local.camera.allows_target_lock
    }

    #[recorded]
    fn BlzCameraSetCameraType(&mut self, kind: i32) {
        self.local.camera.kind = kind;
    }

    #[recorded]
    fn BlzCameraGetCameraType(&self) -> i32 {
        self.local.camera.kind
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraTargetPositionLoc(&mut self) -> Point {
        self.camera_view().target
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraTargetPositionX(&mut self) -> f32 {
        self.camera_view().target.x
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraTargetPositionY(&mut self) -> f32 {
        self.camera_view().target.y
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraTargetPositionZ(&mut self) -> f32 {
        self.camera_view().target_z
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraEyePositionLoc(&mut self) -> Point {
        self.camera_view().eye
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraEyePositionX(&mut self) -> f32 {
        self.camera_view().eye.x
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraEyePositionY(&mut self) -> f32 {
        self.camera_view().eye.y
    }

    #[recorded]
    #[desync(Local(Camera))]
    fn GetCameraEyePositionZ(&mut self) -> f32 {
        self.camera_view().eye_z
    }

    /// The camera, to change what the next frame shows.
    pub(super) fn camera_mut(&mut self) -> &mut Camera {
        self.camera_view();
        &mut self.local.camera
    }

    /// Starts a pan, and returns how long it takes.
    pub(super) fn pan_camera(&mut self, to: Point, seconds: Option<f32>) -> f32 {
        let (from, now) = (self.camera_target(), self.world.now());
        let to = self.camera_bounds().clamp(to);
        let seconds = seconds.unwrap_or_else(|| from.distance(to) / PAN_SPEED);
        let camera = self.camera_mut();
        let share = if seconds > 0.0 {
            camera.blockers.share_of_pan(from, to)
        } else {
            camera.blockers.share_of_jump(from, to)
        };
        let to = from * (1.0 - share) + to * share;
        let glide = |from, to| Glide::new(from, to, now, seconds * share);
        camera.aim = Aim::Point { x: glide(from.x, to.x), y: glide(from.y, to.y) };
        camera.height = None;
        seconds
    }

    /// A pan that takes no time leaves the target at the z offset.
    pub(super) fn pan_camera_to_height(&mut self, to: Point, z: f32, seconds: Option<f32>) {
        let (from, now) = (self.camera_height(), self.world.now());
        let seconds = self.pan_camera(to, seconds);
        self.camera_mut().height = (seconds > 0.0).then(|| Glide::new(from, z, now, seconds));
    }

    /// An angle goes the shorter way round.
    pub(super) fn move_camera_field(&mut self, field: usize, to: f32, seconds: f32) {
        let (mut from, to) = (self.camera_field(field), within_limits(field, to));
        if is_angle(field) && (to - from).abs() > 180.0 {
            from += 360f32.copysign(to - from);
        }
        let glide = Glide::new(from, to, self.world.now(), seconds);
        self.camera_mut().fields[field] = Some(glide);
    }

    /// Stops the turn of the rotate mode, and returns whether the camera is in that mode.
    fn stop_sweep(&mut self) -> bool {
        let now = self.world.now();
        let Aim::Sweep { radians, .. } = &mut self.camera_mut().aim else { return false };
        *radians = Glide::still(radians.at(now));
        true
    }

    /// What is on the screen. A frame is drawn when a script first looks at it or changes the next.
    fn camera_view(&mut self) -> View {
        let time = self.world.now();
        if let Some(view) = self.local.camera.drawn.filter(|view| time < view.time + FRAME) {
            return view;
        }
        let (camera, aimed_at) = (&self.local.camera, self.camera_target());
        let [x, y, z] = camera.target_noise.offset(time);
        let ground = self.world.data().terrain.surface_height(aimed_at);
        let (target, target_z) = (aimed_at + Point::new(x, y), ground + self.camera_height() + z);
        let swept =
            if let Aim::Sweep { radians, .. } = camera.aim { radians.at(time) } else { 0.0 };
        let rotation = Angle::from_radians(self.camera_field(ROTATION).to_radians() + swept);
        let (sight, [x, y, z]) = (self.line_of_sight(), camera.eye_noise.offset(time));
        let eye = target.polar(-sight.x, rotation) + Point::new(x, y);
        let view = View { time, target, target_z, eye, eye_z: target_z - sight.y + z };
        self.local.camera.drawn = Some(view);
        if let Aim::Unit { last, .. } = &mut self.local.camera.aim {
            *last = aimed_at;
        }
        view
    }

    /// Where the camera is aimed, which may not be drawn yet.
    fn camera_target(&self) -> Point {
        let now = self.world.now();
        self.camera_bounds().clamp(match self.local.camera.aim {
            Aim::Start => {
                let start = self.world.player(self.local.player).start_location;
                self.world.setup.start_locations.get(&start).map_or(Point::ZERO, |start| start.at)
            }
            Aim::Point { x, y } => Point::new(x.at(now), y.at(now)),
            Aim::Unit { unit, offset, last } => {
                self.world.unit(unit).map_or(last, |unit| unit.position() + offset)
            }
            Aim::Sweep { center, from, radians } => {
                let angle = Angle::from_radians(center.angle_to(from).radians() + radians.at(now));
                center.polar(center.distance(from), angle)
            }
        })
    }

    fn camera_height(&self) -> f32 {
        let height = self.local.camera.height;
        height.map_or_else(|| self.camera_field(Z_OFFSET), |height| height.at(self.world.now()))
    }

    fn camera_field(&self, field: usize) -> f32 {
        match self.local.camera.fields[field] {
            Some(glide) => within_limits(field, glide.at(self.world.now())),
            None => at_rest(field, &self.world.data().constants),
        }
    }

    /// From the eye to the target: how far along the ground, and how far up.
    fn line_of_sight(&self) -> Point {
        let pitch = Angle::from_degrees(self.camera_field(ANGLE_OF_ATTACK));
        pitch.direction() * self.camera_field(DISTANCE)
    }

    fn camera_bounds(&self) -> Rect {
        self.local.camera.bounds.unwrap_or_else(|| {
            let [left, right, top, bottom] =
                [0, 1, 2, 3].map(|side| self.GetCameraMargin(side).unwrap_or_default());
            let Rect { min, max } = self.world.data().terrain.bounds();
            Rect::new(min + Point::new(left, bottom), max - Point::new(right, top))
        })
    }
}

//! Frames: the tree of a map's own interface.
//!
//! No frame definition (FDF) is read, so a frame has only the children that the script gave it, and
//! one that is asked for by name is taken to exist. Nothing is laid out.

use std::collections::BTreeMap;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::PlayerId;

use super::{Ref, Text};
use crate::api::input::{Act, Message};
use crate::api::triggers::Trigger;
use crate::binding::{Code, Constant, Native, Table};
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::events::{Registration, Subject};
use crate::runtime::handles::Handle;

const EVENT_GAME_CUSTOM_UI_FRAME: i32 = 310;
pub(crate) const FRAME_CLICK: Constant = Constant(1);
/// How far up the tree is followed. It also ends the walk around a loop of parents.
const MAX_DEPTH: usize = 256;
const MAX_TEXT_AREA_BYTES: usize = 1 << 16;

#[rustfmt::skip]
pub(super) static UNOBSERVABLE: Table = Table::Natives(&[Native::unobservable(&[
    "BlzEnableUIAutoPosition", "BlzFrameCageMouse", "BlzFrameClearAllPoints", "BlzFrameSetAbsPoint",
    "BlzFrameSetAllPoints", "BlzFrameSetFocus", "BlzFrameSetFont", "BlzFrameSetLevel",
    "BlzFrameSetModel", "BlzFrameSetPoint", "BlzFrameSetScale", "BlzFrameSetSpriteAnimate",
    "BlzFrameSetStepSize", "BlzFrameSetTextAlignment", "BlzFrameSetTextColor", "BlzFrameSetTexture",
    "BlzFrameSetTooltip", "BlzFrameSetVertexColor", "BlzHideOriginFrames",
    "BlzTextAreaFrameSetAutoScroll",
])]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Frame {
    pub(crate) name: Text,
    pub(crate) disabled: bool,
    context: i32,
    parent: F,
    children: Vec<F>,
    hidden: bool,
    /// 255 less its alpha.
    transparency: u8,
    text: Text,
    text_limit: i32,
    value: f32,
    range: Option<(f32, f32)>,
    width: f32,
    height: f32,
    /// What DzAPI calls for each event, and whether on every machine.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) callbacks: BTreeMap<i32, (Code, bool)>,
}

type F = Ref<Frame>;

/// How frames are found again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Directory {
    /// By name and context. The newest wins.
    named: BTreeMap<(Text, i32), F>,
    /// By `originframetype` and index.
    origins: BTreeMap<(Constant, i32), F>,
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[approximate("reads no file, and always succeeds")]
    fn BlzLoadTOCFile(&self, _: Str) -> bool {
        true
    }

    #[recorded]
    fn BlzCreateFrame(&mut self, name: Text, parent: F, _priority: i32, context: i32) -> F {
        self.BlzCreateSimpleFrame(name, parent, context)
    }

    #[recorded]
    fn BlzCreateFrameByType(&mut self, _: Str, name: Text, parent: F, _: Str, context: i32) -> F {
        self.BlzCreateSimpleFrame(name, parent, context)
    }

    #[recorded]
    pub(super) fn BlzCreateSimpleFrame(&mut self, name: Text, parent: F, context: i32) -> F {
        let frame = self.make(Frame { name: name.clone(), context, ..Frame::default() });
        self.local.frames.named.insert((name, context), frame);
        self.BlzFrameSetParent(frame, parent);
        frame
    }

    #[approximate(
        "reads no frame definitions, so it makes a frame for a name that it has not seen"
    )]
    pub(super) fn BlzGetFrameByName(&mut self, name: Text, context: i32) -> F {
        let key = (name, context);
        let known = self.local.frames.named.get(&key).copied();
        known.unwrap_or_else(|| self.BlzCreateSimpleFrame(key.0, F::NULL, context))
    }

    /// As in the game, it takes its handle when it is first asked for.
    #[recorded]
    pub(super) fn BlzGetOriginFrame(&mut self, kind: Constant, index: i32) -> F {
        self.local.frames.origins.get(&(kind, index)).copied().unwrap_or_else(|| {
            let frame = self.make(Frame::default());
            self.local.frames.origins.insert((kind, index), frame);
            frame
        })
    }

    /// Its children go with it.
    #[recorded]
    pub(super) fn BlzDestroyFrame(&mut self, frame: F) {
        self.detach_frame(frame);
        let mut doomed = vec![frame];
        while let Some(frame) = doomed.pop() {
            let Some(Frame { name, context, children, .. }) = self.unmake(frame) else { continue };
            let (Directory { named, origins }, key) = (&mut self.local.frames, (name, context));
            if named.get(&key) == Some(&frame) {
                named.remove(&key);
            }
            origins.retain(|_, origin| *origin != frame);
            doomed.extend(children);
        }
    }

    #[recorded]
    fn BlzFrameSetParent(&mut self, frame: F, parent: F) -> Option<()> {
        self.cosmetic(parent).and(self.cosmetic(frame))?;
        self.detach_frame(frame);
        self.cosmetic_mut(frame)?.parent = parent;
        self.cosmetic_mut(parent).map(|parent| parent.children.push(frame))
    }

    #[recorded]
    fn BlzFrameGetParent(&self, frame: F) -> Option<F> {
        Some(self.cosmetic(frame)?.parent)
    }

    #[approximate("counts only the children that the script made")]
    #[desync(Local(Natural))]
    fn BlzFrameGetChildrenCount(&self, frame: F) -> Option<i32> {
        Some(self.cosmetic(frame)?.children.len() as i32)
    }

    #[approximate("knows only the children that the script made")]
    fn BlzFrameGetChild(&self, frame: F, index: i32) -> Option<F> {
        self.cosmetic(frame)?.children.get(usize::try_from(index).ok()?).copied()
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzFrameGetName(&self, frame: F) -> Option<Text> {
        Some(self.cosmetic(frame)?.name.clone())
    }

    #[recorded]
    pub(super) fn BlzFrameSetVisible(&mut self, frame: F, visible: bool) {
        self.restyle(frame, |it| it.hidden = !visible);
    }

    #[recorded]
    #[desync(Local(Natural))]
    pub(crate) fn BlzFrameIsVisible(&self, frame: F) -> bool {
        let line = std::iter::successors(self.cosmetic(frame), |frame| self.cosmetic(frame.parent));
        self.cosmetic(frame).is_some() && line.take(MAX_DEPTH).all(|frame| !frame.hidden)
    }

    #[recorded]
    fn BlzFrameSetEnable(&mut self, frame: F, enabled: bool) {
        self.restyle(frame, |it| it.disabled = !enabled);
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzFrameGetEnable(&self, frame: F) -> Option<bool> {
        Some(!self.cosmetic(frame)?.disabled)
    }

    #[recorded]
    fn BlzFrameSetAlpha(&mut self, frame: F, alpha: i32) {
        self.restyle(frame, |it| it.transparency = !(alpha as u8));
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzFrameGetAlpha(&self, frame: F) -> Option<i32> {
        Some((!self.cosmetic(frame)?.transparency).into())
    }

    #[recorded]
    pub(crate) fn BlzFrameSetText(&mut self, frame: F, text: Text) {
        self.restyle(frame, |it| it.text = text);
    }

    /// A text area that grows too long loses its beginning.
    #[recorded]
    fn BlzFrameAddText(&mut self, frame: F, line: Text) -> Option<()> {
        let Text(text) = &mut self.cosmetic_mut(frame)?.text;
        text.extend((!text.is_empty()).then_some(b'\n').into_iter().chain(line.0));
        text.drain(..text.len().saturating_sub(MAX_TEXT_AREA_BYTES));
        Some(())
    }

    #[recorded]
    #[desync(Local(Natural))]
    pub(super) fn BlzFrameGetText(&self, frame: F) -> Option<Text> {
        Some(self.cosmetic(frame)?.text.clone())
    }

    #[recorded]
    fn BlzFrameSetTextSizeLimit(&mut self, frame: F, bytes: i32) {
        self.restyle(frame, |it| it.text_limit = bytes);
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzFrameGetTextSizeLimit(&self, frame: F) -> Option<i32> {
        Some(self.cosmetic(frame)?.text_limit)
    }

    #[recorded]
    fn BlzFrameSetMinMaxValue(&mut self, frame: F, min: f32, max: f32) {
        self.restyle(frame, |it| it.range = Some((min, max)));
    }

    #[recorded]
    pub(crate) fn BlzFrameSetValue(&mut self, frame: F, value: f32) {
        self.restyle(frame, |it| it.value = value);
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzFrameGetValue(&self, frame: F) -> Option<f32> {
        let &Frame { value, range, .. } = self.cosmetic(frame)?;
        Some(range.map_or(value, |(min, max)| value.min(max).max(min)))
    }

    #[recorded]
    fn BlzFrameSetSize(&mut self, frame: F, width: f32, height: f32) {
        self.restyle(frame, |it| (it.width, it.height) = (width, height));
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzFrameGetWidth(&self, frame: F) -> Option<f32> {
        Some(self.cosmetic(frame)?.width)
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzFrameGetHeight(&self, frame: F) -> Option<f32> {
        Some(self.cosmetic(frame)?.height)
    }

    #[simulated]
    fn BlzConvertColor(&self, alpha: i32, red: i32, green: i32, blue: i32) -> i32 {
        i32::from_be_bytes([alpha, red, green, blue].map(|part| part as u8))
    }

    #[approximate("clicks for the local player only")]
    fn BlzFrameClick(&mut self, frame: F) {
        if self.cosmetic(frame).is_some_and(|frame| !frame.disabled) {
            self.state.handles.retain(frame);
            self.send(Message::FrameClick(frame));
        }
    }

    #[simulated]
    fn BlzTriggerRegisterFrameEvent(
        &mut self,
        trigger: Handle<Trigger>,
        frame: F,
        event: Constant,
    ) -> Option<Handle<Registration>> {
        self.register_on(trigger, frame, event.0)
    }

    #[simulated]
    fn BlzGetTriggerFrame(&self) -> Option<F> {
        let Act::Frame { frame, .. } = self.act()? else { return None };
        Some(frame)
    }

    #[simulated]
    fn BlzGetTriggerFrameEvent(&self) -> Option<Constant> {
        let Act::Frame { event, .. } = self.act()? else { return None };
        Some(event)
    }

    #[simulated]
    #[desync(Local(Natural))]
    fn BlzGetTriggerFrameValue(&self) -> Option<f32> {
        let Act::Frame { value, .. } = self.act()? else { return None };
        Some(value)
    }

    #[simulated]
    #[desync(Local(Natural))]
    fn BlzGetTriggerFrameText(&self) -> Option<Str> {
        let Act::Frame { text, .. } = self.act()? else { return None };
        Some(text)
    }

    /// Frame events are kept under their `frameeventtype`, but all report one event id.
    pub(crate) fn use_frame(
        &mut self,
        by: PlayerId,
        frame: F,
        event: Constant,
        value: f32,
        text: Str,
    ) {
        let occurrence =
            Act::Frame { frame, event, value, text }.by(by, EVENT_GAME_CUSTOM_UI_FRAME);
        self.trace_event(Subject::Object(frame.cast()), occurrence);
        for listener in self.listeners(Subject::Object(frame.cast()), event.0) {
            self.run_registration(listener, occurrence);
        }
        if let Some(&(callback, for_all)) =
            self.cosmetic(frame).and_then(|it| it.callbacks.get(&event.0))
            && (for_all || by == self.local.player)
        {
            self.as_trigger(Handle::NULL, occurrence, |cx| cx.call(callback));
        }
    }

    fn detach_frame(&mut self, frame: F) -> Option<()> {
        let parent = std::mem::take(&mut self.cosmetic_mut(frame)?.parent);
        self.cosmetic_mut(parent).map(|parent| parent.children.retain(|&child| child != frame))
    }
}

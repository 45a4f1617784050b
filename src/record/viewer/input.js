// The mouse, fingers and keys.

import { byId } from "./dom.js";

/** A press that moves further than this many pixels is a drag, and not a click. */
const DRAG_SLACK = 5;
const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

/** One pointer drags or clicks, two pinch, and the wheel zooms. */
export function bindPointer(canvas, viewer) {
  const held = new Map();
  let travelled = 0;
  const place = (event) => ({ x: event.offsetX, y: event.offsetY });
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    travelled = held.size ? Infinity : 0;
    held.set(event.pointerId, place(event));
  };
  canvas.onpointermove = (event) => {
    const [before, now] = [held.get(event.pointerId), place(event)];
    if (!before) return viewer.hover(now);
    const other = [...held.values()].find((point) => point !== before);
    held.set(event.pointerId, now);
    travelled += apart(before, now);
    if (other) viewer.zoom(apart(now, other) / apart(before, other) || 1, other);
    if (travelled > DRAG_SLACK)
      viewer.pan((now.x - before.x) / held.size, (now.y - before.y) / held.size);
  };
  canvas.onpointerup = (event) => {
    if (held.delete(event.pointerId) && travelled <= DRAG_SLACK) viewer.selectAt(place(event));
  };
  canvas.onpointercancel = (event) => held.delete(event.pointerId);
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // Some wheels count lines, and a pinch on a touchpad comes as small steps with Ctrl.
      const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
      viewer.zoom(Math.exp(-pixels / 500), place(event));
    },
    { passive: false },
  );
}

export function bindControls(viewer) {
  const skip = (direction) => (event) => viewer.skip(direction * (event.shiftKey ? 60_000 : 5000));
  const keys = {
    " ": () => viewer.togglePlay(),
    arrowleft: skip(-1),
    arrowright: skip(1),
    ",": () => viewer.stepFrame(-1),
    ".": () => viewer.stepFrame(1),
    home: () => viewer.skip(-Infinity),
    end: () => viewer.skip(Infinity),
    "<": () => viewer.transport.changeSpeed(-1),
    ">": () => viewer.transport.changeSpeed(1),
    "+": () => viewer.zoom(ZOOM_STEP),
    "=": () => viewer.zoom(ZOOM_STEP),
    "-": () => viewer.zoom(1 / ZOOM_STEP),
    0: () => viewer.fit(),
    w: () => viewer.pan(0, PAN_STEP),
    a: () => viewer.pan(PAN_STEP, 0),
    s: () => viewer.pan(0, -PAN_STEP),
    d: () => viewer.pan(-PAN_STEP, 0),
    f: () => viewer.toggleFollow(),
    escape: () => viewer.select(null),
    "?": () => byId("help").showModal(),
  };
  const buttons = { "zoom-in": "+", "zoom-out": "-", fit: "0", "show-help": "?", follow: "f" };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = keys[key];

  // Space plays and pauses wherever the focus is. Enter still presses a button.
  addEventListener("keydown", (event) => {
    const action = keys[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || byId("help").open) return;
    event.preventDefault();
    action(event);
  });
}

// The mouse, fingers and keys.

import { byId } from "./dom.js";

/** @import { Point } from "./dom.js" */
/** @import { Viewer } from "./viewer.js" */

/** A press that moves further than this many pixels is a drag, and not a click. */
const DRAG_SLACK = 5;
const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

/**
 * One pointer drags or clicks, two pinch, and the wheel zooms.
 * @param {HTMLCanvasElement} canvas
 * @param {Viewer} viewer
 */
export function bindPointer(canvas, viewer) {
  /** @type {Map<number, Point>} */
  const held = new Map();
  let travelled = 0;
  /** @param {MouseEvent} event */
  const place = (event) => ({ x: event.offsetX, y: event.offsetY });
  /** @type {(a: Point, b: Point) => number} */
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

/** @param {Viewer} viewer */
export function bindControls(viewer) {
  const { log, panes } = viewer;
  const help = byId("help", HTMLDialogElement);
  /** @type {Record<string, (withShift: boolean) => void>} */
  const keys = {
    " ": () => viewer.togglePlay(),
    arrowleft: (withShift) => viewer.skip(withShift ? -60_000 : -5000),
    arrowright: (withShift) => viewer.skip(withShift ? 60_000 : 5000),
    arrowup: () => log.step(-1),
    arrowdown: () => log.step(1),
    "/": () => {
      panes.open("journal");
      log.field.focus();
      log.field.select();
    },
    v: () => viewer.fault.next(),
    n: (withShift) => viewer.selectNext(withShift ? -1 : 1),
    h: (withShift) => viewer.selectNextHero(withShift ? -1 : 1),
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
    escape: () => viewer.dismiss(),
    "?": () => help.showModal(),
  };
  /** @type {typeof keys} */
  const searchKeys = {
    enter: (withShift) => log.step(withShift ? -1 : 1, true),
    arrowup: keys.arrowup,
    arrowdown: keys.arrowdown,
    escape: () => {
      log.search = "";
      log.list.focus();
    },
  };
  const buttons = { "zoom-in": "+", "zoom-out": "-", fit: "0", "show-help": "?", follow: "f" };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = () => keys[key](false);
  byId("card-close").onclick = () => viewer.select(undefined);
  byId("fault-close").onclick = () => viewer.closeFault();

  // Space plays and pauses wherever the focus is, outside the search. Enter still presses a button.
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const action = (target === log.field ? searchKeys : keys)[key.toLowerCase()];
    const isModified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
    // The list of speeds, and a panel that scrolls, have their own use for these.
    const isTaken =
      (key === "ArrowUp" || key === "ArrowDown") &&
      target instanceof Element &&
      target.matches("select, #card, #fault, #economy, #roster");
    if (!action || isModified || isTaken || help.open) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}

// Draws the map in layers, and tells what is under the pointer.

import { Backdrop } from "./backdrop.js";
import { sharpContext, strokeCircle, strokeLine } from "./dom.js";
import { Figure } from "./moment.js";
import { OUTLINE, itemSize } from "./scenery.js";
import { altitude, drawAttack, drawBars, drawGateway, drawUnit, halfSize } from "./units.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./dom.js" */
/** @import { Loot, Moment } from "./moment.js" */
/** @import { Recording } from "./recording.js" */

/** The zooms from which the hurt have life bars, and buildings, items and heroes have names. */
const BAR_SCALE = 0.09;
const BUILDING_NAME_SCALE = 0.2;
const ITEM_NAME_SCALE = 0.3;
const HERO_NAME_SCALE = 0.45;
/** The pixels by which a click may miss. */
const CLICK_SLACK = 8;
const NIGHT_COLOR = "rgb(14 22 66 / 0.16)";

/** @typedef {{ unit: Figure, at: Point, half: number[], height: number }} ShownUnit */

export class Scene {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {Recording} recording
   */
  constructor(canvas, camera, recording) {
    this.canvas = canvas;
    this.camera = camera;
    this.backdrop = new Backdrop(recording);
    /** @type {ShownUnit[]} The units on the screen, the lowest first. */
    this.shown = [];
    /** @type {{ item: Loot, at: Point }[]} */
    this.shownItems = [];
  }

  /**
   * Returns whether the picture is finished.
   * @param {Moment} moment
   * @param {Figure | Loot | undefined} selected
   */
  draw(moment, selected) {
    const { camera } = this;
    const context = sharpContext(this.canvas);
    context.clearRect(0, 0, camera.width, camera.height);
    context.lineJoin = context.lineCap = "round";
    this.backdrop.draw(context, camera, moment);
    if (moment.from.clock.row(0).night) this.darken(context);

    const units = moment.units.filter((unit) => !unit.is("hidden"));
    this.shown = units
      .map((unit) => ({
        unit,
        at: camera.toScreen(unit),
        half: halfSize(unit, camera.scale),
        height: altitude(unit),
      }))
      .filter(({ at, half }) => camera.shows(at, Math.max(...half) * 2 + 60))
      .sort((a, b) => a.height - b.height);
    this.shownItems = moment.items
      .flatMap((item) => ({ item, at: camera.toScreen(item) }))
      .filter(({ at }) => camera.shows(at, 60));
    for (const gate of units.filter((unit) => unit.is("leads"))) {
      drawGateway(context, camera.toScreen(gate), camera.toScreen(gate.aimPoint));
    }
    if (selected instanceof Figure) this.drawOrder(context, moment, selected);
    if (selected) this.drawRing(context, selected);
    this.drawUnits(context, moment, selected);
    this.drawNames(context, selected);
    return this.backdrop.isFinished;
  }

  /** The units in view, oldest slot first, and then the items. */
  inView() {
    const units = this.shown.filter(({ at }) => this.camera.shows(at, 0)).map(({ unit }) => unit);
    const items = this.shownItems.filter(({ at }) => this.camera.shows(at, 0));
    return [...units.sort((a, b) => a.row.slot - b.row.slot), ...items.map(({ item }) => item)];
  }

  /**
   * The unit or the item at a point of the screen, or else the nearest that is close to it.
   * @param {Point} point
   */
  pick(point) {
    /** @type {Figure | Loot | undefined} */
    let best;
    let least = CLICK_SLACK;
    for (const { item, at } of this.shownItems) {
      const miss = Math.hypot(point.x - at.x, point.y - at.y) - itemSize(this.camera.scale);
      if (miss <= least) [best, least] = [item, miss];
    }
    for (const { unit, at, half } of this.shown) {
      const [dx, dy] = [Math.abs(point.x - at.x), Math.abs(point.y - at.y)];
      const outside = unit.is("structure")
        ? Math.max(dx - half[0], dy - half[1], 0)
        : Math.hypot(dx, dy) - half[0];
      const miss =
        unit.is("dead") || unit.is("locust") ? Math.max(outside, CLICK_SLACK / 2) : outside;
      if (miss <= least) [best, least] = [unit, miss];
    }
    return best;
  }

  /** @param {CanvasRenderingContext2D} context */
  darken(context) {
    context.save();
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = NIGHT_COLOR;
    context.fillRect(0, 0, this.camera.width, this.camera.height);
    context.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Moment} moment
   * @param {Figure | Loot | undefined} selected
   */
  drawUnits(context, moment, selected) {
    const { camera } = this;
    for (const { unit, at, half } of this.shown) {
      context.save();
      context.translate(at.x, at.y);
      drawUnit(context, unit, half, moment.share);
      context.restore();
    }
    const living = this.shown.filter(({ unit }) => !unit.is("dead") && !unit.is("locust"));
    for (const { unit, at } of living) {
      const victim = moment.referent(unit.row.victim);
      if (victim)
        drawAttack(context, unit, at, camera.toScreen(victim), camera.scale, moment.share);
    }
    for (const { unit, at, half } of living) {
      const isNotable = unit.kind.hero || unit.row.life < unit.row.max_life;
      if (unit === selected || (isNotable && camera.scale >= BAR_SCALE))
        drawBars(context, unit, at, half);
    }
  }

  /**
   * Names that would run into one another give way to the higher unit's, and an item's to any.
   * @param {CanvasRenderingContext2D} context
   * @param {Figure | Loot | undefined} selected
   */
  drawNames(context, selected) {
    const { scale } = this.camera;
    const units = this.shown.filter(({ unit }) => {
      if (unit === selected || unit.is("dead") || unit.is("locust")) return false;
      if (unit.is("structure")) return scale >= BUILDING_NAME_SCALE;
      return unit.kind.hero && scale >= HERO_NAME_SCALE;
    });
    const items = scale >= ITEM_NAME_SCALE ? this.shownItems : [];
    const labels = [
      ...items.map(({ item: { name, color }, at: { x, y } }) => {
        return { name, color, x, y: y + itemSize(scale) + 17 };
      }),
      ...units.map(({ unit: { name, kind }, at: { x, y }, half }) => {
        return { name, color: "#f4f1e8", x, y: y + half[1] + (kind.hero ? 17 : 13) };
      }),
    ];
    Object.assign(context, { textAlign: "center", lineWidth: 3, strokeStyle: OUTLINE });
    context.font = `600 11px ${getComputedStyle(this.canvas).fontFamily}`;
    /** @type {(Point & { reach: number })[]} */
    const taken = [];
    for (const { name, color, x, y } of labels.reverse()) {
      const reach = context.measureText(name).width / 2 + 3;
      if (taken.some((it) => Math.abs(it.y - y) < 13 && Math.abs(it.x - x) < it.reach + reach))
        continue;
      taken.push({ x, y, reach });
      context.fillStyle = color;
      context.strokeText(name, x, y);
      context.fillText(name, x, y);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Moment} moment
   * @param {Figure} unit
   */
  drawOrder(context, moment, unit) {
    const goal = unit.is("aims") ? unit.aimPoint : moment.referent(unit.row.aim);
    if (!goal) return;
    const end = this.camera.toScreen(goal);
    strokeLine(context, this.camera.toScreen(unit), end, "rgb(255 255 255 / 0.8)", 1.5, [4, 5]);
    strokeCircle(context, end.x, end.y, 4, "#fff", 1.5);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Figure | Loot} selected
   */
  drawRing(context, selected) {
    const { scale } = this.camera;
    const half =
      selected instanceof Figure ? Math.max(...halfSize(selected, scale)) : itemSize(scale);
    const radius = half * 1.42 + 4;
    const { x, y } = this.camera.toScreen(selected);
    strokeCircle(context, x, y, radius, OUTLINE, 4);
    strokeCircle(context, x, y, radius, "#fff", 2);
  }
}

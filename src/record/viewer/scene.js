// Draws the map in layers, and tells what is under the pointer.

import { Backdrop } from "./backdrop.js";
import { sharpContext, strokeCircle, strokeLine } from "./dom.js";
import { OUTLINE } from "./scenery.js";
import { altitude, drawAttack, drawBars, drawGateway, drawUnit, halfSize } from "./units.js";

/** The zooms from which the hurt have life bars, and heroes and buildings have names. */
const BAR_SCALE = 0.09;
const BUILDING_NAME_SCALE = 0.2;
const HERO_NAME_SCALE = 0.45;
/** The pixels by which a click may miss. */
const CLICK_SLACK = 8;
const NIGHT_COLOR = "rgb(14 22 66 / 0.16)";

export class Scene {
  constructor(canvas, camera, recording) {
    Object.assign(this, { canvas, camera });
    this.backdrop = new Backdrop(recording);
    /** The units on the screen, the lowest first. */
    this.shown = [];
  }

  /** `pin` is a place to point out. Returns whether the picture is finished. */
  draw(moment, selected, pin) {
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
    for (const gate of units.filter((unit) => unit.is("leads"))) {
      drawGateway(context, camera.toScreen(gate), camera.toScreen(gate.aimPoint));
    }
    if (selected) this.drawOrder(context, moment, selected);
    this.drawUnits(context, moment, selected);
    this.drawNames(context, selected);
    if (selected)
      this.drawRing(context, selected, Math.max(...halfSize(selected, camera.scale)) * 1.42 + 3);
    else if (pin) this.drawRing(context, pin, 18);
    return this.backdrop.isFinished;
  }

  /** The unit at a point of the screen, or else the nearest that is close to it. */
  pick(point) {
    let best,
      least = CLICK_SLACK;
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

  darken(context) {
    context.save();
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = NIGHT_COLOR;
    context.fillRect(0, 0, this.camera.width, this.camera.height);
    context.restore();
  }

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

  /** Names that would run into one another give way to the higher unit's. */
  drawNames(context, selected) {
    const named = this.shown.filter(({ unit }) => {
      if (unit === selected || unit.is("dead") || unit.is("locust")) return false;
      if (unit.is("structure")) return this.camera.scale >= BUILDING_NAME_SCALE;
      return unit.kind.hero && this.camera.scale >= HERO_NAME_SCALE;
    });
    Object.assign(context, {
      textAlign: "center",
      lineWidth: 3,
      strokeStyle: OUTLINE,
      fillStyle: "#f4f1e8",
    });
    context.font = `600 11px ${getComputedStyle(this.canvas).fontFamily}`;
    const taken = [];
    for (const { unit, at, half } of named.reverse()) {
      const { name } = unit;
      const [y, reach] = [
        at.y + half[1] + (unit.kind.hero ? 17 : 13),
        context.measureText(name).width / 2 + 3,
      ];
      if (
        taken.some(
          (other) => Math.abs(other.y - y) < 13 && Math.abs(other.x - at.x) < other.reach + reach,
        )
      )
        continue;
      taken.push({ x: at.x, y, reach });
      context.strokeText(name, at.x, y);
      context.fillText(name, at.x, y);
    }
  }

  drawOrder(context, moment, unit) {
    const goal = unit.is("aims") ? unit.aimPoint : moment.referent(unit.row.aim);
    if (!goal) return;
    const end = this.camera.toScreen(goal);
    strokeLine(context, this.camera.toScreen(unit), end, "rgb(255 255 255 / 0.8)", 1.5, [4, 5]);
    strokeCircle(context, end.x, end.y, 4, "#fff", 1.5);
  }

  drawRing(context, place, radius) {
    const { x, y } = this.camera.toScreen(place);
    strokeCircle(context, x, y, radius, OUTLINE, 4);
    strokeCircle(context, x, y, radius, "#fff", 2);
  }
}

// The game at any time: a frame, the next, and what lies between them.

import { TURN, clamp, mix, plainText } from "./dom.js";
import { countUpTo } from "./film.js";
import { ITEM_COLOR, playerColor } from "./palette.js";

/** @import { Point } from "./dom.js" */
/** @import { Entry, ItemRow, UnitLook, UnitRow } from "./format.js" */
/** @import { Recording } from "./recording.js" */

/**
 * A unit or an item, whatever the time.
 * @typedef {{ table: "unit" | "item", slot: number, id: number }} Key
 */

/** What moves faster than this, in world units a millisecond, was put there and did not walk. */
const FASTEST_WALK = 1.5;
const FACINGS = 64;

/**
 * Stands in for a type that the legend had no room for.
 * @type {UnitLook}
 */
const UNKNOWN_KIND = {
  code: "",
  name: "",
  radius: 16,
  size: null,
  range: 0,
  hero: false,
  flyer: false,
  worker: false,
  hall: false,
};

export class Moment {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.from = recording.film.cursor();
    this.to = recording.film.cursor();
    this.time = 0;
    /** The time from one frame to the next, and how much of that has passed. */
    this.span = 0;
    this.share = 0;
    /** @type {string[]} */
    this.colors = [];
    /** @type {Figure[]} By slot, with holes. */
    this.units = [];
    /** @type {Loot[]} The same. */
    this.items = [];
    this.seek(recording.start);
  }

  /**
   * @param {number} time
   * @param {Entry} [entry] One of that time, whose unit is to be as it then was.
   */
  seek(time, entry) {
    const { recording } = this;
    const { film, start, end, players, entries, entryTimes } = recording;
    this.time = clamp(time, start, end);
    const frame = film.frameAt(this.time);
    this.from.seek(frame);
    this.to.seek(Math.min(frame + 1, film.times.length - 1));
    this.span = this.to.time - this.from.time;
    this.share = this.span ? (this.time - this.from.time) / this.span : 0;
    this.colors = players.map(({ role }, slot) =>
      playerColor(role, this.from.players.row(slot).color),
    );
    [this.units, this.items] = [[], []];
    for (const row of this.from.units.present()) this.units[row.slot] = new Figure(this, row);
    for (const row of this.from.items.present()) this.items[row.slot] = new Loot(recording, row);

    // The log knows better than the last frame of those who have died since.
    const [first, last] = [this.from.time, this.time].map((at) => countUpTo(entryTimes, at));
    const deaths = entries.slice(first, last).filter(({ kind }) => kind === "death");
    for (const known of entry ? [...deaths, entry] : deaths) this.takeUnitOf(known);
  }

  /** @param {Entry} entry */
  takeUnitOf(entry) {
    if (!entry.unit) return;
    const { slot, id } = entry.unit;
    const filmed = [this.from, this.to].map(({ units }) => units.row(slot));
    const row = this.recording.rowOf(entry) ?? filmed.find((row) => row.id === id);
    if (row) this.units[slot] = new Figure(this, row, row);
  }

  /**
   * The unit or the item of a key, unless it is not there now.
   * @param {Key | undefined} key
   */
  find(key) {
    const thing = key && (key.table === "unit" ? this.units : this.items)[key.slot];
    return thing?.row.id === key?.id ? thing : undefined;
  }

  /**
   * The place and the name of the unit or destructable that a column refers to.
   * @param {number} reference
   * @returns {(Point & { name: string }) | undefined}
   */
  referent(reference) {
    if (reference >= 0) return this.units[reference - 1];
    const { grain, legend } = this.recording;
    const row = this.from.scenery.row(-reference - 1);
    const name = plainText(legend.scenery[row.kind]?.name ?? "");
    return row.id ? { x: row.x * grain, y: row.y * grain, name } : undefined;
  }
}

/** A unit at a moment. */
export class Figure {
  /**
   * @param {Moment} moment
   * @param {UnitRow} row
   * @param {UnitRow} later The row that it is on its way to.
   */
  constructor({ recording, to, share, span, colors }, row, later = to.units.row(row.slot)) {
    const { grain, legend, flags } = recording;
    const next = later.id === row.id ? later : row;
    const walks = Math.hypot(next.x - row.x, next.y - row.y) * grain <= FASTEST_WALK * span;
    const turn = ((next.facing - row.facing + FACINGS * 1.5) % FACINGS) - FACINGS / 2;

    /** @type {Recording} */
    this.recording = recording;
    this.row = row;
    this.kind = legend.units[row.kind] ?? UNKNOWN_KIND;
    /** @type {string} */
    this.color = colors[row.owner];
    this.x = mix(row.x, next.x, walks ? share : 0) * grain;
    this.y = mix(row.y, next.y, walks ? share : 0) * grain;
    this.facing = ((row.facing + turn * share) / FACINGS) * TURN;
    /** Whether it strikes a blow, or dies, before the next frame. */
    this.strikes = row.victim !== 0 && next.blow !== row.blow;
    this.falls = (next.flags & ~row.flags & flags.dead) !== 0;
  }

  /** @param {string} flag */
  is(flag) {
    return (this.row.flags & this.recording.flags[flag]) !== 0;
  }

  /** @returns {Key} */
  get key() {
    return { table: "unit", slot: this.row.slot, id: this.row.id };
  }

  get name() {
    return this.recording.word(this.row.name) || plainText(this.kind.name) || this.kind.code;
  }

  /** The point of its order, or where it leads as a Way Gate. */
  get aimPoint() {
    const { grain } = this.recording;
    return { x: this.row.aim_x * grain, y: this.row.aim_y * grain };
  }
}

/** An item on the ground at a moment. */
export class Loot {
  /**
   * @param {Recording} recording
   * @param {ItemRow} row
   */
  constructor(recording, row) {
    this.recording = recording;
    this.row = row;
    this.color = ITEM_COLOR;
    this.code = recording.legend.types[row.kind]?.[0] ?? "";
    this.x = row.x * recording.grain;
    this.y = row.y * recording.grain;
  }

  /** @returns {Key} */
  get key() {
    return { table: "item", slot: this.row.slot, id: this.row.id };
  }

  get name() {
    return this.recording.word(this.row.name) || this.code;
  }
}

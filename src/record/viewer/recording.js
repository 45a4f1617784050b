// Unpacks the page's recording, and gathers what takes a look at the whole game.

import { plainText } from "./dom.js";
import { Film } from "./film.js";
import { playerColor } from "./palette.js";

/** @import { Point } from "./dom.js" */
/** @import { Cursor } from "./film.js" */
/** @import { Entry, Header, Seat } from "./format.js" */

export const TILE = 128;
export const CELL = 32;

/** The players' columns that are plotted. */
export const PLOTTED = /** @type {const} */ (["gold", "lumber", "food"]);

/** Who has units, and where, is noted in one frame of this many. */
const SURVEY_PERIOD = 16;

/** @type {Record<string, string>} */
const NEUTRAL_NAMES = { hostile: "Neutral Hostile", passive: "Neutral" };

/**
 * @typedef {object} Standing
 * @property {number} slot As in `Player(0)`.
 * @property {string} label Its name with its slot.
 * @property {string} color The last that it has.
 * @property {number} resultTime From when it has its result.
 * @property {boolean} hasUnits
 * @property {[time: number, value: number][][]} history For each plotted column, its changes.
 */
/** @typedef {Seat & Standing} Player */

/** @param {string} base64 */
export async function unpack(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const split = bytes.indexOf("\n".charCodeAt(0));
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, split)));
  return new Recording(header, bytes.subarray(split + 1));
}

export class Recording {
  /**
   * @param {Header} header
   * @param {Uint8Array} bytes The film.
   */
  constructor({ title, land, layout, slots, legend, players, journal }, bytes) {
    this.title = title;
    this.land = land;
    this.legend = legend;
    this.grain = layout.grain;
    this.entries = journal.entries;
    this.entryTimes = journal.entries.map((entry) => entry.time);
    this.dropped = journal.dropped;
    /** @type {Entry[]} The problems for which a test has failed, the first cause first. */
    this.verdict = [];
    for (const entry of this.entries) {
      if (typeof entry.fault?.rank === "number") this.verdict[entry.fault.rank] = entry;
    }
    /** The bit of each of a unit's flags, by its name. */
    this.flags = Object.fromEntries(layout.flags.map((name, bit) => [name, 1 << bit]));
    this.players = players.map((seat, slot) => makePlayer(seat, slot, journal.entries));
    const [left, bottom] = land.origin;
    const [right, top] = [left + (land.columns - 1) * TILE, bottom + (land.rows - 1) * TILE];
    this.bounds = { left, right, bottom, top };
    /** The part of the playable map where anything ever is. */
    this.used = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };

    this.film = new Film(bytes, layout.tables, slots, (cursor) => {
      if (cursor.players.version === cursor.frame) this.notePlayers(cursor);
      if (cursor.frame % SURVEY_PERIOD <= 1 || cursor.offset === bytes.length) this.survey(cursor);
    });
    if (this.used.left === Infinity) this.used = this.bounds;
    this.start = this.film.times[0];
    this.end = this.film.times[this.film.times.length - 1];
    /** The players who take part, without the neutral ones. */
    this.contenders = this.players.filter(({ role, hasUnits, history, result }) => {
      const hasMeans = history.some((line) => line.some(([, value]) => value));
      return !NEUTRAL_NAMES[role] && (hasUnits || (role !== "empty" && (hasMeans || result)));
    });
    /** Reads the rows that the log carries. */
    this.unitTable = this.film.cursor().units;
  }

  /**
   * An entry's unit as it was at that very moment, if that is known.
   * @param {Entry} entry
   */
  rowOf({ unit }) {
    return unit?.cells && this.unitTable.rowOf(unit.cells, unit.slot);
  }

  /**
   * How far through the recording a time is, from 0 to 1.
   * @param {number} time
   */
  share(time) {
    return (time - this.start) / (this.end - this.start || 1);
  }

  /**
   * The number of the tile corner that is nearest to a place.
   * @param {number} x
   * @param {number} y
   */
  cornerAt(x, y) {
    const { left, bottom } = this.bounds;
    return Math.round((y - bottom) / TILE) * this.land.columns + Math.round((x - left) / TILE);
  }

  /** @param {number} place */
  word(place) {
    return plainText(this.legend.words[place] ?? "");
  }

  /** @param {Cursor} cursor */
  notePlayers(cursor) {
    this.players.forEach((player, slot) => {
      const row = cursor.players.row(slot);
      player.color = playerColor(player.role, row.color);
      player.history.forEach((line, at) => {
        const value = row[PLOTTED[at]];
        if (line.at(-1)?.[1] !== value) line.push([cursor.time, value]);
      });
    });
  }

  /** @param {Cursor} cursor */
  survey(cursor) {
    const { used, grain } = this;
    /** @param {Point} point In steps of the grain. */
    const include = ({ x, y }) => {
      if (this.land.outside[this.cornerAt(x * grain, y * grain)]) return;
      [used.left, used.right] = [Math.min(used.left, x * grain), Math.max(used.right, x * grain)];
      [used.bottom, used.top] = [Math.min(used.bottom, y * grain), Math.max(used.top, y * grain)];
    };
    for (const unit of cursor.units.present()) {
      this.players[unit.owner].hasUnits = true;
      include(unit);
    }
    if (cursor.frame === 0) for (const thing of cursor.scenery.present()) include(thing);
  }
}

/**
 * Players count from 0, as in JASS and the terminal. The game's own names for them count from 1, so
 * those are left out.
 * @param {Seat} seat
 * @param {number} slot
 * @param {Entry[]} entries
 * @returns {Player}
 */
function makePlayer(seat, slot, entries) {
  const own = plainText(seat.name).replace(/^Player \d+$/, "") || NEUTRAL_NAMES[seat.role];
  const number = `Player(${slot})`;
  const decided = entries.find((entry) => entry.player === slot);
  return {
    ...seat,
    slot,
    name: own ?? number,
    label: own ? `${own}, ${number}` : number,
    color: "",
    resultTime: decided?.time ?? (seat.result && seat.result !== "Neutral" ? 0 : Infinity),
    hasUnits: false,
    history: PLOTTED.map(() => []),
  };
}

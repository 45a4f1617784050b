// Unpacks the page's recording, and gathers what takes a look at the whole game.

import { plainText } from "./dom.js";
import { Film } from "./film.js";
import { playerColor } from "./palette.js";

export const TILE = 128;
export const CELL = 32;

/** The players' columns that are plotted. */
export const PLOTTED = ["gold", "lumber", "food"];

/** Who has units, and where, is noted in one frame of this many. */
const SURVEY_PERIOD = 16;

const NEUTRAL_NAMES = { hostile: "Neutral Hostile", passive: "Neutral" };

export async function unpack(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const chunks = [];
  for (let reader = stream.getReader(), read; !(read = await reader.read()).done;) {
    chunks.push(read.value);
  }
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  const split = bytes.indexOf("\n".charCodeAt(0));
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, split)));
  return new Recording(header, bytes.subarray(split + 1));
}

class Recording {
  constructor({ title, land, layout, slots, legend, players, journal }, bytes) {
    Object.assign(this, { title, land, legend, journal, grain: layout.grain });
    /** The bit of each of a unit's flags, by its name. */
    this.flags = Object.fromEntries(layout.flags.map((name, bit) => [name, 1 << bit]));
    this.players = players.map((player, slot) => ({
      ...player,
      name: plainText(player.name) || NEUTRAL_NAMES[player.role] || `Player ${slot + 1}`,
      hasUnits: false,
      /** For each plotted column, the `[time, value]` of each change. */
      history: PLOTTED.map(() => []),
    }));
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
    [this.start, this.end] = [this.film.times[0], this.film.times.at(-1)];
  }

  /** The players who take part, without the neutral ones. */
  contenders() {
    const has = (player) => player.history.some((line) => line.some(([, value]) => value));
    return this.players.filter((player) => {
      return (
        !NEUTRAL_NAMES[player.role] && (player.hasUnits || (player.role !== "empty" && has(player)))
      );
    });
  }

  /** How far through the recording a time is, from 0 to 1. */
  share(time) {
    return (time - this.start) / (this.end - this.start || 1);
  }

  /** The number of the tile corner that is nearest to a place. */
  cornerAt(x, y) {
    const { left, bottom } = this.bounds;
    return Math.round((y - bottom) / TILE) * this.land.columns + Math.round((x - left) / TILE);
  }

  word(place) {
    return plainText(this.legend.words[place] ?? "");
  }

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

  survey(cursor) {
    const { used, grain } = this;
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

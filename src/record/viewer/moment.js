// The game at any time: a frame, the next, and what lies between them.

import { TURN, clamp, mix, plainText } from "./dom.js";
import { playerColor } from "./palette.js";

/** What moves faster than this, in world units a millisecond, was put there and did not walk. */
const FASTEST_WALK = 1.5;
const FACINGS = 64;

/** Stands in for a type that the legend had no room for. */
const UNKNOWN_KIND = { code: "", name: "", radius: 16, range: 0 };

export class Moment {
  constructor(recording) {
    this.recording = recording;
    this.from = recording.film.cursor();
    this.to = recording.film.cursor();
    this.seek(recording.start);
  }

  seek(time) {
    const { film, start, end, players } = this.recording;
    this.time = clamp(time, start, end);
    const frame = film.frameAt(this.time);
    this.from.seek(frame);
    this.to.seek(Math.min(frame + 1, film.times.length - 1));
    this.span = this.to.time - this.from.time;
    /** How far it is from one frame to the next. */
    this.share = this.span ? (this.time - this.from.time) / this.span : 0;
    this.colors = players.map(({ role }, slot) =>
      playerColor(role, this.from.players.row(slot).color),
    );
    /** By slot, with holes. */
    this.units = [];
    for (const row of this.from.units.present()) this.units[row.slot] = new Figure(this, row);
  }

  /** The unit of a `{ slot, id }`, unless it is not there now. */
  find(key) {
    const unit = key && this.units[key.slot];
    return unit && unit.row.id === key.id ? unit : undefined;
  }

  /** The place and the name of the unit or destructable that a column refers to. */
  referent(reference) {
    if (reference >= 0) return this.units[reference - 1];
    const { grain, legend } = this.recording;
    const row = this.from.scenery.row(-reference - 1);
    const name = plainText(legend.scenery[row.kind]?.name ?? "");
    return row.id ? { x: row.x * grain, y: row.y * grain, name } : undefined;
  }
}

/** A unit at a moment. */
class Figure {
  constructor({ recording, to, share, span, colors }, row) {
    const { grain, legend, flags } = recording;
    const later = to.units.row(row.slot);
    const next = later.id === row.id ? later : row;
    const walks = Math.hypot(next.x - row.x, next.y - row.y) * grain <= FASTEST_WALK * span;
    const turn = ((next.facing - row.facing + FACINGS * 1.5) % FACINGS) - FACINGS / 2;

    this.recording = recording;
    this.row = row;
    this.kind = legend.units[row.kind] ?? UNKNOWN_KIND;
    this.color = colors[row.owner];
    this.x = mix(row.x, next.x, walks ? share : 0) * grain;
    this.y = mix(row.y, next.y, walks ? share : 0) * grain;
    this.facing = ((row.facing + turn * share) / FACINGS) * TURN;
    /** Whether it strikes a blow, or dies, before the next frame. */
    this.strikes = row.victim !== 0 && next.blow !== row.blow;
    this.falls = (next.flags & ~row.flags & flags.dead) !== 0;
  }

  is(flag) {
    return (this.row.flags & this.recording.flags[flag]) !== 0;
  }

  get key() {
    return { slot: this.row.slot, id: this.row.id };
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

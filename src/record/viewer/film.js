// Reads the film, whose format `film.rs` gives.
//
// It holds only changes, so one pass at the start lays down checkpoints, and a seek goes on from
// the nearest.

/** @import { ClockRow, GroundRow, ItemRow, PlayerRow, SceneryRow, UnitRow } from "./format.js" */

/** There are as many checkpoints as fit in both of these. */
const MOST_CHECKPOINTS = 64;
const CHECKPOINT_BYTES = 96 << 20;

/** A view of one row of some cells. */
class RowView {
  /**
   * @param {ArrayLike<number>} cells
   * @param {number} first Where the row starts.
   * @param {number} slot
   */
  constructor(cells, first, slot) {
    this.cells = cells;
    this.first = first;
    this.slot = slot;
  }
}

/**
 * Makes the class of a table's rows, with a getter for each column.
 * @param {string[]} columns
 */
function rowClass(columns) {
  class Row extends RowView {}
  columns.forEach((name, column) => {
    Object.defineProperty(Row.prototype, name, {
      get() {
        return this.cells[this.first + column] ?? 0;
      },
    });
  });
  return Row;
}

/** @typedef {{ name: string, Row: typeof RowView, width: number, slots: number }} Shape */
/** @typedef {{ cells: Int32Array, version: number }} TableState */
/** @typedef {{ frame: number, offset: number, time: number, tables: TableState[] }} Checkpoint */

/** @template R The type of its rows. */
export class Table {
  /** @param {Shape} shape */
  constructor({ name, Row, width, slots }) {
    this.name = name;
    this.Row = Row;
    this.width = width;
    this.slots = slots;
    this.cells = new Int32Array(width * slots);
    /** The frame that last changed it. */
    this.version = -1;
  }

  /**
   * A view of a row, which changes as its cursor moves.
   * @param {number} slot
   */
  row(slot) {
    return /** @type {R} */ (new this.Row(this.cells, slot * this.width, slot));
  }

  /**
   * A row like its own, of cells from elsewhere.
   * @param {number[]} cells
   * @param {number} slot
   */
  rowOf(cells, slot) {
    return /** @type {R} */ (new this.Row(cells, 0, slot));
  }

  /**
   * The rows that hold something.
   * @this {Table<R & { id: number }>}
   */
  *present() {
    for (let slot = 0; slot < this.slots; slot++) {
      const row = this.row(slot);
      if (row.id) yield row;
    }
  }
}

/** The tables at one frame. */
export class Cursor {
  /** @param {Film} film */
  constructor(film) {
    this.film = film;
    this.frame = -1;
    this.offset = 0;
    this.time = 0;
    /** @type {Table<unknown>[]} */
    this.tables = film.shapes.map((shape) => new Table(shape));
    const named = Object.fromEntries(this.tables.map((table) => [table.name, table]));
    this.units = /** @type {Table<UnitRow>} */ (named.units);
    this.items = /** @type {Table<ItemRow>} */ (named.items);
    this.players = /** @type {Table<PlayerRow>} */ (named.players);
    this.clock = /** @type {Table<ClockRow>} */ (named.clock);
    this.scenery = /** @type {Table<SceneryRow>} */ (named.scenery);
    this.ground = /** @type {Table<GroundRow>} */ (named.ground);
  }

  /** @param {number} frame */
  seek(frame) {
    const { checkpoints } = this.film;
    const checkpoint = checkpoints.findLast((it) => it.frame <= frame) ?? checkpoints[0];
    if (frame < this.frame || checkpoint.frame > this.frame) this.restore(checkpoint);
    while (this.frame < frame) this.step();
  }

  step() {
    this.frame += 1;
    this.time += this.number();
    for (const table of this.tables) {
      let slot = -1;
      for (let gap; (gap = this.number()); table.version = this.frame) {
        slot += gap;
        for (let bits = this.number(), at = slot * table.width; bits; bits >>>= 1, at++) {
          if (bits & 1) {
            const zigzag = this.number();
            table.cells[at] += (zigzag >>> 1) ^ -(zigzag & 1);
          }
        }
      }
    }
  }

  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.film.bytes[this.offset++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  checkpoint() {
    const { frame, offset, time } = this;
    const tables = this.tables.map(({ cells, version }) => ({ cells: cells.slice(), version }));
    return { frame, offset, time, tables };
  }

  /** @param {Checkpoint} checkpoint */
  restore({ frame, offset, time, tables }) {
    Object.assign(this, { frame, offset, time });
    this.tables.forEach((table, at) => {
      table.cells.set(tables[at].cells);
      table.version = tables[at].version;
    });
  }
}

export class Film {
  /**
   * `visit` is shown a cursor at every frame, in order.
   * @param {Uint8Array} bytes
   * @param {[string, string[]][]} tables
   * @param {number[]} slots
   * @param {(cursor: Cursor) => void} visit
   */
  constructor(bytes, tables, slots, visit) {
    this.bytes = bytes;
    /** @type {Shape[]} */
    this.shapes = tables.map(([name, columns], at) => {
      return { name, Row: rowClass(columns), width: columns.length, slots: slots[at] };
    });
    /** @type {number[]} Of each frame, in milliseconds. */
    this.times = [];
    /** @type {Checkpoint[]} */
    this.checkpoints = [];

    const cursor = this.cursor();
    const size = cursor.tables.reduce((sum, table) => sum + table.cells.byteLength, 0);
    const spacing = bytes.length / Math.min(MOST_CHECKPOINTS, CHECKPOINT_BYTES / size);
    for (let due = 0; cursor.offset < bytes.length;) {
      cursor.step();
      this.times.push(cursor.time);
      if (cursor.offset >= due) {
        this.checkpoints.push(cursor.checkpoint());
        due = cursor.offset + spacing;
      }
      visit(cursor);
    }
  }

  /** @returns {Cursor} */
  cursor() {
    return new Cursor(this);
  }

  /**
   * The last frame that is not after `time`.
   * @param {number} time
   */
  frameAt(time) {
    return Math.max(countUpTo(this.times, time) - 1, 0);
  }
}

/**
 * How many of some ascending numbers are at most `limit`.
 * @param {number[]} numbers
 * @param {number} limit
 */
export function countUpTo(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

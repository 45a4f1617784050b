// Reads the film, whose format `film.rs` gives.
//
// It holds only changes, so one pass at the start lays down checkpoints, and a seek goes on from
// the nearest.

/** There are as many checkpoints as fit in both of these. */
const MOST_CHECKPOINTS = 64;
const CHECKPOINT_BYTES = 96 << 20;

/** Makes the class of a table's rows, with a getter for each column. */
function rowClass(columns) {
  class Row {
    constructor(cells, slot) {
      this.cells = cells;
      this.slot = slot;
    }
  }
  columns.forEach((name, column) => {
    Object.defineProperty(Row.prototype, name, {
      get() {
        return this.cells[this.slot * columns.length + column] ?? 0;
      },
    });
  });
  return Row;
}

class Table {
  constructor(Row, width, slots) {
    Object.assign(this, { Row, width, slots, cells: new Int32Array(width * slots) });
    /** The frame that last changed it. */
    this.version = -1;
  }

  /** A view of a row, which changes as its cursor moves. */
  row(slot) {
    return new this.Row(this.cells, slot);
  }

  /** The rows that hold something. */
  *present() {
    for (let slot = 0; slot < this.slots; slot++) {
      const row = this.row(slot);
      if (row.id) yield row;
    }
  }
}

/** The tables at one frame. Each is also a property, by its name. */
class Cursor {
  constructor(film) {
    Object.assign(this, { film, frame: -1, offset: 0, time: 0 });
    this.tables = film.shapes.map(({ name, Row, width, slots }) => {
      return (this[name] = new Table(Row, width, slots));
    });
  }

  seek(frame) {
    const checkpoint = this.film.checkpoints.findLast((it) => it.frame <= frame);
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

  restore({ frame, offset, time, tables }) {
    Object.assign(this, { frame, offset, time });
    this.tables.forEach((table, at) => {
      table.cells.set(tables[at].cells);
      table.version = tables[at].version;
    });
  }
}

export class Film {
  /** `visit` is shown a cursor at every frame, in order. */
  constructor(bytes, tables, slots, visit) {
    this.bytes = bytes;
    this.shapes = tables.map(([name, columns], at) => {
      return { name, Row: rowClass(columns), width: columns.length, slots: slots[at] };
    });
    /** Of each frame, in milliseconds. */
    this.times = [];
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

  cursor() {
    return new Cursor(this);
  }

  /** The last frame that is not after `time`. */
  frameAt(time) {
    return Math.max(countUpTo(this.times, time) - 1, 0);
  }
}

/** How many of some ascending numbers are at most `limit`. */
export function countUpTo(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

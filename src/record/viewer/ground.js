// Works out the colour of the ground, pixel by pixel, from the corners of its tiles.
//
// Places here are in tiles from the south-west. They are bent a little by noise, so that shores,
// cliffs and the borders of textures do not show the grid. The light is in the north-west.

import { clamp, mix, scatter } from "./dom.js";
import { blend, climate, material } from "./palette.js";

/** @import { Point } from "./dom.js" */
/** @import { Table } from "./film.js" */
/** @import { GroundRow, Land } from "./format.js" */
/** @import { Rgb } from "./palette.js" */
/** @import { Recording } from "./recording.js" */

/** @param {number} share */
const ease = (share) => share * share * (3 - 2 * share);

/** The noise repeats after this many features, each of which is this many samples wide. */
const FEATURES = 32;
const SAMPLES = 32;
const NOISE_SIDE = FEATURES * SAMPLES;
const NOISE = noiseTable();

function noiseTable() {
  /** @type {(column: number, row: number) => number} */
  const peak = (column, row) => scatter((row % FEATURES) * FEATURES + (column % FEATURES)) - 0.5;
  const table = new Float32Array(NOISE_SIDE ** 2);
  for (let y = 0, at = 0; y < NOISE_SIDE; y++) {
    const [row, up] = [Math.floor(y / SAMPLES), ease((y / SAMPLES) % 1)];
    /** @param {number} column */
    const side = (column) => mix(peak(column, row), peak(column, row + 1), up);
    for (let column = 0; column < FEATURES; column++) {
      const [west, east] = [side(column), side(column + 1)];
      for (let x = 0; x < SAMPLES; x++) table[at++] = mix(west, east, ease(x / SAMPLES));
    }
  }
  return table;
}

/**
 * Smooth noise from -0.5 to 0.5, with features one apart.
 * @param {number} x
 * @param {number} y
 */
function noise(x, y) {
  const wrap = NOISE_SIDE - 1;
  return NOISE[((y * SAMPLES) & wrap) * NOISE_SIDE + ((x * SAMPLES) & wrap)];
}

/**
 * `% 1` is many times slower.
 * @param {number} value
 */
const fraction = (value) => value - Math.floor(value);

/**
 * 0 up to `low`, 1 from `high`, and smooth between.
 * @param {number} low
 * @param {number} high
 * @param {number} value
 */
const rise = (low, high, value) => ease(clamp((value - low) / (high - low), 0, 1));

/** A place among the points of a grid, at which the values of any such grid can be read. */
class Spot {
  /** @param {number} columns */
  constructor(columns) {
    this.columns = columns;
    this.at = 0;
    this.across = 0.5;
    this.up = 0.5;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    this.at = (y | 0) * this.columns + (x | 0);
    this.across = x - (x | 0);
    this.up = y - (y | 0);
  }

  /** @param {Float32Array} grid */
  isFlat(grid) {
    const { at, columns } = this;
    const value = grid[at];
    return (
      value === grid[at + 1] && value === grid[at + columns] && value === grid[at + columns + 1]
    );
  }

  /** @param {Float32Array} grid */
  read(grid) {
    const { at, columns, across } = this;
    const south = grid[at] + (grid[at + 1] - grid[at]) * across;
    const north = grid[at + columns] + (grid[at + columns + 1] - grid[at + columns]) * across;
    return south + (north - south) * this.up;
  }
}

const BLIGHT_COLOR = [66, 56, 72];
const FOAM_COLOR = [214, 230, 228];
const OUTSIDE_COLOR = [12, 15, 20];
/** The depth at which water is darkest. Units wade in a third of it. */
const DEEP = 150;

export class Ground {
  /** @param {Recording} recording */
  constructor({ land, legend }) {
    const { columns, rows } = land;
    const blank = () => new Float32Array(columns * rows);
    this.columns = columns;
    this.rows = rows;
    this.climate = climate(land.tileset);
    this.level = Float32Array.from(land.level);
    this.depth = Float32Array.from(land.depth);
    this.ramp = Float32Array.from(land.ramp);
    this.outside = Float32Array.from(land.outside);
    this.grain = blank();
    this.paved = blank();
    this.blight = blank();
    this.hues = [blank(), blank(), blank()];
    this.materials = legend.textures.map((id) => material(id ?? land.tileset));
    this.textures = new Int32Array(columns * rows).fill(-1);
    this.light = hillShade(land);
    this.obstacles = obstacleCells(land);
    this.shallows = blend(this.climate.water, [150, 215, 205], 0.4);
    this.deeps = blend(this.climate.water, [10, 24, 52], 0.45);

    // The pixel in hand. Numbers that are passed between functions would each be allocated.
    this.pixel = {
      x: 0.5,
      y: 0.5,
      density: 1,
      bendX: 0.5,
      bendY: 0.5,
      rough: 0.5,
      fine: 0.5,
      fray: 0.5,
    };
    this.color = new Float64Array(3);
    this.spot = new Spot(columns);
    /** Nearer to a corner than `spot` is, so that textures do not fade into each other for long. */
    this.sharpSpot = new Spot(columns);
    this.cellSpot = new Spot(columns * 4);
  }

  /**
   * Takes the film's textures and blight, and calls `changed` with each corner that is new.
   * @param {Table<GroundRow>} table
   * @param {(x: number, y: number) => void} changed
   */
  update(table, changed) {
    for (let at = 0; at < table.slots; at++) {
      const { texture, blight } = table.row(at);
      if (texture === this.textures[at] && blight === this.blight[at]) continue;
      const { color, grain, paved } = this.materials[texture];
      this.hues.forEach((grid, channel) => (grid[at] = color[channel]));
      [this.grain[at], this.paved[at]] = [grain, Number(paved)];
      [this.textures[at], this.blight[at]] = [texture, blight];
      changed(at % this.columns, Math.floor(at / this.columns));
    }
  }

  /**
   * Fills an image whose top left is at a place, with `density` pixels to a tile.
   * @param {ImageData} image
   * @param {number} left
   * @param {number} top
   * @param {number} density
   */
  paint({ data, width, height }, left, top, density) {
    const { pixel, color, spot } = this;
    pixel.density = density;
    for (let row = 0, at = 0; row < height; row++) {
      const y = (pixel.y = top - (row + 0.5) / density);
      for (let column = 0; column < width; column++, at += 4) {
        const x = (pixel.x = left + (column + 0.5) / density);
        if (x < 0 || y < 0 || x > this.columns - 1 || y > this.rows - 1) continue;
        this.locate();
        this.layTexture();
        if (this.hasAny(this.blight)) this.layBlight();
        this.layLight();
        this.layObstacles();
        if (!spot.isFlat(this.level)) this.layCliff();
        if (this.depth[spot.at] > 0 || !spot.isFlat(this.depth)) this.layWater();
        if (this.hasAny(this.outside)) this.tint(OUTSIDE_COLOR, 0.55 * spot.read(this.outside));
        data[at] = color[0];
        data[at + 1] = color[1];
        data[at + 2] = color[2];
        data[at + 3] = 255;
      }
    }
  }

  /** @param {Float32Array} grid */
  hasAny(grid) {
    return grid[this.spot.at] > 0 || !this.spot.isFlat(grid);
  }

  locate() {
    const { pixel } = this;
    const { x, y, density } = pixel;
    pixel.bendX = noise(x * 1.7, y * 1.7);
    pixel.bendY = noise(x * 1.7 + 13, y * 1.7 + 7);
    pixel.rough = noise(x * 4.3 + 9, y * 4.3) * Math.min(density / 12, 1);
    pixel.fine = density >= 32 ? noise(x * 13, y * 13 + 23) : 0;
    pixel.fray = pixel.rough * 0.4 + pixel.fine * 0.2;
    this.spot.moveTo(
      clamp(x + pixel.bendX * 0.26, 0, this.columns - 1.001),
      clamp(y + pixel.bendY * 0.26, 0, this.rows - 1.001),
    );
  }

  layTexture() {
    const { spot, sharpSpot, color } = this;
    sharpSpot.at = spot.at;
    sharpSpot.across = rise(0.1, 0.9, spot.across + this.pixel.fray);
    sharpSpot.up = rise(0.1, 0.9, spot.up - this.pixel.fray);
    for (let channel = 0; channel < 3; channel++)
      color[channel] = sharpSpot.read(this.hues[channel]);
    if (this.pixel.density >= 16 && this.hasAny(this.paved)) {
      this.dim(1 + sharpSpot.read(this.paved) * paving(this.pixel));
    }
  }

  layBlight() {
    const { bendX, rough, fray } = this.pixel;
    const blight = rise(0.3, 0.6, this.spot.read(this.blight) + fray * 0.5);
    this.tint(BLIGHT_COLOR, blight * 0.84);
    this.dim(1 + blight * 0.2 * rise(0.09, 0, Math.abs(bendX + rough * 0.35)));
  }

  layLight() {
    const { x, y, bendY, rough, fine } = this.pixel;
    const speckle = (rough + fine) * 0.05 * this.sharpSpot.read(this.grain);
    const patches = noise(x * 0.37 + 17, y * 0.37) * 0.08 + bendY * 0.04;
    this.dim(this.spot.read(this.light) + speckle + patches);
  }

  /** Rocks, walls and whatever else the map's doodads block, as low mounds. */
  layObstacles() {
    const { cellSpot, obstacles } = this;
    const { x, y, bendX, bendY, fray } = this.pixel;
    cellSpot.moveTo(Math.max(x * 4 + bendX * 0.6 - 0.5, 1), Math.max(y * 4 + bendY * 0.6 - 0.5, 1));
    const here = cellSpot.read(obstacles);
    if (!here) return;
    cellSpot.at += 1 - cellSpot.columns;
    const sunward = cellSpot.read(obstacles) - here;
    const solid = rise(0.4, 0.62, here + fray * 0.5);
    this.tint(this.climate.rock, solid * 0.7);
    this.dim(mix(1 - here * 0.5, 0.8 + sunward * 0.22 + fray * 0.4, solid));
  }

  /** A face of rock with a shadow at its foot and a bright rim, or on a ramp, shallow steps. */
  layCliff() {
    const { level, spot } = this;
    const { at, columns, across, up } = spot;
    const { fray } = this.pixel;
    const east = mix(level[at + 1] - level[at], level[at + columns + 1] - level[at + columns], up);
    const north = mix(
      level[at + columns] - level[at],
      level[at + columns + 1] - level[at + 1],
      across,
    );
    const sunward = (east - north) / (Math.sqrt(2 * (east * east + north * north)) || 1);
    const climb = fraction(spot.read(level));
    const cliff = rise(0.95, 0.7, spot.read(this.ramp));

    const steps = Math.sin(climb * Math.PI) * (sunward * 0.14 + Math.sin(climb * 25) * 0.11);
    const ragged = climb + fray * 0.3;
    const face = cliff * rise(0.2, 0.28, ragged) * rise(0.8, 0.74, ragged);
    const foot = rise(0, 0.26, climb) * rise(0.3, 0.2, ragged) * (0.36 - sunward * 0.16);
    const rim = rise(0.72, 0.8, ragged) * rise(1, 0.8, climb) * 0.2;
    this.dim(1 + mix(steps, rim - foot, cliff));
    this.tint(this.climate.rock, face);
    const strata = Math.sin(ragged * 34) * 0.05 + fray * 0.45;
    this.dim(mix(1, 0.44 + ragged * 0.6 + sunward * 0.2 + strata, face));
  }

  layWater() {
    const { bendX, rough } = this.pixel;
    const depth = this.spot.read(this.depth) + rough * 4;
    this.dim(1 - 0.14 * rise(-12, 0, depth));
    this.tint(this.shallows, rise(0, 3, depth) * mix(0.5, 0.92, rise(0, DEEP / 2, depth)));
    this.tint(this.deeps, rise(DEEP / 8, DEEP, depth) * 0.95);
    const surf = rise(-1, 2, depth) * rise(8, 2, depth) * 0.3;
    const ripple = rise(0, 20, depth) * rise(0.07, 0, Math.abs(bendX + rough * 0.3)) * 0.035;
    this.tint(FOAM_COLOR, surf + ripple);
  }

  /**
   * @param {Rgb} other
   * @param {number} share
   */
  tint(other, share) {
    const { color } = this;
    for (let at = 0; at < 3; at++) color[at] += (other[at] - color[at]) * share;
  }

  /** @param {number} factor */
  dim(factor) {
    for (let at = 0; at < 3; at++) this.color[at] *= factor;
  }
}

/**
 * The change of brightness that makes courses of flagstones.
 * @param {Point & { density: number }} pixel
 */
function paving({ x, y, density }) {
  const row = Math.floor(y * 3);
  const along = x * 2 + (row % 2) / 2;
  const joint = Math.min(fraction(along) / 2, fraction(y * 3) / 3) * density < 1.1;
  return joint ? -0.13 : (scatter(row * 4099 + Math.floor(along)) - 0.5) * 0.1;
}

/**
 * The brightness at each corner: slopes catch the light, and higher ground is paler.
 * @param {Land} land
 */
function hillShade({ columns, relief, level }) {
  const usual = level.reduce((sum, each) => sum + each, 0) / level.length;
  return Float32Array.from(relief, (height, at) => {
    /** @param {number} offset */
    const near = (offset) => relief[at + offset] ?? height;
    const sunward = near(1) - near(-1) + near(-columns) - near(columns);
    return 1 + clamp(sunward / 520, -0.22, 0.16) + clamp((level[at] - usual) * 0.075, -0.2, 0.14);
  });
}

/**
 * 1 for each pathing cell that is blocked by something other than a cliff or the map's edge.
 * @param {Land} land
 */
function obstacleCells({ columns, rows, blocked, level, outside }) {
  const cells = new Float32Array(columns * rows * 16);
  blocked.forEach((bits, at) => {
    const corners = bits ? [at, at + 1, at + columns, at + columns + 1] : [];
    if (!bits || corners.some((corner) => level[corner] !== level[at] || outside[corner])) return;
    const first = Math.floor(at / columns) * columns * 16 + (at % columns) * 4;
    for (let bit = 0; bit < 16; bit++) {
      cells[first + (bit >> 2) * columns * 4 + (bit & 3)] = (bits >> bit) & 1;
    }
  });
  return cells;
}

// Works out the colour of the ground, pixel by pixel, from the corners of its tiles.
//
// Places here are in tiles from the south-west. They are bent a little by noise, so that shores,
// cliffs and the borders of textures do not show the grid. The light is in the north-west.

import { clamp, mix, scatter } from "./dom.js";
import { blend, climate, material } from "./palette.js";

const NOISE_SIDE = 128;
const NOISE = Float32Array.from({ length: NOISE_SIDE ** 2 }, (_, at) => scatter(at) - 0.5);

/** Smooth noise from -0.5 to 0.5, with features one apart. */
function noise(x, y) {
  const column = Math.floor(x), row = Math.floor(y), wrap = NOISE_SIDE - 1;
  const across = ease(x - column), up = ease(y - row);
  const west = column & wrap, east = (column + 1) & wrap;
  const south = (row & wrap) * NOISE_SIDE, north = ((row + 1) & wrap) * NOISE_SIDE;
  return mix(
    mix(NOISE[south + west], NOISE[south + east], across),
    mix(NOISE[north + west], NOISE[north + east], across),
    up,
  );
}

const ease = (share) => share * share * (3 - 2 * share);

/** 0 up to `low`, 1 from `high`, and smooth between. */
const rise = (low, high, value) => ease(clamp((value - low) / (high - low), 0, 1));

/** A grid's value inside the square whose south-west corner is at the index `at`. */
function between(grid, columns, at, across, up) {
  const south = mix(grid[at], grid[at + 1], across);
  return mix(south, mix(grid[at + columns], grid[at + columns + 1], across), up);
}

const BLIGHT_COLOR = [62, 52, 70];
const FOAM_COLOR = [214, 230, 228];
const OUTSIDE_COLOR = [12, 15, 20];
/** The depth at which water is darkest. Units wade in a third of it. */
const DEEP = 150;

export class Ground {
  constructor({ land, legend }) {
    const { columns, rows } = land;
    Object.assign(this, { columns, rows, climate: climate(land.tileset) });
    for (const name of ["level", "depth", "ramp", "outside"]) this[name] = Float32Array.from(land[name]);
    for (const name of ["red", "green", "blue", "grain", "paved", "blight"]) {
      this[name] = new Float32Array(columns * rows);
    }
    this.materials = legend.textures.map((id) => material(id ?? land.tileset));
    this.textures = new Int32Array(columns * rows).fill(-1);
    this.light = hillShade(land);
    this.obstacles = obstacleCells(land);
    this.shallows = blend(this.climate.water, [150, 215, 205], 0.4);
    this.deeps = blend(this.climate.water, [10, 24, 52], 0.45);
    /** The colour of the pixel in hand. */
    this.color = new Float32Array(3);
  }

  /** Takes the film's textures and blight, and calls `changed` with each corner that is new. */
  update(table, changed) {
    for (let at = 0; at < table.slots; at++) {
      const { texture, blight } = table.row(at);
      if (texture === this.textures[at] && blight === this.blight[at]) continue;
      const { color, grain, paved } = this.materials[texture];
      [this.red[at], this.green[at], this.blue[at]] = color;
      [this.grain[at], this.paved[at]] = [grain, Number(paved)];
      [this.textures[at], this.blight[at]] = [texture, blight];
      changed(at % this.columns, Math.floor(at / this.columns));
    }
  }

  /** Fills an image whose top left is at a place, with `density` pixels to a tile. */
  paint({ data, width, height }, left, top, density) {
    for (let row = 0, at = 0; row < height; row++) {
      const y = top - (row + 0.5) / density;
      for (let column = 0; column < width; column++, at += 4) {
        const x = left + (column + 0.5) / density;
        if (x < 0 || y < 0 || x > this.columns - 1 || y > this.rows - 1) continue;
        this.shade(x, y, density);
        data[at] = this.color[0];
        data[at + 1] = this.color[1];
        data[at + 2] = this.color[2];
        data[at + 3] = 255;
      }
    }
  }

  shade(x, y, density) {
    const { columns, rows, color } = this;
    const bendX = noise(x * 1.7, y * 1.7), bendY = noise(x * 1.7 + 40, y * 1.7 + 71);
    const rough = noise(x * 4.3 + 9, y * 4.3) * Math.min(density / 12, 1);
    const fine = density >= 32 ? noise(x * 13, y * 13 + 23) : 0;
    const bentX = clamp(x + bendX * 0.26, 0, columns - 1.001);
    const bentY = clamp(y + bendY * 0.26, 0, rows - 1.001);
    const at = Math.floor(bentY) * columns + Math.floor(bentX);
    const across = bentX % 1, up = bentY % 1;

    const fray = rough * 0.4 + fine * 0.2;
    const sharpX = rise(0.1, 0.9, across + fray), sharpY = rise(0.1, 0.9, up - fray);
    color[0] = between(this.red, columns, at, sharpX, sharpY);
    color[1] = between(this.green, columns, at, sharpX, sharpY);
    color[2] = between(this.blue, columns, at, sharpX, sharpY);
    const paved = density >= 16 ? between(this.paved, columns, at, sharpX, sharpY) : 0;
    if (paved) this.dim(1 + paved * paving(x, y, density));
    const blight = rise(0.3, 0.6, between(this.blight, columns, at, across, up) + fray * 0.5);
    if (blight) {
      this.tint(BLIGHT_COLOR, blight * 0.88);
      this.dim(1 + blight * 0.2 * rise(0.09, 0, Math.abs(bendX + rough * 0.35)));
    }
    const speckle = (rough * 0.05 + fine * 0.05) * between(this.grain, columns, at, sharpX, sharpY);
    const patches = noise(x * 0.37 + 17, y * 0.37) * 0.08 + bendY * 0.04;
    this.dim(between(this.light, columns, at, across, up) + speckle + patches);

    this.shadeObstacles(x + bendX * 0.1, y + bendY * 0.1, fray);
    this.shadeCliffs(at, across, up, fray);
    this.shadeWater(between(this.depth, columns, at, across, up) + rough * 4, bendX + rough * 0.3);
    this.tint(OUTSIDE_COLOR, 0.62 * between(this.outside, columns, at, across, up));
  }

  /** Rocks, walls and whatever else the map's doodads block, as low mounds. */
  shadeObstacles(x, y, fray) {
    const columns = this.columns * 4;
    const cellX = Math.max(x * 4 - 0.5, 1), cellY = Math.max(y * 4 - 0.5, 1);
    const at = Math.floor(cellY) * columns + Math.floor(cellX);
    const here = between(this.obstacles, columns, at, cellX % 1, cellY % 1);
    if (!here) return;
    const behind = between(this.obstacles, columns, at + 1 - columns, cellX % 1, cellY % 1);
    const solid = rise(0.4, 0.62, here + fray * 0.5);
    this.tint(this.climate.rock, solid * 0.7);
    this.dim(mix(1 - here * 0.5, 0.8 + (behind - here) * 0.22 + fray * 0.4, solid));
  }

  shadeCliffs(at, across, up, fray) {
    const { level, columns } = this;
    const east = between(level, columns, at, 1, up) - between(level, columns, at, 0, up);
    const north = between(level, columns, at, across, 1) - between(level, columns, at, across, 0);
    if (!east && !north) return;
    const sunward = (east - north) / Math.sqrt(2 * (east * east + north * north));
    const climb = between(level, columns, at, across, up) % 1;
    const cliff = rise(0.95, 0.7, between(this.ramp, columns, at, across, up));

    const steps = Math.sin(climb * Math.PI) * (sunward * 0.12 + Math.sin(climb * 25) * 0.06);
    this.dim(1 + (1 - cliff) * steps);
    const ragged = climb + fray * 0.3;
    const face = cliff * rise(0.2, 0.28, ragged) * rise(0.8, 0.74, ragged);
    const foot = rise(0, 0.26, climb) * rise(0.3, 0.2, ragged) * (0.36 - sunward * 0.16);
    const rim = rise(0.72, 0.8, ragged) * rise(1, 0.8, climb) * 0.2;
    this.dim(1 + cliff * (rim - foot));
    this.tint(this.climate.rock, face);
    const strata = Math.sin(ragged * 34) * 0.05 + fray * 0.45;
    this.dim(mix(1, 0.44 + ragged * 0.6 + sunward * 0.2 + strata, face));
  }

  shadeWater(depth, ripple) {
    if (depth < -12) return;
    this.dim(1 - 0.14 * rise(-12, 0, depth));
    this.tint(this.shallows, rise(0, 3, depth) * mix(0.5, 0.92, rise(0, DEEP / 2, depth)));
    this.tint(this.deeps, rise(DEEP / 8, DEEP, depth) * 0.95);
    this.tint(FOAM_COLOR, rise(-1, 2, depth) * rise(8, 2, depth) * 0.3);
    this.tint(FOAM_COLOR, rise(0, 20, depth) * rise(0.07, 0, Math.abs(ripple)) * 0.035);
  }

  tint(other, share) {
    if (!share) return;
    for (let channel = 0; channel < 3; channel++) {
      this.color[channel] = mix(this.color[channel], other[channel], share);
    }
  }

  dim(factor) {
    for (let channel = 0; channel < 3; channel++) this.color[channel] *= factor;
  }
}

/** The change of brightness that makes courses of flagstones. */
function paving(x, y, density) {
  const row = Math.floor(y * 3), along = x * 2 + (row % 2) / 2;
  const joint = Math.min((along % 1) / 2, ((y * 3) % 1) / 3) * density < 1.1;
  return joint ? -0.13 : (scatter(row * 4099 + Math.floor(along)) - 0.5) * 0.1;
}

/** The brightness at each corner: slopes catch the light, and higher ground is paler. */
function hillShade({ columns, relief, level }) {
  const usual = level.reduce((sum, each) => sum + each, 0) / level.length;
  return Float32Array.from(relief, (height, at) => {
    const near = (offset) => relief[at + offset] ?? height;
    const sunward = near(1) - near(-1) + near(-columns) - near(columns);
    return 1 + clamp(sunward / 520, -0.26, 0.22) + clamp((level[at] - usual) * 0.075, -0.22, 0.2);
  });
}

/** 1 for each pathing cell that is blocked by something other than a cliff or the map's edge. */
function obstacleCells({ columns, rows, blocked, level, outside }) {
  const cells = new Uint8Array(columns * rows * 16);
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

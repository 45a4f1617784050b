// Draws the ground from patches that are painted once, at a density that suits the zoom.
//
// Painting is slow, so each frame does only some, and a coarse picture of the whole map shows
// through until the rest is done.

import { blankCanvas, clamp, contextOf } from "./dom.js";
import { Ground } from "./ground.js";
import { TILE } from "./recording.js";

/** @import { Camera } from "./camera.js" */
/** @import { Table } from "./film.js" */
/** @import { GroundRow } from "./format.js" */
/** @import { Recording } from "./recording.js" */

/** The side of a patch, in pixels. */
const PATCH = 128;
/** The patches that are kept, of 64 kB each. */
const MOST_PATCHES = 1500;
/** The most pixels to a tile. */
const FINEST = 64;
/** The most pixels along the coarse picture. */
const COARSE_SIDE = 512;

/**
 * @typedef {object} Patch
 * @property {number} density Its pixels to a tile.
 * @property {number} column
 * @property {number} row
 * @property {number} side In world units.
 * @property {boolean} isStale
 * @property {HTMLCanvasElement} [image]
 */

export class Terrain {
  /** @param {Recording} recording */
  constructor(recording) {
    this.ground = new Ground(recording);
    this.bounds = recording.bounds;
    const side = Math.max(recording.land.columns, recording.land.rows) - 1;
    this.coarsest = Math.min(2 ** Math.floor(Math.log2(COARSE_SIDE / side)), FINEST);
    /** @type {Map<string, Patch>} By density and place, the one that was used longest ago first. */
    this.patches = new Map();
    /** @type {number | null} */
    this.version = null;
  }

  /**
   * Paints for `allowance` milliseconds. Returns whether all is as sharp and new as it can be.
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Table<GroundRow>} table
   * @param {number} allowance
   */
  draw(context, camera, table, allowance) {
    if (table.version !== this.version) this.refresh(table);
    const wanted =
      2 ** Math.round(Math.log2(camera.scale * TILE * Math.min(devicePixelRatio, 1.5)));
    const sharp = this.patchesInView(camera, clamp(wanted, this.coarsest, FINEST));
    const coarse = sharp.every((patch) => patch.image)
      ? []
      : this.patchesInView(camera, this.coarsest);
    for (const patch of coarse) if (!patch.image) this.paint(patch);

    const deadline = performance.now() + allowance;
    /** @param {Patch} patch */
    const offCentre = ({ column, row, side }) => {
      const { left, bottom } = this.bounds;
      return Math.hypot(
        left + (column + 0.5) * side - camera.x,
        bottom + (row + 0.5) * side - camera.y,
      );
    };
    for (const patch of sharp
      .filter((it) => it.isStale)
      .sort((a, b) => offCentre(a) - offCentre(b))) {
      this.paint(patch);
      if (performance.now() > deadline) break;
    }
    for (const patch of [...coarse, ...sharp]) this.place(context, camera, patch);

    for (const key of this.patches.keys()) {
      if (this.patches.size <= Math.max(MOST_PATCHES, sharp.length + coarse.length)) break;
      this.patches.delete(key);
    }
    return !sharp.some((patch) => patch.isStale);
  }

  /** @param {Table<GroundRow>} table */
  refresh(table) {
    this.version = table.version;
    const densities = new Set([...this.patches.values()].map((patch) => patch.density));
    // A corner's colour reaches a tile each way, and is bent a little further.
    const reaches = [-1.25, 0, 1.25];
    this.ground.update(table, (x, y) => {
      for (const density of densities) {
        /** @param {number} tiles */
        const index = (tiles) => Math.floor((tiles * density) / PATCH);
        for (const dx of reaches) {
          for (const dy of reaches) {
            const patch = this.patches.get(`${density} ${index(x + dx)} ${index(y + dy)}`);
            if (patch) patch.isStale = true;
          }
        }
      }
    });
  }

  /**
   * @param {Camera} camera
   * @param {number} density
   */
  patchesInView(camera, density) {
    const { left, right, bottom, top } = this.bounds;
    const side = (PATCH / density) * TILE;
    const low = camera.toWorld({ x: 0, y: camera.height });
    const high = camera.toWorld({ x: camera.width, y: 0 });
    /** @type {(from: number, to: number, least: number, most: number) => number[]} */
    const span = (from, to, least, most) => [
      Math.floor((Math.max(from, least) - least) / side),
      Math.ceil((Math.min(to, most) - least) / side),
    ];
    const [firstColumn, endColumn] = span(low.x, high.x, left, right);
    const [firstRow, endRow] = span(low.y, high.y, bottom, top);
    const found = [];
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const key = `${density} ${column} ${row}`;
        const patch = this.patches.get(key) ?? { density, column, row, side, isStale: true };
        this.patches.delete(key);
        this.patches.set(key, patch);
        found.push(patch);
      }
    }
    return found;
  }

  /**
   * A patch has a border of one pixel, so that smoothing finds its neighbours' colours there.
   * @param {Patch} patch
   */
  paint(patch) {
    const { density, column, row } = patch;
    const pixels = new ImageData(PATCH + 2, PATCH + 2);
    this.ground.paint(
      pixels,
      (column * PATCH - 1) / density,
      ((row + 1) * PATCH + 1) / density,
      density,
    );
    patch.image ??= blankCanvas(PATCH + 2);
    contextOf(patch.image).putImageData(pixels, 0, 0);
    patch.isStale = false;
  }

  /**
   * Edges fall on the screen's own pixels, or seams would show.
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Patch} patch
   */
  place(context, camera, { image, column, row, side }) {
    if (!image) return;
    /** @type {(east: number, north: number) => number[]} */
    const corner = (east, north) => {
      const at = camera.toScreen({
        x: this.bounds.left + east * side,
        y: this.bounds.bottom + north * side,
      });
      return [at.x, at.y].map((value) => Math.round(value * devicePixelRatio) / devicePixelRatio);
    };
    const [[left, top], [right, bottom]] = [corner(column, row + 1), corner(column + 1, row)];
    context.drawImage(image, 1, 1, PATCH, PATCH, left, top, right - left, bottom - top);
  }
}

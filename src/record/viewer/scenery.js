// Draws trees, bridges, gates, crates and items.

import { TURN, blankCanvas, clamp, contextOf, fillCircle, scatter, tracePolygon } from "./dom.js";
import { ITEM_COLOR, blend, brighten, climate, cssColor } from "./palette.js";
import { CELL } from "./recording.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./dom.js" */
/** @import { Table } from "./film.js" */
/** @import { GroundRow, SceneryRow } from "./format.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Rgb } from "./palette.js" */
/** @import { Recording } from "./recording.js" */

/** The side of a tree's picture, with its shadow, in world units. */
const TREE_SIDE = 220;
const TREE_STRAY = 40;
const TREE_VARIETIES = 6;
const WITHERED_COLOR = [88, 72, 88];
export const OUTLINE = "rgb(10 12 16 / 0.85)";
export const SHADOW = "rgb(0 0 0 / 0.3)";

/** @typedef {Point & { picture: HTMLCanvasElement, side: number }} Tree */

export class Scenery {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.foliage = climate(recording.land.tileset).trees;
    /** @type {HTMLCanvasElement[]} At the size last needed: the green, then the withered. */
    this.trees = [];
    /** @type {Tree[]} */
    this.falling = [];
  }

  /**
   * Draws what stays as it is until the next frame.
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Moment} moment
   */
  drawStill(context, camera, { from, to }) {
    const { grain, legend } = this.recording;
    const standing = [];
    this.falling = [];
    this.sizeTrees(TREE_SIDE * camera.scale * devicePixelRatio);
    for (const row of from.scenery.present()) {
      const at = camera.toScreen({ x: row.x * grain, y: row.y * grain });
      const size = [row.width, row.height].map((cells) => (cells || 2) * CELL * camera.scale);
      if (!camera.shows(at, Math.max(...size, TREE_SIDE * camera.scale))) continue;
      const shape = legend.scenery[row.kind]?.shape ?? "";
      if (shape !== "tree") {
        context.save();
        context.translate(at.x, at.y);
        FIXTURES[shape]?.(context, size[0], size[1], row.life > 0, camera.scale);
        context.restore();
      } else if (row.life && to.scenery.row(row.slot).life) {
        standing.push(this.tree(row, at, camera.scale, from.ground));
      } else {
        drawStump(context, at, camera.scale);
        if (row.life) this.falling.push(this.tree(row, at, camera.scale, from.ground));
      }
    }
    for (const { picture, x, y, side } of standing) {
      context.drawImage(picture, x - side / 2, y - side / 2, side, side);
    }
  }

  /**
   * Draws the trees that are tipping over, and the items.
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Moment} moment
   */
  drawLively(context, camera, { items, share }) {
    for (const { picture, x, y, side } of this.falling) {
      context.save();
      context.globalAlpha = 1 - share * share;
      context.translate(x, y);
      context.rotate(share * 0.6);
      context.drawImage(
        picture,
        side * (share * 0.4 - 0.5),
        -side / 2,
        side * (1 + share * 0.3),
        side,
      );
      context.restore();
    }
    items.forEach((item) => drawItem(context, camera.toScreen(item), itemSize(camera.scale)));
  }

  /**
   * Pictures that are shrunk by much look gritty, so they are made anew as the zoom changes.
   * @param {number} pixels
   */
  sizeTrees(pixels) {
    const side = Math.ceil(1.25 ** Math.ceil(Math.log(pixels) / Math.log(1.25)));
    if (this.trees[0]?.width === side) return;
    this.trees = [this.foliage, WITHERED_COLOR].flatMap((color) => {
      return Array.from({ length: TREE_VARIETIES }, (_, variety) =>
        treePicture(side, color, variety),
      );
    });
  }

  /**
   * A tree thins as it is cut. Each stands a little off its place, or a forest would show rows.
   * @param {SceneryRow} row
   * @param {Point} at
   * @param {number} scale
   * @param {Table<GroundRow>} ground
   */
  tree(row, at, scale, ground) {
    const { grain } = this.recording;
    const { blight } = ground.row(this.recording.cornerAt(row.x * grain, row.y * grain));
    /** @param {number} which */
    const chance = (which) => scatter(row.slot * 4 + which) - 0.5;
    return {
      picture: this.trees[(row.slot % TREE_VARIETIES) + blight * TREE_VARIETIES],
      x: at.x + chance(0) * TREE_STRAY * scale,
      y: at.y + chance(1) * TREE_STRAY * scale,
      side: TREE_SIDE * scale * (1 + chance(2) * 0.26) * (0.7 + row.life * 0.003),
    };
  }
}

const GEM = [
  [-1, -0.3],
  [-0.5, -1],
  [0.5, -1],
  [1, -0.3],
  [0, 1],
];

/**
 * Half the width of an item on the screen.
 * @param {number} scale
 */
export const itemSize = (scale) => Math.max(18 * scale, 2.2);

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} at
 * @param {number} size
 */
function drawItem(context, { x, y }, size) {
  tracePolygon(
    context,
    GEM.map(([dx, dy]) => [x + dx * size, y + dy * size]),
  );
  paintShape(context, ITEM_COLOR, clamp(size / 5, 0.6, 1.5));
}

/**
 * Fills the path, and gives it a dark edge.
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 * @param {number} edge
 * @param {string} edgeColor
 */
export function paintShape(context, color, edge, edgeColor = OUTLINE) {
  context.lineWidth = edge * 2;
  context.strokeStyle = edgeColor;
  context.stroke();
  context.fillStyle = color;
  context.fill();
}

/**
 * A crown of lobes, in layers that are smaller and paler towards the light.
 * @param {number} side
 * @param {Rgb} foliage
 * @param {number} variety
 */
function treePicture(side, foliage, variety) {
  const picture = blankCanvas(side);
  const context = contextOf(picture);
  context.setTransform(side / 2, 0, 0, side / 2, side / 2, side / 2);
  const color = blend(foliage, [140, 160, 90], scatter(variety + 50) * 0.12);
  /** @type {[shift: number, radius: number, fill: string][]} */
  const layers = [
    [0.15, 0.76, "rgb(0 0 0 / 0.28)"],
    [0, 0.76, cssColor(brighten(color, 0.62))],
    [-0.05, 0.64, cssColor(brighten(color, 0.9))],
    [-0.12, 0.44, cssColor(brighten(color, 1.14))],
    [-0.19, 0.22, cssColor(brighten(color, 1.36))],
  ];
  layers.forEach(([shift, radius, fill], layer) => {
    context.beginPath();
    context.arc(shift, shift, radius * 0.7, 0, TURN);
    for (let lobe = 0; lobe < 8; lobe++) {
      const chance = scatter(variety * 97 + Math.max(layer, 1) * 13 + lobe);
      const angle = ((lobe + chance * 0.6) / 8) * TURN + variety;
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => shift + part * radius * 0.66);
      context.moveTo(x, y);
      context.arc(x, y, radius * (0.28 + chance * 0.12), 0, TURN);
    }
    context.fillStyle = fill;
    context.fill();
  });
  return picture;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} at
 * @param {number} scale
 */
function drawStump(context, { x, y }, scale) {
  fillCircle(context, x, y, 19 * scale, "#4d3a26");
  fillCircle(context, x, y, 13 * scale, "#b8976a");
}

/**
 * A box around the origin, of boards that run across it every `pitch` pixels.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} height
 * @param {string} color
 * @param {number} pitch
 */
function drawBoards(context, width, height, color, pitch) {
  context.beginPath();
  context.rect(-width / 2, -height / 2, width, height);
  paintShape(context, color, clamp(pitch / 10, 0.4, 1.2));
  context.fillStyle = "rgb(0 0 0 / 0.22)";
  for (let along = pitch; pitch > 3 && along < Math.max(width, height) - 1; along += pitch) {
    if (width >= height) context.fillRect(along - width / 2, -height / 2, 1, height);
    else context.fillRect(-width / 2, along - height / 2, width, 1);
  }
}

/**
 * Turns the context so that x runs along a footprint, and returns its length and its breadth.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} height
 */
function alongFootprint(context, width, height) {
  if (height > width) context.rotate(TURN / 4);
  return [Math.max(width, height), Math.min(width, height)];
}

/**
 * @callback Fixture
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} height
 * @param {boolean} stands
 * @param {number} scale
 * @returns {void}
 */

/**
 * How to draw each shape around the origin. A marker, such as a pathing blocker, is not seen.
 * @type {Record<string, Fixture | undefined>}
 */
const FIXTURES = {
  bridge(context, width, height, stands, scale) {
    const [length, breadth] = alongFootprint(context, width, height);
    context.globalAlpha = stands ? 0.92 : 0.2;
    drawBoards(context, length, breadth * 0.7, "#a08868", 48 * scale);
    context.fillStyle = "#5d4a36";
    for (const side of [-0.35, 0.29])
      context.fillRect(-length / 2, breadth * side, length, breadth * 0.06);
  },

  gate(context, width, height, stands, scale) {
    const [length, breadth] = alongFootprint(context, width, height);
    const post = Math.min(breadth, 128 * scale);
    if (stands) drawBoards(context, length - post, post * 0.55, "#a9743c", 40 * scale);
    for (const side of [-1, 1]) {
      context.beginPath();
      context.roundRect((side * (length - post) - post) / 2, -post / 2, post, post, post / 6);
      paintShape(context, "#a3a19a", clamp(4 * scale, 0.4, 1.2));
    }
  },

  block(context, width, height, stands, scale) {
    context.globalAlpha = stands ? 1 : 0.18;
    drawBoards(context, width * 0.72, height * 0.72, "#94805f", 24 * scale);
  },
};

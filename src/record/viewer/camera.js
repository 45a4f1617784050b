// What part of the world the map shows. The world's y goes up, and the screen's down.

import { clamp } from "./dom.js";

/** @import { Point } from "./dom.js" */

/** @typedef {{ left: number, right: number, bottom: number, top: number }} Area */

/** In CSS pixels for a world unit. */
const CLOSEST = 1.5;
const CLOSEST_FIT = 0.5;
/** The world units that are left around what is fitted. */
const FIT_MARGIN = 320;

export class Camera {
  /** @param {Area} bounds */
  constructor(bounds) {
    this.bounds = bounds;
    this.x = 0;
    this.y = 0;
    this.scale = 1;
    this.width = 1;
    this.height = 1;
    /** @type {Area | null} The area that it keeps in view, until it is moved. */
    this.fitted = null;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    Object.assign(this, { width: Math.max(width, 1), height: Math.max(height, 1) });
    if (this.fitted) this.fit(this.fitted);
  }

  /** @param {Area} area */
  fit(area) {
    const scale = Math.min(this.scaleFor(area), CLOSEST_FIT);
    this.look((area.left + area.right) / 2, (area.bottom + area.top) / 2, scale);
    this.fitted = area;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   */
  look(x, y, scale = this.scale) {
    this.x = clamp(x, this.bounds.left, this.bounds.right);
    this.y = clamp(y, this.bounds.bottom, this.bounds.top);
    this.scale = clamp(scale, Math.min(this.scaleFor(this.bounds) * 0.8, CLOSEST_FIT), CLOSEST);
    this.fitted = null;
  }

  /**
   * Drags the world by some pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.look(this.x - dx / this.scale, this.y + dy / this.scale);
  }

  /**
   * Zooms, and keeps what is under a point of the screen there.
   * @param {number} factor
   * @param {Point} at
   */
  zoom(factor, at = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.toWorld(at);
    this.look(this.x, this.y, this.scale * factor);
    const moved = this.toScreen(held);
    this.pan(at.x - moved.x, at.y - moved.y);
  }

  /** @param {Point} place */
  toScreen({ x, y }) {
    return {
      x: (x - this.x) * this.scale + this.width / 2,
      y: (this.y - y) * this.scale + this.height / 2,
    };
  }

  /** @param {Point} point */
  toWorld({ x, y }) {
    return {
      x: (x - this.width / 2) / this.scale + this.x,
      y: this.y - (y - this.height / 2) / this.scale,
    };
  }

  /**
   * Whether a point of the screen is within `margin` pixels of the view.
   * @param {Point} point
   * @param {number} margin
   */
  shows({ x, y }, margin) {
    return x > -margin && x < this.width + margin && y > -margin && y < this.height + margin;
  }

  /** @param {Area} area */
  scaleFor({ left, right, bottom, top }) {
    const [across, up] = [right - left, top - bottom].map((side) => side + 2 * FIT_MARGIN);
    return Math.min(this.width / across, this.height / up);
  }
}

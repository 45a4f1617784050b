// What part of the world the map shows. The world's y goes up, and the screen's down.

import { clamp } from "./dom.js";

/** In CSS pixels for a world unit. */
const CLOSEST = 1.5;
const CLOSEST_FIT = 0.5;
/** The world units that are left around what is fitted. */
const FIT_MARGIN = 320;

export class Camera {
  constructor(bounds) {
    Object.assign(this, { bounds, x: 0, y: 0, scale: 1, width: 1, height: 1 });
    /** The area that it keeps in view, until it is moved. */
    this.fitted = null;
  }

  resize(width, height) {
    Object.assign(this, { width: Math.max(width, 1), height: Math.max(height, 1) });
    if (this.fitted) this.fit(this.fitted);
  }

  fit(area) {
    const scale = Math.min(this.scaleFor(area), CLOSEST_FIT);
    this.look((area.left + area.right) / 2, (area.bottom + area.top) / 2, scale);
    this.fitted = area;
  }

  look(x, y, scale = this.scale) {
    this.x = clamp(x, this.bounds.left, this.bounds.right);
    this.y = clamp(y, this.bounds.bottom, this.bounds.top);
    this.scale = clamp(scale, Math.min(this.scaleFor(this.bounds) * 0.8, CLOSEST_FIT), CLOSEST);
    this.fitted = null;
  }

  /** Drags the world by some pixels. */
  pan(dx, dy) {
    this.look(this.x - dx / this.scale, this.y + dy / this.scale);
  }

  /** Zooms, and keeps what is under a point of the screen there. */
  zoom(factor, at = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.toWorld(at);
    this.look(this.x, this.y, this.scale * factor);
    const moved = this.toScreen(held);
    this.pan(at.x - moved.x, at.y - moved.y);
  }

  toScreen({ x, y }) {
    return {
      x: (x - this.x) * this.scale + this.width / 2,
      y: (this.y - y) * this.scale + this.height / 2,
    };
  }

  toWorld({ x, y }) {
    return {
      x: (x - this.width / 2) / this.scale + this.x,
      y: this.y - (y - this.height / 2) / this.scale,
    };
  }

  /** Whether a point of the screen is within `margin` pixels of the view. */
  shows({ x, y }, margin) {
    return x > -margin && x < this.width + margin && y > -margin && y < this.height + margin;
  }

  scaleFor({ left, right, bottom, top }) {
    const [across, up] = [right - left, top - bottom].map((side) => side + 2 * FIT_MARGIN);
    return Math.min(this.width / across, this.height / up);
  }
}

// Small helpers for the page. Whatever a script wrote reaches it only through text nodes.

/** @typedef {{ x: number, y: number }} Point */

/**
 * An element of page.html.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind] Its class, if more is needed of it than every element has.
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof (kind ?? HTMLElement)) return /** @type {T} */ (found);
  throw new Error(`the page has no #${id}`);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export const mix = (from, to, share) => from + (to - from) * share;

export const TURN = 2 * Math.PI;

/**
 * A new element. Children that are strings become text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} color */
export function swatch(color) {
  const made = element("i", "swatch");
  made.style.background = color;
  return made;
}

/**
 * Leaves the node alone if it already says so, which keeps the user's selection.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {number} number */
const two = (number) => String(number % 60).padStart(2, "0");

/**
 * Milliseconds as `4:05` or `1:04:05`.
 * @param {number} time
 */
export function clockText(time) {
  const seconds = Math.floor(time / 1000);
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${front}:${two(seconds)}`;
}

/**
 * The same, with the fraction of a second if there is one: `4:05.25`.
 * @param {number} time
 */
export function exactClockText(time) {
  return clockText(time) + String((time % 1000) / 1000).slice(1);
}

/** The game's markup: `|cAARRGGBB` starts a colour, `|r` ends it, and `|n` breaks the line. */
const MARKUP = /(\|c[0-9a-f ]{8}|\|r|\|n)/i;

/** @param {string} text */
export const plainText = (text) =>
  text
    .split(MARKUP)
    .filter((_, at) => at % 2 === 0)
    .join("");

/**
 * A text as nodes in its own colours, lightened enough to read on a dark panel.
 * @param {string} text
 */
export function richText(text) {
  let color = "";
  return text
    .trim()
    .split(MARKUP)
    .flatMap((part, at) => {
      if (at % 2 === 0) {
        const span = element("span", color && "tinted", part);
        if (color) span.style.setProperty("--tint", color);
        return part ? [span] : [];
      }
      if (part.toLowerCase() === "|n") return [element("span", "", "\n")];
      const digits = part.slice(4).replaceAll(" ", "0");
      color = digits && `color-mix(in srgb, #${digits} 70%, white)`;
      return [];
    });
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/**
 * Gives a canvas a pixel for each of the screen's, and returns a context in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function sharpContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return context;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height = width) {
  return Object.assign(element("canvas"), { width, height });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} color
 */
export function fillCircle(context, x, y, radius, color) {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} color
 * @param {number} width
 */
export function strokeCircle(context, x, y, radius, color, width) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} from
 * @param {Point} to
 * @param {string} color
 * @param {number} width
 * @param {number[]} dashes
 */
export function strokeLine(context, from, to, color, width, dashes = []) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
  context.setLineDash([]);
}

/**
 * Makes the path the polygon of some `[x, y]` corners.
 * @param {CanvasRenderingContext2D} context
 * @param {number[][]} corners
 */
export function tracePolygon(context, corners) {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.closePath();
}

/**
 * A number from 0 to 1 that looks random, and is always the same for one integer.
 * @param {number} seed
 */
export function scatter(seed) {
  let bits = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

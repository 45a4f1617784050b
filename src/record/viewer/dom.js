// Small helpers for the page. Whatever a script wrote reaches it only through text nodes.

export const byId = (id) => document.getElementById(id);

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export const mix = (from, to, share) => from + (to - from) * share;

export const TURN = 2 * Math.PI;

/** A new element. Children that are strings become text. */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function swatch(color) {
  const made = element("i", "swatch");
  made.style.background = color;
  return made;
}

/** Leaves the node alone if it already says so, which keeps the user's selection. */
export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}

/** Milliseconds as `4:05` or `1:04:05`. */
export function clockText(time) {
  const seconds = Math.floor(time / 1000);
  const two = (number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${front}:${two(seconds)}`;
}

/** The game's markup: `|cAARRGGBB` starts a colour, `|r` ends it, and `|n` breaks the line. */
const MARKUP = /(\|c[0-9a-f ]{8}|\|r|\|n)/i;

export const plainText = (text) =>
  text
    .split(MARKUP)
    .filter((_, at) => at % 2 === 0)
    .join("");

/** A text as nodes in its own colours, lightened enough to read on a dark panel. */
export function richText(text) {
  let color = "";
  return text
    .trim()
    .split(MARKUP)
    .flatMap((part, at) => {
      if (at % 2 === 0) {
        const span = element("span", "", part);
        span.style.color = color;
        return part ? [span] : [];
      }
      if (part.toLowerCase() === "|n") return ["\n"];
      const digits = part.slice(4).replaceAll(" ", "0");
      color = digits && `color-mix(in srgb, #${digits} 70%, white)`;
      return [];
    });
}

/** Gives a canvas a pixel for each of the screen's, and returns a context in CSS pixels. */
export function sharpContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return context;
}

export function blankCanvas(width, height = width) {
  return Object.assign(element("canvas"), { width, height });
}

export function fillCircle(context, x, y, radius, color) {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.fill();
}

export function strokeCircle(context, x, y, radius, color, width) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.stroke();
}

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

/** Makes the path the polygon of some `[x, y]` corners. */
export function tracePolygon(context, corners) {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.closePath();
}

/** A number from 0 to 1 that looks random, and is always the same for one integer. */
export function scatter(seed) {
  let bits = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

// Draws units and buildings. Each is a shape in its owner's colour, and never too small to see.

import {
  TURN,
  clamp,
  fillCircle,
  mix,
  scatter,
  strokeCircle,
  strokeLine,
  tracePolygon,
} from "./dom.js";
import { OUTLINE, SHADOW, paintShape } from "./scenery.js";

/** @import { Point } from "./dom.js" */
/** @import { Figure } from "./moment.js" */

const GOLD = "#ffd84a";
const LUMBER = "#8a5a2b";
const GATE_LIGHT = "#7fe3ff";
/** A creep is dark, so its edge is light. */
const HOSTILE_EDGE = "#e8a58c";
/** A weapon that reaches further than this, in world units, shoots. */
const ARM_REACH = 200;

/**
 * @param {number} radius
 * @param {number} turns
 */
const polar = (radius, turns) => [radius * Math.cos(turns * TURN), radius * Math.sin(turns * TURN)];

/** Outlines of radius 1 that face along x. */
const STAR = Array.from({ length: 10 }, (_, at) => polar(at % 2 ? 0.36 : 0.8, at / 10 - 0.25));
const WINGS = [
  [1.35, 0],
  [-0.95, 1.15],
  [-0.4, 0],
  [-0.95, -1.15],
];
const KITE = [
  [1.35, 0],
  [-0.1, 0.95],
  [-1, 0],
  [-0.1, -0.95],
];

/**
 * Half the width and half the height of a unit on the screen.
 * @param {Figure} unit
 * @param {number} scale
 */
export function halfSize(unit, scale) {
  const { size, radius, hero, worker } = unit.kind;
  if (unit.is("structure")) {
    return (size ?? [radius * 2, radius * 2]).map((side) =>
      Math.max((Math.max(side, 64) / 2 - 5) * scale, 3),
    );
  }
  const drawn = hero
    ? Math.max(44 * scale, 6)
    : Math.max(clamp(radius * 0.5 + 14, 22, 80) * scale, worker ? 2.4 : 3);
  return [drawn, drawn];
}

/**
 * What is higher is drawn later, and is picked first.
 * @param {Figure} unit
 */
export function altitude(unit) {
  if (unit.is("dead")) return 0;
  return unit.is("structure") ? 1 : 2 + Number(unit.kind.hero) + 2 * Number(unit.kind.flyer);
}

/**
 * Draws a unit around the origin. `share` is how far it is to the next frame.
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} unit
 * @param {number[]} halves
 * @param {number} share
 */
export function drawUnit(context, unit, [half, halfHeight], share) {
  if (unit.is("invisible") || unit.is("illusion")) context.globalAlpha = 0.5;
  if (unit.is("dead")) drawRemains(context, unit, half, halfHeight);
  else if (unit.is("locust")) fillCircle(context, 0, 0, half * 0.35, unit.color + "b0");
  else if (unit.is("gate")) drawWayGate(context, unit, half);
  else if (unit.is("mine")) drawMine(context, unit, half);
  else if (unit.is("structure")) drawBuilding(context, unit, half, halfHeight);
  else drawWalker(context, unit, half, share);
  if (unit.falls) {
    context.globalAlpha = 1 - share;
    strokeCircle(context, 0, 0, half * (1 + share), "#ff5a4a", 2);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} unit
 * @param {number} radius
 * @param {number} share
 */
function drawWalker(context, unit, radius, share) {
  const { hero, flyer, worker, range } = unit.kind;
  const edge = clamp(radius / 7, 0.7, 1.6);
  const isHostile = unit.recording.players[unit.row.owner].role === "hostile";
  const drop = radius * (flyer ? 1 : 0.25);
  fillCircle(context, drop, drop, radius * (flyer ? 0.8 : 1.05), SHADOW);

  context.save();
  context.rotate(-unit.facing);
  if (unit.strikes && range <= ARM_REACH)
    context.translate(Math.sin(share * Math.PI) * radius * 0.5, 0);
  if (flyer || (worker && !hero)) {
    tracePolygon(
      context,
      (flyer ? WINGS : KITE).map(([x, y]) => [x * radius, y * radius]),
    );
  } else {
    context.beginPath();
    context.arc(0, 0, radius * 0.92, TURN / 8, -TURN / 8);
    context.lineTo(radius * 1.34, 0);
    context.closePath();
  }
  if (hero) paintShape(context, unit.color, edge * 2);
  paintShape(context, unit.color, edge, hero ? GOLD : isHostile ? HOSTILE_EDGE : OUTLINE);
  context.restore();

  if (hero) {
    tracePolygon(
      context,
      STAR.map(([x, y]) => [x * radius, y * radius]),
    );
    paintShape(context, "#fff", 0.4);
  } else if (unit.is("gold") || unit.is("lumber")) {
    fillCircle(context, 0, 0, radius * 0.56, OUTLINE);
    fillCircle(context, 0, 0, radius * 0.44, unit.is("gold") ? GOLD : LUMBER);
  } else if (range > ARM_REACH && radius > 4) {
    fillCircle(context, 0, 0, radius * 0.3, "rgb(255 255 255 / 0.9)");
  }
}

/**
 * A hipped roof, lit from the north-west. One that is being built rises in a frame.
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} unit
 * @param {number} half
 * @param {number} halfHeight
 */
function drawBuilding(context, unit, half, halfHeight) {
  const edge = clamp(half / 14, 0.7, 1.5);
  const built = unit.row.built / 100;
  context.fillStyle = SHADOW;
  context.fillRect(-half * 0.86, -halfHeight * 0.86, half * 2, halfHeight * 2);
  if (built < 1) {
    context.setLineDash([edge * 4, edge * 2.5]);
    context.strokeStyle = unit.color;
    context.lineWidth = edge * 1.3;
    context.strokeRect(-half, -halfHeight, half * 2, halfHeight * 2);
    context.setLineDash([]);
  }
  const grown = mix(0.25, 1, built);
  drawRoof(context, unit.color, half * grown, halfHeight * grown, edge);
  if (unit.kind.hall && half > 8)
    drawRoof(context, unit.color, half * grown * 0.5, halfHeight * grown * 0.5, edge * 0.6);
  if (unit.kind.range && half > 5) {
    fillCircle(context, 0, 0, half * grown * 0.24, OUTLINE);
    fillCircle(context, 0, 0, half * grown * 0.16, "#fff");
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 * @param {number} x
 * @param {number} y
 * @param {number} edge
 */
function drawRoof(context, color, x, y, edge) {
  context.beginPath();
  context.rect(-x, -y, x * 2, y * 2);
  paintShape(context, color, edge);
  const corners = [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
  const shades = [
    "rgb(255 255 255 / 0.2)",
    "rgb(0 0 0 / 0.2)",
    "rgb(0 0 0 / 0.36)",
    "rgb(0 0 0 / 0.02)",
  ];
  shades.forEach((shade, side) => {
    tracePolygon(context, [corners[side], corners[(side + 1) % 4], [0, 0]]);
    context.fillStyle = shade;
    context.fill();
  });
}

/**
 * A crag with gold in it, and an edge in the colour of whoever has haunted or entangled it.
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} unit
 * @param {number} half
 */
function drawMine(context, unit, half) {
  /** @type {(radius: number, seed: number, x?: number, y?: number) => void} */
  const crag = (radius, seed, x = 0, y = 0) => {
    const corners = Array.from({ length: 7 }, (_, at) =>
      polar(radius * (0.88 + scatter(seed + at) * 0.26), at / 7 + seed),
    );
    tracePolygon(
      context,
      corners.map(([dx, dy]) => [x + dx, y + dy]),
    );
  };
  const isOwned = unit.recording.players[unit.row.owner].role !== "passive";
  const radius = Math.max(half * 1.1, 5.5);
  const edge = clamp(radius / 14, 0.7, 1.5);
  fillCircle(context, radius * 0.14, radius * 0.14, radius * 1.04, SHADOW);
  crag(radius, 3);
  if (isOwned) paintShape(context, unit.color, edge * 3.4);
  paintShape(context, "#655c54", isOwned ? edge * 2.4 : edge, isOwned ? unit.color : OUTLINE);
  crag(radius * 0.74, 11, -radius * 0.1, -radius * 0.1);
  context.fillStyle = "#8a8076";
  context.fill();
  for (const [x, y, size] of [
    [-0.24, -0.2, 0.3],
    [0.3, -0.04, 0.24],
    [-0.04, 0.32, 0.22],
  ]) {
    crag(radius * size, 20, x * radius, y * radius);
    paintShape(context, GOLD, edge * 0.5, "#6b4a08");
  }
}

/**
 * A ring of stones, which glows while it leads somewhere.
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} unit
 * @param {number} half
 */
function drawWayGate(context, unit, half) {
  const radius = Math.max(half * 0.8, 5);
  fillCircle(context, 0, 0, radius, unit.is("leads") ? "rgb(40 130 200 / 0.7)" : SHADOW);
  if (unit.is("leads"))
    for (const ring of [0.3, 0.62])
      strokeCircle(context, 0, 0, radius * ring, GATE_LIGHT, radius / 12);
  for (let stone = 0; stone < 8; stone++) {
    context.beginPath();
    const [x, y] = polar(radius, stone / 8);
    context.arc(x, y, radius * 0.2, 0, TURN);
    paintShape(context, "#b9bcc4", clamp(radius / 24, 0.4, 1.2));
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} unit
 * @param {number} half
 * @param {number} halfHeight
 */
function drawRemains(context, unit, half, halfHeight) {
  if (unit.is("structure")) {
    context.fillStyle = "rgb(24 20 18 / 0.4)";
    context.fillRect(-half, -halfHeight, half * 2, halfHeight * 2);
  }
  const arm = half * 0.5;
  for (const { color, width } of [
    { color: "rgb(0 0 0 / 0.3)", width: 0.8 },
    { color: unit.color + "a0", width: 0.42 },
  ]) {
    for (const y of [-arm, arm])
      strokeLine(
        context,
        { x: -arm, y },
        { x: arm, y: -y },
        color,
        Math.min(arm * width, width * 8),
      );
  }
}

/**
 * A thread to what a unit fights, and its blow on the way there.
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} unit
 * @param {Point} from
 * @param {Point} to
 * @param {number} scale
 * @param {number} share
 */
export function drawAttack(context, unit, from, to, scale, share) {
  const size = Math.max(7 * scale, 1.2);
  /** @param {number} part */
  const toward = (part) => ({ x: mix(from.x, to.x, part), y: mix(from.y, to.y, part) });
  const shoots = unit.kind.range > ARM_REACH;
  if (shoots) strokeLine(context, from, to, unit.color + "70", 1);
  if (!unit.strikes) return;
  if (shoots) strokeLine(context, toward(Math.max(share - 0.2, 0)), toward(share), "#fff3c4", size);
  if (shoots && share < 0.7) return;
  const { x, y } = toward(shoots ? 1 : 0.62);
  const spark = Array.from({ length: 12 }, (_, at) =>
    polar(size * (at % 2 ? 0.8 : 1.8 + share), at / 12 + share / 8),
  );
  tracePolygon(
    context,
    spark.map(([dx, dy]) => [x + dx, y + dy]),
  );
  paintShape(context, "#fff3c4", 0.5, "#e8801c");
}

/**
 * A dotted line from a working Way Gate to where it leads.
 * @param {CanvasRenderingContext2D} context
 * @param {Point} from
 * @param {Point} to
 */
export function drawGateway(context, from, to) {
  strokeLine(context, from, to, GATE_LIGHT + "80", 1.5, [1, 6]);
}

/**
 * Life, and under it a hero's mana, above a unit's head.
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} unit
 * @param {Point} at
 * @param {number[]} halves
 */
export function drawBars(context, unit, { x, y }, [half, halfHeight]) {
  const { life, max_life, mana, max_mana } = unit.row;
  const width = clamp(half * 2, 10, 70);
  const thickness = clamp(half / 4, 1.5, 3.5);
  const health = clamp(life / max_life, 0, 1);
  /** @type {[share: number, color: string][]} */
  const bars = [[health, `hsl(${health * 120} 75% 52%)`]];
  if (unit.kind.hero && max_mana > 0) bars.push([clamp(mana / max_mana, 0, 1), "#5b9dff"]);
  const top =
    y - halfHeight * (unit.is("structure") ? 1 : 1.25) - bars.length * (thickness + 1) - 2;
  bars.forEach(([share, color], at) => {
    context.fillStyle = OUTLINE;
    context.fillRect(x - width / 2 - 1, top + at * (thickness + 1) - 1, width + 2, thickness + 2);
    context.fillStyle = color;
    context.fillRect(x - width / 2, top + at * (thickness + 1), width * share, thickness);
  });
}

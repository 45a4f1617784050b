// The table of players, and the plots of their gold, lumber and food.

import { byId, element, mix, setText, sharpContext, strokeLine, swatch } from "./dom.js";
import { PLOTTED } from "./recording.js";
import { resultBadge } from "./results.js";

/** @import { Moment } from "./moment.js" */
/** @import { Player, Recording } from "./recording.js" */

/** @typedef {{ color: string, points: [time: number, value: number][] }} PlotLine */

/** @type {Record<string, string>} */
const RACE_NAMES = {
  human: "Human",
  orc: "Orc",
  undead: "Undead",
  nightelf: "Night Elf",
  naga: "Naga",
};

export class Economy {
  /**
   * `seek` is called with the time that the user points at in a plot.
   * @param {Recording} recording
   * @param {(time: number) => void} seek
   */
  constructor(recording, seek) {
    this.recording = recording;
    this.players = recording.contenders;
    this.rows = this.players.map(makeRow);
    byId("players").append(...this.rows.map(({ row }) => row));
    byId("plots").append(...PLOTTED.map((name, column) => this.makePlot(name, column, seek)));
    byId("economy").hidden = this.players.length === 0;
  }

  /** @param {Moment} moment */
  show(moment) {
    this.players.forEach(({ slot, resultTime }, at) => {
      const { gold, lumber, food, food_cap } = moment.from.players.row(slot);
      const { color, race, badge, cells } = this.rows[at];
      color.style.background = moment.colors[slot];
      race.hidden = moment.time >= resultTime;
      badge.hidden = !race.hidden;
      [`${gold}`, `${lumber}`, `${food}/${food_cap}`].forEach((value, column) =>
        setText(cells[column], value),
      );
    });
    byId("plots").style.setProperty("--played", `${this.recording.share(moment.time) * 100}%`);
  }

  /**
   * @param {string} name
   * @param {number} column
   * @param {(time: number) => void} seek
   */
  makePlot(name, column, seek) {
    const lines = this.players.map(({ color, history }) => ({ color, points: history[column] }));
    const peak = lines.reduce(
      (most, { points }) => points.reduce((most, [, value]) => Math.max(most, value), most),
      0,
    );
    const canvas = element("canvas");
    const plot = element("div", "plot", canvas, element("i"));
    plot.onpointerdown = plot.onpointermove = (event) => {
      if (event.buttons !== 1) return;
      plot.setPointerCapture(event.pointerId);
      const { left, width } = plot.getBoundingClientRect();
      seek(mix(this.recording.start, this.recording.end, (event.clientX - left) / width));
    };
    new ResizeObserver(() => this.drawPlot(canvas, lines, peak || 1)).observe(canvas);
    const caption = element("figcaption", "", name, element("span", "", `peak ${peak}`));
    return Object.assign(element("figure", "", caption, plot), { hidden: peak === 0 });
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {PlotLine[]} lines
   * @param {number} peak
   */
  drawPlot(canvas, lines, peak) {
    const context = sharpContext(canvas);
    const { clientWidth: width, clientHeight: height } = canvas;
    /** @param {number} value */
    const level = (value) => mix(height - 1.5, 2.5, Math.max(value, 0) / peak);
    context.clearRect(0, 0, width, height);
    for (const y of [0, peak / 2, peak].map(level))
      strokeLine(context, { x: 0, y }, { x: width, y }, "#2a3341", 1);
    Object.assign(context, { lineWidth: 1.5, lineJoin: "round" });
    for (const { color, points } of lines) {
      context.strokeStyle = color;
      context.beginPath();
      let held = points[0][1];
      for (const [time, value] of [...points, [this.recording.end, points[points.length - 1][1]]]) {
        const x = this.recording.share(time) * width;
        context.lineTo(x, level(held));
        context.lineTo(x, level((held = value)));
      }
      context.stroke();
    }
  }
}

/**
 * A long name is cut short, and never the result beside it.
 * @param {Player} player
 */
function makeRow(player) {
  const color = swatch(player.color);
  const race = element("small", "", RACE_NAMES[player.race] ?? "");
  const badge = resultBadge(player.result ?? "");
  const name = element("div", "", color, element("span", "", player.name), race, badge);
  const cells = [element("td"), element("td"), element("td")];
  const row = element(
    "tr",
    "",
    element("td", "", `${player.slot}`),
    element("td", "", name),
    ...cells,
  );
  row.title = `${player.label}, ${player.role}`;
  return { row, color, race, badge, cells };
}

// The table of players, and the plots of their gold, lumber and food.

import { byId, element, mix, setText, sharpContext, strokeLine, swatch } from "./dom.js";
import { PLOTTED } from "./recording.js";

const RACE_NAMES = {
  human: "Human",
  orc: "Orc",
  undead: "Undead",
  nightelf: "Night Elf",
  naga: "Naga",
};

export class Economy {
  /** `seek` is called with the time that the user points at in a plot. */
  constructor(recording, seek) {
    this.recording = recording;
    this.players = recording.contenders();
    this.rows = this.players.map((player) => {
      const name = element("td", "", swatch(player.color), player.name, element("small"));
      const row = element("tr", "", name, element("td"), element("td"), element("td"));
      row.title = `Player(${recording.players.indexOf(player)}): ${player.name}, ${player.role}`;
      return row;
    });
    byId("players").append(...this.rows);
    byId("plots").append(...PLOTTED.map((name, column) => this.makePlot(name, column, seek)));
    byId("roster").hidden = byId("plots").hidden = this.players.length === 0;
  }

  show(moment) {
    this.players.forEach((player, at) => {
      const slot = this.recording.players.indexOf(player);
      const { gold, lumber, food, food_cap } = moment.from.players.row(slot);
      const [name, ...cells] = this.rows[at].cells;
      name.firstChild.style.background = moment.colors[slot];
      setText(
        name.lastChild,
        (moment.time === this.recording.end && player.result) || (RACE_NAMES[player.race] ?? ""),
      );
      [gold, lumber, `${food}/${food_cap}`].forEach((value, column) =>
        setText(cells[column], value),
      );
    });
    byId("plots").style.setProperty("--played", `${this.recording.share(moment.time) * 100}%`);
  }

  makePlot(name, column, seek) {
    const lines = this.players.map(({ color, history }) => ({ color, points: history[column] }));
    const peak = lines.reduce(
      (most, { points }) => points.reduce((most, [, value]) => Math.max(most, value), most),
      0,
    );
    const canvas = element("canvas");
    const plot = element("div", "plot", canvas, element("i"));
    plot.hidden = peak === 0;
    plot.onpointerdown = plot.onpointermove = (event) => {
      if (event.buttons !== 1) return;
      plot.setPointerCapture(event.pointerId);
      const { left, width } = plot.getBoundingClientRect();
      seek(mix(this.recording.start, this.recording.end, (event.clientX - left) / width));
    };
    new ResizeObserver(() => this.drawPlot(canvas, lines, peak || 1)).observe(canvas);
    return element(
      "figure",
      "",
      element("figcaption", "", name, element("span", "", peak ? `peak ${peak}` : "none")),
      plot,
    );
  }

  drawPlot(canvas, lines, peak) {
    const context = sharpContext(canvas);
    const { clientWidth: width, clientHeight: height } = canvas;
    const level = (value) => mix(height - 1.5, 2.5, Math.max(value, 0) / peak);
    context.clearRect(0, 0, width, height);
    for (const y of [0, peak / 2, peak].map(level))
      strokeLine(context, { x: 0, y }, { x: width, y }, "#2a3341", 1);
    Object.assign(context, { lineWidth: 1.5, lineJoin: "round" });
    for (const { color, points } of lines) {
      context.strokeStyle = color;
      context.beginPath();
      let held = points[0][1];
      for (const [time, value] of [...points, [this.recording.end, points.at(-1)[1]]]) {
        const x = this.recording.share(time) * width;
        context.lineTo(x, level(held));
        context.lineTo(x, level((held = value)));
      }
      context.stroke();
    }
  }
}

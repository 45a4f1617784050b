// The bar under the map: play, the clock, the speed, and a slider that shows where the log is busy.

import { byId, clamp, clockText, setText, sharpContext } from "./dom.js";

/** @import { Entry } from "./format.js" */
/** @import { Recording } from "./recording.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
/** The pixels of the slider that one bar of deaths stands for. */
const BIN = 4;

export class Transport {
  /**
   * @param {Recording} recording
   * @param {{ seek: (time: number) => void, togglePlay: () => void, redraw: () => void }} viewer
   */
  constructor(recording, { seek, togglePlay, redraw }) {
    this.recording = recording;
    this.redraw = redraw;
    this.slider = byId("slider", HTMLInputElement);
    Object.assign(this.slider, { min: recording.start, max: recording.end, step: "any" });
    this.slider.oninput = () => seek(this.slider.valueAsNumber);
    this.speeds = byId("speed", HTMLSelectElement);
    this.speeds.append(
      ...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`, false, speed === 1)),
    );
    this.speeds.onchange = redraw;
    byId("play").onclick = togglePlay;
    setText(byId("end"), clockText(recording.end));
    const marks = byId("marks", HTMLCanvasElement);
    new ResizeObserver(() => this.drawMarks(marks)).observe(marks);
  }

  get speed() {
    return Number(this.speeds.value);
  }

  /** Takes the fastest that is no faster. */
  set speed(wanted) {
    this.speeds.selectedIndex = Math.max(
      SPEEDS.findLastIndex((speed) => speed <= wanted),
      0,
    );
  }

  /** @param {number} steps */
  changeSpeed(steps) {
    this.speeds.selectedIndex = clamp(this.speeds.selectedIndex + steps, 0, SPEEDS.length - 1);
    this.redraw();
  }

  /**
   * @param {number} time
   * @param {boolean} isPlaying
   */
  show(time, isPlaying) {
    setText(byId("now"), clockText(time));
    this.slider.valueAsNumber = time;
    this.slider.setAttribute("aria-valuetext", clockText(time));
    this.slider.style.setProperty("--played", `${this.recording.share(time) * 100}%`);
    byId("play").ariaPressed = String(isPlaying);
  }

  /**
   * Deaths as a histogram, each result as a yellow line, and each fault as a red one.
   * @param {HTMLCanvasElement} canvas
   */
  drawMarks(canvas) {
    const context = sharpContext(canvas);
    const { clientWidth: width, clientHeight: height } = canvas;
    /** @param {Entry} entry */
    const place = ({ time }) => clamp(this.recording.share(time) * width, 0, width - BIN);
    const bins = new Uint32Array(Math.ceil(width / BIN));
    const { entries } = this.recording;
    for (const entry of entries)
      if (entry.kind === "death") bins[Math.floor(place(entry) / BIN)] += 1;
    const busiest = Math.max(...bins, 4);
    context.clearRect(0, 0, width, height);
    context.fillStyle = "#66748a";
    bins.forEach((count, at) =>
      context.fillRect(at * BIN, height, BIN - 1, -Math.sqrt(count / busiest) * (height - 2)),
    );
    for (const [kind, color] of Object.entries({ result: "#f2c14e", fault: "#ff7b72" })) {
      context.fillStyle = color;
      for (const entry of entries)
        if (entry.kind === kind) context.fillRect(place(entry), 0, 2, height);
    }
  }
}

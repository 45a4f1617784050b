// The bar under the map: play, the clock, the speed, and a slider that shows where the log is busy.

import { byId, clamp, clockText, setText, sharpContext } from "./dom.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
/** The pixels of the slider that one bar of deaths stands for. */
const BIN = 4;

export class Transport {
  constructor(recording, { seek, togglePlay }) {
    this.recording = recording;
    this.slider = Object.assign(byId("slider"), {
      min: recording.start,
      max: recording.end,
      step: "any",
    });
    this.slider.oninput = () => seek(this.slider.valueAsNumber);
    this.speeds = byId("speed");
    this.speeds.append(
      ...SPEEDS.map((speed) => new Option(`${speed}×`, speed, false, speed === 1)),
    );
    byId("play").onclick = togglePlay;
    setText(byId("end"), clockText(recording.end));
    new ResizeObserver(() => this.drawMarks(byId("marks"))).observe(byId("marks"));
  }

  get speed() {
    return Number(this.speeds.value);
  }

  changeSpeed(steps) {
    this.speeds.selectedIndex = clamp(this.speeds.selectedIndex + steps, 0, SPEEDS.length - 1);
  }

  show(time, isPlaying) {
    setText(byId("now"), clockText(time));
    this.slider.value = time;
    this.slider.setAttribute("aria-valuetext", clockText(time));
    this.slider.style.setProperty("--played", `${this.recording.share(time) * 100}%`);
    byId("play").setAttribute("aria-pressed", isPlaying);
  }

  /** Deaths as a histogram, and each fault as a red line. */
  drawMarks(canvas) {
    const context = sharpContext(canvas);
    const { clientWidth: width, clientHeight: height } = canvas;
    const place = ({ time }) => clamp(this.recording.share(time) * width, 0, width - BIN);
    const bins = new Uint32Array(Math.ceil(width / BIN));
    for (const entry of this.recording.journal.death.entries)
      bins[Math.floor(place(entry) / BIN)] += 1;
    const busiest = Math.max(...bins, 4);
    context.clearRect(0, 0, width, height);
    context.fillStyle = "#66748a";
    bins.forEach((count, at) =>
      context.fillRect(at * BIN, height, BIN - 1, -Math.sqrt(count / busiest) * (height - 2)),
    );
    context.fillStyle = "#ff7b72";
    for (const entry of this.recording.journal.fault.entries)
      context.fillRect(place(entry), 0, 2, height);
  }
}

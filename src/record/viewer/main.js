// The viewer: what time it is, what is selected, and when to draw. It draws only after a change,
// so a paused page costs nothing.

import { Camera } from "./camera.js";
import { showCard } from "./card.js";
import { byId, clamp, setText } from "./dom.js";
import { Economy } from "./economy.js";
import { bindControls, bindPointer } from "./input.js";
import { Log } from "./log.js";
import { Moment } from "./moment.js";
import { unpack } from "./recording.js";
import { Scene } from "./scene.js";
import { Transport } from "./transport.js";

/** The least zoom at which a jump shows a place. */
const JUMP_SCALE = 0.3;
/** The most milliseconds that one picture plays. A tab that was hidden goes on where it was. */
const LONGEST_STEP = 250;
/** The milliseconds of rest after which the address is brought up to date. */
const ADDRESS_DELAY = 400;

class Viewer {
  constructor(recording) {
    this.recording = recording;
    this.moment = new Moment(recording);
    this.camera = new Camera(recording.bounds);
    this.canvas = byId("map");
    this.scene = new Scene(this.canvas, this.camera, recording);
    this.economy = new Economy(recording, (time) => this.seek(time));
    this.log = new Log(recording, (entry) => this.jump(entry));
    this.transport = new Transport(recording, {
      seek: (time) => this.seek(time),
      togglePlay: () => this.togglePlay(),
    });
    /** The `{ slot, id }` of a unit, which stays selected through times when it is not there. */
    this.selected = null;
    /** The place of the entry that was jumped to. */
    this.pin = null;
    this.isFollowing = false;
    /** While it plays, the wall clock at the last picture. */
    this.playedAt = null;

    bindPointer(this.canvas, this);
    bindControls(this);
    const resize = () => {
      this.camera.resize(this.canvas.clientWidth, this.canvas.clientHeight);
      this.redraw();
    };
    resize();
    new ResizeObserver(resize).observe(this.canvas);
    addEventListener("resize", resize);
    addEventListener("hashchange", () => this.readAddress());
    this.fit();
    if (location.hash) this.readAddress();
    else if (!matchMedia("(prefers-reduced-motion)").matches) this.togglePlay();
  }

  get isPlaying() {
    return this.playedAt !== null;
  }

  togglePlay() {
    if (!this.isPlaying && this.moment.time === this.recording.end) this.seek(this.recording.start);
    this.playedAt = this.isPlaying ? null : performance.now();
    this.pin = null;
    this.redraw();
  }

  seek(time) {
    this.moment.seek(time);
    this.pin = null;
    this.redraw();
  }

  pauseAt(time) {
    this.playedAt = null;
    this.seek(time);
  }

  skip(span) {
    this.seek(this.moment.time + span);
  }

  stepFrame(direction) {
    const { times } = this.recording.film;
    const { time } = this.moment;
    this.pauseAt(
      (direction > 0 ? times.find((at) => at > time) : times.findLast((at) => at < time)) ?? time,
    );
  }

  /** Goes to the moment of an entry of the log, and to its place if it has one. */
  jump({ time, unit }) {
    this.pauseAt(time);
    if (!unit) return;
    this.select(unit);
    this.pin = unit;
    this.camera.look(unit.x, unit.y, Math.max(this.camera.scale, JUMP_SCALE));
    this.canvas.scrollIntoView({ block: "nearest" });
  }

  select(key) {
    Object.assign(this, { selected: key, pin: null, isFollowing: false });
    this.redraw();
  }

  selectAt(point) {
    this.select(this.scene.pick(point)?.key ?? null);
  }

  hover(point) {
    const unit = this.scene.pick(point);
    this.canvas.classList.toggle("over-unit", Boolean(unit));
    this.canvas.title = unit?.name ?? "";
  }

  toggleFollow() {
    this.isFollowing = !this.isFollowing && this.selected !== null;
    this.redraw();
  }

  pan(dx, dy) {
    this.isFollowing = false;
    this.camera.pan(dx, dy);
    this.redraw();
  }

  zoom(factor, at) {
    this.camera.zoom(factor, at);
    this.redraw();
  }

  fit() {
    this.isFollowing = false;
    this.camera.fit(this.recording.used);
    this.redraw();
  }

  /** `#t=90&x=0&y=-512&zoom=0.5`, of which any part may be left out. */
  readAddress() {
    const given = new URLSearchParams(location.hash.slice(1));
    const read = (name, otherwise) => {
      const value = parseFloat(given.get(name));
      return Number.isFinite(value) ? value : otherwise;
    };
    const { camera } = this;
    this.pauseAt(read("t", 0) * 1000);
    if (["x", "y", "zoom"].some((name) => given.has(name))) {
      camera.look(read("x", camera.x), read("y", camera.y), read("zoom", camera.scale));
    }
  }

  writeAddress() {
    const { x, y, scale, fitted } = this.camera;
    const view = fitted
      ? ""
      : `&x=${Math.round(x)}&y=${Math.round(y)}&zoom=${scale.toPrecision(3)}`;
    history.replaceState(null, "", `#t=${Math.round(this.moment.time) / 1000}${view}`);
  }

  redraw() {
    document.body.setAttribute("aria-busy", true);
    clearTimeout(this.addressTimer);
    this.request ??= requestAnimationFrame(() => this.draw());
  }

  draw() {
    const { moment, recording } = this;
    this.request = null;
    if (this.isPlaying) {
      const now = performance.now();
      moment.seek(moment.time + clamp(now - this.playedAt, 0, LONGEST_STEP) * this.transport.speed);
      this.playedAt = moment.time < recording.end ? now : null;
    }
    const unit = moment.find(this.selected);
    if (unit && this.isFollowing) this.camera.look(unit.x, unit.y);
    const isFinished = this.scene.draw(moment, unit, this.pin);

    showCard(unit, moment);
    byId("follow").setAttribute("aria-pressed", this.isFollowing);
    const { minute, night } = moment.from.clock.row(0);
    setText(
      byId("daytime"),
      `${night ? "☾" : "☀"} ${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, "0")}`,
    );
    this.economy.show(moment);
    this.transport.show(moment.time, this.isPlaying);
    this.log.show(moment.time);

    if (this.isPlaying || !isFinished) return this.redraw();
    document.body.setAttribute("aria-busy", false);
    this.addressTimer = setTimeout(() => this.writeAddress(), ADDRESS_DELAY);
  }
}

try {
  const recording = await unpack(byId("recording").textContent);
  document.title = `${recording.title} · jassrun`;
  setText(byId("title"), recording.title);
  new Viewer(recording);
  byId("status").hidden = true;
} catch (error) {
  setText(byId("status"), `This recording cannot be shown: ${error.message}`);
  throw error;
}

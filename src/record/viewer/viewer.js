// The viewer: what time it is, what is selected, and when to draw. It draws only after a change,
// so a paused page costs nothing.

import { Address } from "./address.js";
import { Camera } from "./camera.js";
import { Card } from "./card.js";
import { byId, clamp, setText } from "./dom.js";
import { Economy } from "./economy.js";
import { FaultPanel } from "./fault.js";
import { Log } from "./log.js";
import { Moment } from "./moment.js";
import { Panes } from "./panes.js";
import { showBanner } from "./results.js";
import { Scene } from "./scene.js";
import { Transport } from "./transport.js";

/** @import { View } from "./address.js" */
/** @import { Point } from "./dom.js" */
/** @import { Entry } from "./format.js" */
/** @import { Figure, Key, Loot } from "./moment.js" */
/** @import { Recording } from "./recording.js" */

/** The least zoom at which a jump shows a place. */
const JUMP_SCALE = 0.3;
/** The most milliseconds that one picture plays. A tab that was hidden goes on where it was. */
const LONGEST_STEP = 250;

export class Viewer {
  /** @param {Recording} recording */
  constructor(recording) {
    /** @type {Key | undefined} It stays selected through times when it is not there. */
    this.selected = undefined;
    /** @type {Entry | undefined} The entry that was jumped to, until time moves. */
    this.entry = undefined;
    this.isFollowing = false;
    /** @type {number | undefined} While it plays, the wall clock at the last picture. */
    this.playedAt = undefined;
    /** The picture that has been asked for. */
    this.request = 0;

    const [seek, jump] = [this.seek.bind(this), this.jump.bind(this)];
    const [togglePlay, redraw] = [this.togglePlay.bind(this), this.redraw.bind(this)];
    this.recording = recording;
    this.moment = new Moment(recording);
    this.camera = new Camera(recording.bounds);
    this.canvas = byId("map", HTMLCanvasElement);
    this.scene = new Scene(this.canvas, this.camera, recording);
    this.card = new Card();
    this.panes = new Panes();
    this.economy = new Economy(recording, seek);
    this.log = new Log(recording, jump, redraw);
    this.transport = new Transport(recording, { seek, togglePlay, redraw });
    this.fault = new FaultPanel(recording, jump, (entry) => {
      this.jump(entry);
      this.select(this.selected);
    });
    this.address = new Address(this.view.bind(this), this.open.bind(this));

    const resize = () => {
      this.camera.resize(this.canvas.clientWidth, this.canvas.clientHeight);
      this.redraw();
    };
    resize();
    new ResizeObserver(resize).observe(this.canvas);
    addEventListener("resize", resize);
    this.fit();
    if (location.hash) this.open(this.address.read());
    else if (recording.verdict.length) this.jump(recording.verdict[0]);
    else if (!matchMedia("(prefers-reduced-motion)").matches) this.togglePlay();
  }

  get isPlaying() {
    return this.playedAt !== undefined;
  }

  togglePlay() {
    const { time } = this.moment;
    this.seek(!this.isPlaying && time === this.recording.end ? this.recording.start : time);
    this.playedAt = this.isPlaying ? undefined : performance.now();
  }

  /**
   * @param {number} time
   * @param {Entry} [entry] The entry of the log that has led there.
   */
  seek(time, entry) {
    this.moment.seek(time, entry);
    this.entry = entry;
    this.log.show(this.moment.time, entry);
    this.log.follow();
    this.redraw();
  }

  /**
   * @param {number} time
   * @param {Entry} [entry]
   */
  pauseAt(time, entry) {
    this.playedAt = undefined;
    this.seek(time, entry);
  }

  /** @param {number} span */
  skip(span) {
    this.seek(this.moment.time + span);
  }

  /** @param {number} direction */
  stepFrame(direction) {
    const { times } = this.recording.film;
    const { time } = this.moment;
    this.pauseAt(
      (direction > 0 ? times.find((at) => at > time) : times.findLast((at) => at < time)) ?? time,
    );
  }

  /**
   * Goes to the moment of an entry of the log, and to its unit if it has one. A fault is explained.
   * @param {Entry} entry
   */
  jump(entry) {
    this.pauseAt(entry.time, entry);
    const figure = entry.unit && this.moment.units[entry.unit.slot];
    const unit = figure?.row.id === entry.unit?.id ? figure : undefined;
    if (unit || entry.fault) [this.selected, this.isFollowing] = [unit?.key, false];
    if (unit) this.lookAt(unit);
    if (entry.fault) {
      this.fault.open(entry, unit);
      this.panes.open("fault");
    }
  }

  /** @param {Key | undefined} key */
  select(key) {
    [this.selected, this.isFollowing] = [key, false];
    if (key) this.panes.open("card");
    this.redraw();
  }

  /** @param {Point} point */
  selectAt(point) {
    this.select(this.scene.pick(point)?.key);
  }

  /**
   * Selects the next unit or item in view, or if there is none, the next unit anywhere.
   * @param {number} direction
   */
  selectNext(direction) {
    const seen = this.scene.inView();
    if (seen.length) this.selectAmong(seen, direction);
    else this.lookAt(this.selectAmong(this.moment.units.flat(), direction));
  }

  /** @param {number} direction */
  selectNextHero(direction) {
    const heroes = this.moment.units.filter((unit) => unit.kind.hero && !unit.is("dead"));
    this.lookAt(this.selectAmong(heroes, direction));
  }

  /**
   * @param {(Figure | Loot)[]} things
   * @param {number} direction
   */
  selectAmong(things, direction) {
    const now = this.moment.find(this.selected);
    const at = now ? things.indexOf(now) : -1;
    const next = things.at(at < 0 ? Math.min(direction, 0) : (at + direction) % things.length);
    if (next) this.select(next.key);
    return next;
  }

  /** Lets go of what is selected, or else closes the fault. */
  dismiss() {
    if (this.selected) this.select(undefined);
    else this.closeFault();
  }

  closeFault() {
    this.fault.close();
    this.redraw();
  }

  /** @param {Point} point */
  hover(point) {
    const thing = this.scene.pick(point);
    this.canvas.classList.toggle("over-unit", Boolean(thing));
    this.canvas.title = thing?.name ?? "";
  }

  toggleFollow() {
    this.isFollowing = !this.isFollowing && this.selected !== undefined;
    this.redraw();
  }

  /** @param {Point | undefined} place */
  lookAt(place) {
    if (place) this.camera.look(place.x, place.y, Math.max(this.camera.scale, JUMP_SCALE));
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.isFollowing = false;
    this.camera.pan(dx, dy);
    this.redraw();
  }

  /**
   * @param {number} factor
   * @param {Point} [at]
   */
  zoom(factor, at) {
    this.camera.zoom(factor, at);
    this.redraw();
  }

  fit() {
    this.isFollowing = false;
    this.camera.fit(this.recording.used);
    this.redraw();
  }

  /** @returns {View} */
  view() {
    const { x, y, scale, fitted } = this.camera;
    return {
      time: this.moment.time,
      ...(!fitted && { x, y, zoom: scale }),
      speed: this.transport.speed,
      selected: this.selected,
      follows: this.isFollowing,
      entry: this.entry && this.recording.entries.indexOf(this.entry),
      search: this.log.search,
    };
  }

  /**
   * Shows a view, paused. An entry counts only if it is of the view's time, which may have been edited.
   * @param {View} view
   */
  open({ time, x, y, zoom, speed = 1, selected, follows = false, entry = -1, search = "" }) {
    const { camera } = this;
    const wanted = this.recording.entries[entry];
    [this.transport.speed, this.log.search, this.selected] = [speed, search, undefined];
    this.fault.close();
    if (wanted && wanted.time === (time ?? wanted.time)) this.jump(wanted);
    else this.pauseAt(time ?? 0);
    if (selected && !this.fault.entry) this.panes.open("card");
    this.selected = selected ?? this.selected;
    this.isFollowing = follows && this.selected !== undefined;
    if ((x ?? y ?? zoom) !== undefined) camera.look(x ?? camera.x, y ?? camera.y, zoom);
  }

  redraw() {
    document.body.ariaBusy = "true";
    this.request ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    const { moment, recording } = this;
    this.request = 0;
    if (this.playedAt !== undefined) {
      const now = performance.now();
      moment.seek(moment.time + clamp(now - this.playedAt, 0, LONGEST_STEP) * this.transport.speed);
      this.playedAt = moment.time < recording.end ? now : undefined;
    }
    const thing = moment.find(this.selected);
    if (thing && this.isFollowing) this.camera.look(thing.x, thing.y);
    const isFinished = this.scene.draw(moment, thing);

    this.card.show(this.selected, moment);
    byId("follow").ariaPressed = String(this.isFollowing);
    const { minute, night } = moment.from.clock.row(0);
    setText(
      byId("daytime"),
      `${night ? "☾" : "☀"} ${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, "0")}`,
    );
    showBanner(moment);
    this.economy.show(moment);
    this.transport.show(moment.time, this.isPlaying);
    this.log.show(moment.time, this.entry);
    this.panes.refresh();
    this.address.refresh();

    if (this.isPlaying || !isFinished) this.redraw();
    else document.body.ariaBusy = "false";
  }
}

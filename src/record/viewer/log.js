// The log of texts, deaths, results and faults. What is still to come is dimmed. The list keeps the
// present in view, until the user scrolls it; any move in time then brings it back.
//
// A log can have 15,000 lines, which take seconds to lay out. So the list holds only a window of
// them, which moves on when what is in view comes near its edge.

import { byId, clamp, element } from "./dom.js";
import { countUpTo } from "./film.js";
import { Line } from "./lines.js";

/** @import { Entry, EntryKind } from "./format.js" */
/** @import { Recording } from "./recording.js" */

/** @type {[EntryKind, string][]} */
const FILTERS = [
  ["text", "Texts"],
  ["death", "Deaths"],
  ["fault", "Faults"],
];
/** How far down the list's height the present is kept. */
const PRESENT_LEVEL = 0.7;
/** The lines in the window, and how near its edge a line may be before it moves. */
const WINDOW = 400;
const WINDOW_MARGIN = 100;

export class Log {
  /**
   * @param {Recording} recording
   * @param {(entry: Entry) => void} jump Is called with the entry that the user picks.
   * @param {() => void} changed Is called when the list is to be shown again.
   */
  constructor(recording, jump, changed) {
    this.recording = recording;
    this.jump = jump;
    this.changed = changed;
    this.list = byId("log");
    this.field = byId("search", HTMLInputElement);
    this.lines = recording.entries.map((_, number) => new Line(recording, number));
    /** Those that the filters and the search let through. */
    this.listed = this.lines;
    /** @type {Line[]} Those of them that are in the list, and the place of the first. */
    this.window = [];
    this.first = 0;
    /** @type {Set<EntryKind>} */
    this.hiddenKinds = new Set();
    /** How many lines are in the past. */
    this.passed = 0;
    /** @type {Line | undefined} */
    this.picked = undefined;
    this.isFollowing = true;
    /** Where this last scrolled the list, which tells the user's scrolling from its own. */
    this.scrolledTo = 0;

    byId("filters").append(...FILTERS.map(([kind, label]) => this.makeFilter(kind, label)));
    this.list.onclick = ({ target }) => {
      const line = this.window.find(({ item }) => target instanceof Node && item.contains(target));
      if (line) jump(line.entry);
    };
    this.list.onscroll = () => this.followUser();
    new ResizeObserver(() => this.scroll()).observe(this.list);
    this.field.oninput = () => this.filter();
    byId("present").onclick = () => this.follow();
    this.filter();
  }

  get search() {
    return this.field.value;
  }

  set search(text) {
    this.field.value = text;
    this.filter();
  }

  /**
   * @param {number} time
   * @param {Entry | undefined} entry The one that was jumped to. Later ones of its moment are dimmed.
   */
  show(time, entry) {
    const at = entry ? this.recording.entries.indexOf(entry) : -1;
    const passed = entry ? at + 1 : countUpTo(this.recording.entryTimes, time);
    if (passed === this.passed && this.lines[at] === this.picked) return;
    this.passed = passed;
    this.picked = this.lines[at];
    this.scroll();
  }

  /** Keeps the present in view from now on. */
  follow() {
    if (this.isFollowing) return;
    this.setFollowing(true);
    this.scroll();
  }

  /**
   * Jumps to the listed entry after the present, or to the one before it.
   * @param {number} direction
   * @param {boolean} wraps Whether the first comes after the last.
   */
  step(direction, wraps = false) {
    const others = this.listed.filter((line) => line !== this.picked);
    const past = others.filter(({ number }) => number < this.passed).length;
    const next = direction > 0 ? others[past] : others[past - 1];
    const line = next ?? (wraps ? this.listed.at(direction > 0 ? 0 : -1) : undefined);
    if (line) this.jump(line.entry);
  }

  /** @param {boolean} isFollowing */
  setFollowing(isFollowing) {
    this.isFollowing = isFollowing;
    byId("present").hidden = isFollowing;
  }

  /** A line that was picked is left where it is, under the pointer, if it is in view. */
  scroll() {
    const { list } = this;
    if (this.isFollowing) {
      const at = this.listed.findLastIndex(({ number }) => number < this.passed);
      const line = at < 0 ? undefined : this.listed[at];
      this.moveWindow(at);
      const top = line?.item.offsetTop ?? 0;
      const bottom = top + (line?.item.offsetHeight ?? 0);
      const isInView = top >= list.scrollTop && bottom <= list.scrollTop + list.clientHeight;
      if (!(line && line === this.picked && isInView)) {
        list.scrollTop = Math.min(top, bottom - list.clientHeight * PRESENT_LEVEL);
      }
      this.scrolledTo = list.scrollTop;
    }
    this.mark();
  }

  followUser() {
    const { scrollTop } = this.list;
    if (Math.abs(scrollTop - this.scrolledTo) > 2) this.setFollowing(false);
    if (this.isFollowing) return;
    this.moveWindow(
      this.first + this.window.findLastIndex(({ item }) => item.offsetTop <= scrollTop),
    );
    this.mark();
  }

  /**
   * Has the window hold one of the listed lines. If it already does, that line stays where it is.
   * @param {number} at
   */
  moveWindow(at) {
    const { list, listed } = this;
    const first = clamp(at - WINDOW / 2, 0, Math.max(listed.length - WINDOW, 0));
    const isNearEdge = Math.abs(at - this.first - WINDOW / 2) > WINDOW / 2 - WINDOW_MARGIN;
    if (this.window.length && (first === this.first || !isNearEdge)) return;
    const anchor = this.window[at - this.first]?.item;
    const below = anchor ? anchor.offsetTop - list.scrollTop : 0;
    [this.first, this.window] = [first, listed.slice(first, first + WINDOW)];
    list.replaceChildren(...this.window.map(({ item }) => item));
    if (anchor) list.scrollTop = anchor.offsetTop - below;
  }

  /** Dims what is to come, and marks what was picked. */
  mark() {
    for (const line of this.window) {
      line.item.classList.toggle("ahead", line.number >= this.passed);
      line.item.ariaSelected = line === this.picked ? "true" : null;
    }
    this.list.setAttribute("aria-activedescendant", this.picked?.item.id ?? "");
  }

  /** Lists the lines of the kinds that are on, and that have every word of the search. */
  filter() {
    const words = this.search.toLowerCase().split(/\s+/).filter(Boolean);
    this.listed = this.lines.filter(
      (line) =>
        !this.hiddenKinds.has(line.entry.kind) && words.every((it) => line.words.includes(it)),
    );
    this.window = [];
    byId("found").textContent = words.length ? `${this.listed.length} found` : "";
    byId("log-note").textContent = this.note();
    this.setFollowing(true);
    this.scroll();
    this.changed();
  }

  note() {
    if (this.lines.length === 0) return "No text was shown, and no unit died.";
    const losses = FILTERS.map(([kind, label]) => {
      const count = this.recording.dropped[kind];
      return count ? `${count} later ${label.toLowerCase()} were not kept.` : "";
    });
    return [this.listed.length ? "" : "Nothing matches.", ...losses].filter(Boolean).join(" ");
  }

  /**
   * @param {EntryKind} kind
   * @param {string} label
   */
  makeFilter(kind, label) {
    const kept = this.lines.filter(({ entry }) => entry.kind === kind).length;
    const button = element(
      "button",
      kind,
      `${label} ${kept + (this.recording.dropped[kind] ?? 0)}`,
    );
    button.ariaPressed = "true";
    button.disabled = kept === 0;
    button.onclick = () => {
      if (!this.hiddenKinds.delete(kind)) this.hiddenKinds.add(kind);
      button.ariaPressed = String(!this.hiddenKinds.has(kind));
      this.filter();
    };
    return button;
  }
}

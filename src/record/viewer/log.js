// The log of texts, deaths, results and faults. What is still to come is dimmed. The list keeps the
// present in view, until the user scrolls it; any move in time then brings it back.

import { byId, clockText, element, plainText, richText, swatch } from "./dom.js";
import { countUpTo } from "./film.js";
import { resultBadge } from "./results.js";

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

/** @typedef {{ entry: Entry, item: HTMLElement, words: string }} Line */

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
    this.lines = recording.entries.map((entry, at) => makeLine(entry, at, recording));
    /** Those that the filters and the search let through. */
    this.listed = this.lines;
    /** @type {Set<EntryKind>} */
    this.hiddenKinds = new Set();
    /** How many lines are in the past. */
    this.passed = 0;
    /** @type {Line | undefined} */
    this.picked = undefined;
    this.isFollowing = true;
    /** Where this last scrolled the list, which tells the user's scrolling from its own. */
    this.scrolledTo = 0;

    this.list.append(...this.lines.map(({ item }) => item));
    byId("filters").append(...FILTERS.map(([kind, label]) => this.makeFilter(kind, label)));
    this.list.onclick = ({ target }) => {
      const line = this.lines.find(({ item }) => target instanceof Node && item.contains(target));
      if (line) jump(line.entry);
    };
    this.list.onscroll = () => {
      if (Math.abs(this.list.scrollTop - this.scrolledTo) > 2) this.setFollowing(false);
    };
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
    for (let at = Math.min(passed, this.passed); at < Math.max(passed, this.passed); at++) {
      this.lines[at].item.classList.toggle("ahead", at >= passed);
    }
    this.passed = passed;
    this.pick(this.lines[at]);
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
    const ahead = others.filter(({ item }) => item.classList.contains("ahead"));
    const past = others.slice(0, others.length - ahead.length);
    const next = direction > 0 ? ahead.at(0) : past.at(-1);
    const line = next ?? (wraps ? this.listed.at(direction > 0 ? 0 : -1) : undefined);
    if (line) this.jump(line.entry);
  }

  /** @param {Line | undefined} line */
  pick(line) {
    this.picked?.item.removeAttribute("aria-selected");
    this.picked = line;
    line?.item.setAttribute("aria-selected", "true");
    if (line) this.list.setAttribute("aria-activedescendant", line.item.id);
    else this.list.removeAttribute("aria-activedescendant");
  }

  /** @param {boolean} isFollowing */
  setFollowing(isFollowing) {
    this.isFollowing = isFollowing;
    byId("present").hidden = isFollowing;
  }

  /** A line that was picked is left where it is, under the pointer, if it is in view. */
  scroll() {
    const { list, picked } = this;
    const line = this.listed.findLast(({ item }) => !item.classList.contains("ahead"));
    const top = line?.item.offsetTop ?? 0;
    const bottom = top + (line?.item.offsetHeight ?? 0);
    const isInView = top >= list.scrollTop && bottom <= list.scrollTop + list.clientHeight;
    if (this.isFollowing && !(line && line === picked && isInView)) {
      list.scrollTop = Math.min(top, bottom - list.clientHeight * PRESENT_LEVEL);
    }
    this.scrolledTo = list.scrollTop;
  }

  /** Lists the lines of the kinds that are on, and that have every word of the search. */
  filter() {
    const words = this.search.toLowerCase().split(/\s+/).filter(Boolean);
    for (const line of this.lines) {
      const isFound = words.every((word) => line.words.includes(word));
      line.item.hidden = !isFound || this.hiddenKinds.has(line.entry.kind);
    }
    this.listed = this.lines.filter(({ item }) => !item.hidden);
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

/**
 * @param {Entry} entry
 * @param {number} at
 * @param {Recording} recording
 * @returns {Line}
 */
function makeLine(entry, at, recording) {
  const said = element("span", "", ...describe(entry, recording));
  const item = element(
    "li",
    `${entry.kind} ahead`,
    element("time", "", clockText(entry.time)),
    said,
  );
  Object.assign(item, { id: `entry-${at}`, role: "option", title: entry.stack?.[0] ?? "" });
  return { entry, item, words: [said.textContent, ...(entry.stack ?? [])].join(" ").toLowerCase() };
}

/**
 * @param {Entry} entry
 * @param {Recording} recording
 * @returns {(Node | string)[]}
 */
function describe(entry, recording) {
  const { kind, text, killer, fault } = entry;
  if (kind === "text") return richText(text);
  if (fault) {
    const place = fault.excerpt ? `\n${fault.excerpt.file}:${fault.excerpt.line}` : "";
    return [element("strong", "", `${fault.title}: `), text, element("small", "", place)];
  }
  const player = recording.players[entry.player ?? recording.rowOf(entry)?.owner ?? -1];
  if (kind === "result") return [resultBadge(player.result ?? ""), player.label];
  const fate = killer === undefined ? " died" : ` killed by ${plainText(killer)}`;
  return [swatch(player?.color ?? ""), plainText(text), element("small", "", fate)];
}

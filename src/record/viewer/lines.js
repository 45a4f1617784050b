// What each entry of the log says.

import { clockText, element, plainText, richText, swatch } from "./dom.js";
import { resultBadge } from "./results.js";

/** @import { Entry } from "./format.js" */
/** @import { Recording } from "./recording.js" */

/** An entry's line. Its element is made when it is first needed. */
export class Line {
  /** @type {HTMLElement | undefined} */
  #item;
  /** @type {string | undefined} */
  #words;

  /**
   * @param {Recording} recording
   * @param {number} number Its place among the entries.
   */
  constructor(recording, number) {
    this.recording = recording;
    this.number = number;
    this.entry = recording.entries[number];
  }

  get item() {
    if (this.#item) return this.#item;
    const { kind, time, stack } = this.entry;
    const said = element("span", "", ...describe(this.entry, this.recording));
    const item = element("li", kind, element("time", "", clockText(time)), said);
    Object.assign(item, { id: `entry-${this.number}`, role: "option", title: stack?.[0] ?? "" });
    return (this.#item = item);
  }

  /** What a search looks in: its text and its calls, in lower case. */
  get words() {
    if (this.#words !== undefined) return this.#words;
    const { kind, text, stack = [] } = this.entry;
    const parts = kind === "text" ? [plainText(text)] : describe(this.entry, this.recording);
    const texts = parts.map((part) => (typeof part === "string" ? part : part.textContent));
    return (this.#words = [...texts, ...stack].join(" ").toLowerCase());
  }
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

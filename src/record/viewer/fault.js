// The panel that explains one fault: what is wrong, the line of the script, and the unit concerned.
// The page of a failed test opens on it.

import { byId, element, exactClockText, setText, swatch } from "./dom.js";

/** @import { Entry, Excerpt } from "./format.js" */
/** @import { Figure } from "./moment.js" */
/** @import { Recording } from "./recording.js" */

export class FaultPanel {
  /**
   * @param {Recording} recording
   * @param {(entry: Entry) => void} jump Goes to an entry of the log.
   * @param {(entry: Entry) => void} inspect Does that, and opens the card of its unit.
   */
  constructor({ verdict }, jump, inspect) {
    this.verdict = verdict;
    this.jump = jump;
    this.panel = byId("fault");
    /** @type {Entry | undefined} */
    this.entry = undefined;
    byId("fault-time").onclick = () => this.entry && jump(this.entry);
    byId("fault-unit").onclick = () => this.entry && inspect(this.entry);
    byId("fault-next").onclick = byId("verdict").onclick = () => this.next();
    byId("verdict").hidden = verdict.length === 0;
  }

  /** Goes to the first of the test's problems, or to the one after that which is shown. */
  next() {
    const rank = ((this.entry?.fault?.rank ?? -1) + 1) % this.verdict.length;
    if (this.verdict.length) this.jump(this.verdict[rank]);
  }

  /**
   * @param {Entry} entry
   * @param {Figure | undefined} unit
   */
  open(entry, unit) {
    if (!entry.fault) return;
    const { title, detail, excerpt, rank } = entry.fault;
    const { length } = this.verdict;
    this.entry = entry;
    this.panel.hidden = false;
    this.panel.scrollTop = 0;
    setText(byId("fault-title"), title);
    setText(byId("fault-time"), `at ${exactClockText(entry.time)}`);
    setText(byId("fault-text"), entry.text);
    setText(byId("fault-next"), `${(rank ?? 0) + 1} of ${length} ›`);
    byId("fault-next").hidden = rank === null || length < 2;
    fill(byId("fault-unit"), unit ? [swatch(unit.color), unit.name] : []);
    fill(byId("fault-place"), excerpt ? [placeText(excerpt)] : []);
    fill(byId("fault-code"), excerpt ? codeLines(excerpt) : []);
    fill(byId("fault-detail"), detail ? detail.split("\n").map(detailLine) : []);
    const calls = (entry.stack ?? []).map((call) => element("li", "", `at ${call}`));
    fill(byId("fault-stack"), calls.length > 1 ? calls : []);
  }

  close() {
    this.entry = undefined;
    this.panel.hidden = true;
  }
}

/**
 * @param {HTMLElement} part It is hidden if it has no children.
 * @param {(Node | string)[]} children
 */
function fill(part, children) {
  part.replaceChildren(...children);
  part.hidden = children.length === 0;
}

/** @param {Excerpt} excerpt */
function placeText({ file, line, trigger }) {
  return `${file}:${line}${trigger === null ? "" : `, in trigger "${trigger}"`}`;
}

/**
 * The lines, without the indentation that they share.
 * @param {Excerpt} excerpt
 */
function codeLines({ line, lines }) {
  const indents = lines.map(([, code]) => code.search(/\S/)).filter((indent) => indent >= 0);
  const shared = Math.min(...indents);
  return lines.map(([number, code]) => {
    const parts = [element("i", "", String(number)), element("code", "", code.slice(shared))];
    return element(number === line ? "mark" : "span", "", ...parts);
  });
}

/** @param {string} line It may be one of a diff. */
function detailLine(line) {
  return element("span", { "-": "expected", "+": "shown" }[line[0]], line);
}

// The log of texts, deaths and faults. What is still to come is dimmed, and the list keeps the
// present in view unless the pointer is on it.

import { byId, clockText, element, plainText, richText, swatch } from "./dom.js";
import { countUpTo } from "./film.js";

const LOG_KINDS = { text: "Texts", death: "Deaths", fault: "Faults" };

export class Log {
  /** `jump` is called with the entry that the user picks. */
  constructor({ journal, players }, jump) {
    const kinds = Object.keys(LOG_KINDS);
    const entries = kinds.flatMap((kind) =>
      journal[kind].entries.map((entry) => ({ ...entry, kind })),
    );
    entries.sort((a, b) => a.time - b.time);
    this.list = byId("log");
    this.times = entries.map((entry) => entry.time);
    this.items = entries.map((entry) => {
      const button = element(
        "button",
        "",
        element("time", "", clockText(entry.time)),
        describe(entry, players),
      );
      button.onclick = () => jump(entry);
      return this.list.appendChild(element("li", `${entry.kind} ahead`, button));
    });
    /** How many entries are in the past. */
    this.passed = 0;

    if (entries.length === 0)
      this.list.append(element("li", "note", "No text was shown, and no unit died."));
    for (const kind of kinds) {
      const { entries, dropped } = journal[kind];
      const note = `${dropped} later ${LOG_KINDS[kind].toLowerCase()} were not kept.`;
      if (dropped) this.list.append(element("li", `${kind} note`, note));
      byId("filters").append(this.makeFilter(kind, entries.length + dropped));
    }
  }

  show(time) {
    const passed = countUpTo(this.times, time);
    if (passed === this.passed) return;
    for (let at = Math.min(passed, this.passed); at < Math.max(passed, this.passed); at++) {
      this.items[at].classList.toggle("ahead", at >= passed);
    }
    this.passed = passed;
    if (!this.list.matches(":hover, :has(:focus-visible)")) this.scrollToPresent();
  }

  scrollToPresent() {
    const isListed = (at) => !this.list.classList.contains(`no-${this.items[at].classList[0]}`);
    let at = this.passed - 1;
    while (at >= 0 && !isListed(at)) at--;
    this.list.scrollTop = at < 0 ? 0 : this.items[at].offsetTop - this.list.clientHeight * 0.6;
  }

  makeFilter(kind, count) {
    const button = element("button", kind, `${LOG_KINDS[kind]} ${count}`);
    button.setAttribute("aria-pressed", true);
    button.disabled = count === 0;
    button.onclick = () => {
      button.setAttribute("aria-pressed", !this.list.classList.toggle(`no-${kind}`));
      this.scrollToPresent();
    };
    return button;
  }
}

function describe({ kind, text, unit }, players) {
  if (!unit) return element("span", "", ...(kind === "text" ? richText(text) : [text]));
  const fate = unit.killer === null ? " died" : ` killed by ${plainText(unit.killer)}`;
  return element(
    "span",
    "",
    swatch(players[unit.owner].color),
    plainText(text),
    element("small", "", fate),
  );
}

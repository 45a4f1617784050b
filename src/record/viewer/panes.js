// On a small screen the map stays in view, and the panels take turns in the space beside it. The
// style sheet does that by the body's `data-pane`, and a large screen ignores it.

import { byId } from "./dom.js";

/** @typedef {"fault" | "card" | "journal" | "economy"} Pane */

export class Panes {
  constructor() {
    this.tabs = [...byId("tabs").querySelectorAll("button")];
    /** Those that have been shown, the latest last. */
    this.trail = ["journal"];
    for (const tab of this.tabs) tab.onclick = () => this.open(/** @type {Pane} */ (tab.value));
  }

  /** @param {Pane} pane */
  open(pane) {
    this.trail = [...this.trail.filter((other) => other !== pane), pane];
    this.refresh();
  }

  /** A panel that is hidden has no tab, and gives way to the one before it. */
  refresh() {
    const shown = this.trail.findLast((pane) => !byId(pane).hidden);
    if (document.body.dataset.pane !== shown) document.body.dataset.pane = shown;
    for (const tab of this.tabs) {
      tab.hidden = byId(tab.value).hidden;
      tab.ariaPressed = String(tab.value === shown);
    }
  }
}

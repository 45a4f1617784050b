// Who has won and who has lost: the badges, and the banner over the map.

import { byId, element } from "./dom.js";

/** @import { Moment } from "./moment.js" */

/** The most players that the banner names. */
const MOST_NAMED = 3;

/** @param {string} result */
export function resultBadge(result) {
  return element("strong", `badge ${result.toLowerCase()}`, result);
}

/**
 * The winners from when they have won. A game that ends with none has its other results.
 * @param {Moment} moment
 */
export function showBanner({ recording, time }) {
  const decided = recording.contenders.filter((player) => player.resultTime <= time);
  const results = time === recording.end ? ["Victory", "Tie", "Defeat"] : ["Victory"];
  const result = results.find((it) => decided.some((player) => player.result === it)) ?? null;
  const names = decided.filter((player) => player.result === result).map(({ label }) => label);
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  const whom = names.slice(0, MOST_NAMED).join(" · ") + more;
  const banner = byId("banner");
  banner.hidden = !result;
  if (result && banner.textContent !== result + whom) {
    banner.replaceChildren(resultBadge(result), element("span", "", whom));
  }
}

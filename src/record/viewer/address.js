// The page's address, which holds all that it takes to show the same thing again:
// `#t=90&x=0&y=-512&zoom=0.5&speed=4&unit=12.1&follow=1&entry=7&q=gold`. Any part may be left out.

/** @import { Key } from "./moment.js" */

/**
 * @typedef {object} View
 * @property {number} [time]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [zoom]
 * @property {number} [speed]
 * @property {Key} [selected]
 * @property {boolean} [follows]
 * @property {number} [entry] Its place in the log.
 * @property {string} [search]
 */

/** The least milliseconds between two changes. Browsers refuse more than about three a second. */
const ADDRESS_PERIOD = 400;

export class Address {
  /**
   * @param {() => View} view What is shown now.
   * @param {(view: View) => void} open Is called when the user changes the address.
   */
  constructor(view, open) {
    this.view = view;
    /** The change that is waiting its turn. */
    this.timer = 0;
    addEventListener("hashchange", ({ newURL }) => open(this.read(newURL)));
  }

  /** @returns {View} */
  read(address = location.href) {
    const given = new URLSearchParams(new URL(address).hash.slice(1));
    /** @param {string} name */
    const number = (name) => finite(parseFloat(given.get(name) ?? ""));
    const table = given.has("item") ? "item" : "unit";
    const [slot, id] = (given.get(table) ?? "").split(".").map(Number);
    return {
      time: parseTime(given.get("t") ?? ""),
      x: number("x"),
      y: number("y"),
      zoom: number("zoom"),
      speed: number("speed"),
      selected: id ? { table, slot, id } : undefined,
      follows: given.has("follow"),
      entry: number("entry"),
      search: given.get("q") ?? "",
    };
  }

  /** Brings it up to date soon. */
  refresh() {
    this.timer ||= setTimeout(() => {
      this.timer = 0;
      history.replaceState(null, "", `#${spellView(this.view())}`);
    }, ADDRESS_PERIOD);
  }
}

/** @param {number} number */
const finite = (number) => (Number.isFinite(number) ? number : undefined);

/**
 * `95.5`, `19:59`, `1:02:03`, or the terminal's `19m59s`, in milliseconds.
 * @param {string} text
 */
function parseTime(text) {
  const lettered = /^(?:([\d.]+)h)?(?:([\d.]+)m)?(?:([\d.]+)s)?$/.exec(text);
  const parts = lettered ? lettered.slice(1) : text.split(":");
  const seconds = parts.reduce((sum, part) => sum * 60 + Number(part ?? 0), 0);
  return text ? finite(Math.round(seconds * 1000)) : undefined;
}

/** @param {View} view */
function spellView({ time = 0, x, y, zoom, speed, selected, follows, entry, search }) {
  const parts = {
    t: Math.round(time) / 1000,
    x: x?.toFixed(0),
    y: y?.toFixed(0),
    zoom: zoom?.toPrecision(3),
    speed: speed === 1 ? undefined : speed,
    [selected?.table ?? "unit"]: selected && `${selected.slot}.${selected.id}`,
    follow: follows ? 1 : undefined,
    entry,
    q: search || undefined,
  };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

// The card that describes what is selected: a unit, or an item on the ground.

import { byId, clamp, element, plainText, setText } from "./dom.js";
import { Figure } from "./moment.js";

/** @import { Point } from "./dom.js" */
/** @import { Key, Loot, Moment } from "./moment.js" */

/** The flags that are worth a word. */
const CONDITIONS = [
  "dead",
  "hidden",
  "asleep",
  "stunned",
  "paused",
  "invisible",
  "illusion",
  "invulnerable",
];

/** @typedef {[name: string, code: string, note: string]} Belonging */

export class Card {
  constructor() {
    /** What each part was last made of. One that has not changed keeps the user's selection. */
    this.made = new Map();
    /** @type {Key | undefined} */
    this.named = undefined;
  }

  /**
   * @param {Key | undefined} selected
   * @param {Moment} moment
   */
  show(selected, moment) {
    const thing = moment.find(selected);
    byId("card").hidden = !selected;
    byId("card-body").hidden = !thing;
    if (thing) this.named = selected;
    if (thing || this.named !== selected) {
      byId("card-swatch").style.background = thing?.color ?? "";
      setText(
        byId("card-name"),
        thing?.name ?? (selected?.table === "item" ? "An item" : "A unit"),
      );
    }
    setText(byId("card-about"), thing ? about(thing) : "Not on the map at this time");
    if (!thing) return;

    const unit = thing instanceof Figure ? thing : undefined;
    showBar(byId("card-life"), "Life", unit?.row.life, unit?.row.max_life);
    showBar(byId("card-mana"), "Mana", unit?.row.mana, unit?.row.max_mana);
    const all = Object.entries(thing instanceof Figure ? facts(thing, moment) : itemFacts(thing));
    const known = all.filter(([, value]) => value);
    this.remake(byId("card-facts"), known, ([name, value]) => [
      element("dt", "", name),
      element("dd", "", String(value)),
    ]);
    const kit = unit ? belongings(unit, moment) : { items: [], buffs: [], abilities: [] };
    for (const [name, list] of Object.entries(kit)) {
      this.remake(byId(`card-${name}`), list, ([name, code, note]) => {
        const what = element("span", "", `${name} `, element("code", "", `'${code}'`));
        return [element("li", "", what, element("small", "", note))];
      });
    }
  }

  /**
   * @template T
   * @param {HTMLElement} part
   * @param {T[]} values
   * @param {(value: T) => Node[]} make
   */
  remake(part, values, make) {
    const makings = JSON.stringify(values);
    if (this.made.get(part) !== makings) part.replaceChildren(...values.flatMap(make));
    this.made.set(part, makings);
  }
}

/** @param {Figure | Loot} thing */
function about(thing) {
  if (!(thing instanceof Figure)) return `'${thing.code}' · on the ground`;
  const { row, kind, recording } = thing;
  const type = [
    kind.hero && `Level ${row.level}`,
    row.name && plainText(kind.name),
    `'${kind.code}'`,
  ];
  return `${type.filter(Boolean).join(" ")} · ${recording.players[row.owner].label}`;
}

/**
 * @param {HTMLElement} bar
 * @param {string} name
 */
function showBar(bar, name, value = 0, most = 0) {
  bar.hidden = most <= 0;
  bar.style.setProperty("--share", `${clamp(value / most || 0, 0, 1) * 100}%`);
  setText(bar, `${name} ${value} / ${most}`);
}

/** @param {Point} point */
const pointText = ({ x, y }) => `${Math.round(x)}, ${Math.round(y)}`;

/** @param {Loot} item */
const itemFacts = (item) => ({ Charges: item.row.charges, At: pointText(item) });

/**
 * @param {Figure} unit
 * @param {Moment} moment
 */
function facts(unit, moment) {
  const { row, recording } = unit;
  const target = unit.is("aims") ? pointText(unit.aimPoint) : moment.referent(row.aim)?.name;
  return {
    Order: [recording.word(row.order) || "none", target].filter(Boolean).join(" → "),
    Fighting: moment.referent(row.victim)?.name,
    Making: recording.word(row.production),
    Built: row.built < 100 && `${row.built}%`,
    Gold: unit.is("mine") && String(row.gold),
    Carrying: ["gold", "lumber"].find((load) => unit.is(load)),
    "Leads to": unit.is("leads") && pointText(unit.aimPoint),
    State: CONDITIONS.filter((flag) => unit.is(flag)).join(", "),
    At: pointText(unit),
  };
}

/**
 * @param {Figure} unit
 * @param {Moment} moment
 */
function belongings({ row, recording }, { time }) {
  const { kits, cooldowns, types } = recording.legend;
  const readiness = new Map(cooldowns[row.cooldowns]);
  /**
   * @param {number} kit
   * @param {(number: number, type: number) => string} note
   * @returns {Belonging[]}
   */
  const list = (kit, note) =>
    (kits[kit] ?? []).map(([type, number]) => {
      const [code, name] = types[type] ?? ["", ""];
      return [name, code, note(number, type)];
    });
  return {
    items: list(row.items, (charges) => (charges ? `× ${charges}` : "")),
    buffs: list(row.buffs, () => ""),
    abilities: list(row.abilities, (level, type) => {
      const wait = Math.ceil((readiness.get(type) ?? 0) / 10 - time / 1000);
      return level ? `level ${level}${wait > 0 ? `, ready in ${wait}s` : ""}` : "not learnt";
    }),
  };
}

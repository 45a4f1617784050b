// The card that describes the selected unit.

import { byId, clamp, element, plainText, setText } from "./dom.js";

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

/** Shows a unit, or with none hides the card. */
export function showCard(unit, moment) {
  byId("card").hidden = !unit;
  if (!unit) return;
  const { row, kind, recording } = unit;
  const type = [
    kind.hero && `Level ${row.level}`,
    row.name && plainText(kind.name),
    `'${kind.code}'`,
  ];
  byId("card-swatch").style.background = unit.color;
  setText(byId("card-name"), unit.name);
  setText(
    byId("card-about"),
    `${type.filter(Boolean).join(" ")} · ${recording.players[row.owner].name}`,
  );
  showBar(byId("card-life"), "Life", row.life, row.max_life);
  showBar(byId("card-mana"), "Mana", row.mana, row.max_mana);

  const lines = Object.entries(facts(unit, moment)).filter(([, value]) => value);
  const list = byId("card-facts");
  if (list.textContent !== lines.flat().join("")) {
    list.replaceChildren(
      ...lines.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]),
    );
  }
}

function showBar(bar, name, value, most) {
  bar.hidden = most <= 0;
  bar.firstChild.style.width = `${clamp(value / most || 0, 0, 1) * 100}%`;
  setText(bar.lastChild, `${name} ${value} / ${most}`);
}

function facts(unit, moment) {
  const { row, recording } = unit;
  const place = ({ x, y }) => `${Math.round(x)}, ${Math.round(y)}`;
  const target = unit.is("aims") ? place(unit.aimPoint) : moment.referent(row.aim)?.name;
  return {
    Order: [recording.word(row.order) || "none", target].filter(Boolean).join(" → "),
    Fighting: moment.referent(row.victim)?.name,
    Making: recording.word(row.making),
    Built: row.built < 100 && `${row.built}%`,
    Gold: unit.is("mine") && String(row.gold),
    Carrying: ["gold", "lumber"].find((load) => unit.is(load)),
    "Leads to": unit.is("leads") && place(unit.aimPoint),
    State: CONDITIONS.filter((flag) => unit.is(flag)).join(", "),
    At: place(unit),
  };
}

// Colours. They are our own, picked to suggest each tileset and to stay behind the players'.

import { mix } from "./dom.js";

/** @typedef {number[]} Rgb */
/** @typedef {Record<"dirt" | "grass" | "rock" | "trees" | "water", Rgb>} Climate */

/** In the order of common.j's `playercolor`. */
const PLAYER_COLORS = [
  "#f5383b",
  "#3d7bff",
  "#1fdcb8",
  "#9a4de0",
  "#fae83c",
  "#ff9226",
  "#3fd42c",
  "#f06cbd",
  "#b4b6b9",
  "#8fcaf7",
  "#1c8a63",
  "#96602a",
  "#b01e28",
  "#3a3fd0",
  "#2ee6f7",
  "#c93cf7",
  "#ebcd87",
  "#f8a48b",
  "#bfff80",
  "#dcb9eb",
  "#5c5f68",
  "#ebf0ff",
  "#1a9434",
  "#b9814a",
];
export const ITEM_COLOR = "#8ff0ff";
/** @type {Record<string, string>} */
const NEUTRAL_COLORS = { hostile: "#4a3f4a", passive: "#cfc6ae" };

/**
 * @param {string} role
 * @param {number} color
 */
export function playerColor(role, color) {
  return NEUTRAL_COLORS[role] ?? PLAYER_COLORS[color] ?? NEUTRAL_COLORS.hostile;
}

/** @param {number} hex */
const channels = (hex) => [16, 8, 0].map((shift) => (hex >> shift) & 255);

/**
 * @param {Rgb} from
 * @param {Rgb} to
 * @param {number} share
 */
export const blend = (from, to, share) => from.map((value, at) => mix(value, to[at], share));

/**
 * @param {Rgb} color
 * @param {number} factor
 */
export const brighten = (color, factor) => color.map((value) => value * factor);

/** @param {Rgb} color */
export const cssColor = (color) => `rgb(${color.map(Math.round).join(" ")})`;

/**
 * By the tileset's letter: dirt, grass, rock, trees and water.
 * @type {Record<string, number[]>}
 */
const CLIMATES = {
  L: [0x96805a, 0x62854a, 0x88857c, 0x2f6238, 0x2f7396], // Lordaeron Summer
  V: [0x99835e, 0x668a4b, 0x8a867d, 0x33683a, 0x2f7396], // Village
  F: [0x8f7553, 0x85853f, 0x858078, 0x9c5e28, 0x356d86], // Lordaeron Fall
  Q: [0x927856, 0x8a8844, 0x878279, 0xa1682b, 0x356d86], // Village Fall
  W: [0x857868, 0x66806a, 0x828790, 0x3d665c, 0x3a6d8f], // Lordaeron Winter
  N: [0x6d6c6c, 0x56746a, 0x727c88, 0x315a58, 0x2b5f80], // Northrend
  I: [0x6a7788, 0x587a7c, 0x64778e, 0x35636e, 0x245a85], // Icecrown Glacier
  B: [0xb08d5c, 0x8f914a, 0xa07a58, 0x5a7232, 0x2f8494], // Barrens
  A: [0x756a4e, 0x47795a, 0x6f7a72, 0x1f5a4c, 0x286a86], // Ashenvale
  C: [0x655d4e, 0x4f6c50, 0x666a68, 0x3c5244, 0x37745c], // Felwood
  Z: [0xa08c5c, 0x59904a, 0x858c74, 0x246a3a, 0x238c9c], // Sunken Ruins
  Y: [0x8c7a5e, 0x5f8650, 0x96948e, 0x356c44, 0x33739c], // Cityscape
  X: [0x887860, 0x5b8556, 0x94929c, 0x346c4e, 0x33739c], // Dalaran
  J: [0x7c7060, 0x66784e, 0x86838a, 0x53653c, 0x3a6c80], // Dalaran Ruins
  D: [0x6c5648, 0x5c6448, 0x6c6262, 0x7a5a78, 0x2c5c6c], // Dungeon
  G: [0x5c5c52, 0x4c6654, 0x5f6a6c, 0x4e6e8c, 0x265a6c], // Underground
  O: [0x9c6242, 0x80703e, 0x7c5648, 0x6e7a4a, 0x3c6a62], // Outland
  K: [0x7c5442, 0x6c6240, 0x645658, 0x6e6a48, 0x4c6a4a], // Black Citadel
};

/** @param {string} letter */
export function climate(letter) {
  const [dirt, grass, rock, trees, water] = (CLIMATES[letter] ?? CLIMATES.L).map(channels);
  return { dirt, grass, rock, trees, water };
}

const SNOW = channels(0xb4c2cf);

/** @typedef {[ends: string, color: (it: Climate) => Rgb, grain: number, paved?: boolean]} Material */

/** @type {Material} */
const DIRT = ["", (it) => it.dirt, 1];

/**
 * The ends of tiles' ids, the colour of each kind in a climate, its grain, and if it is paved.
 * @type {Material[]}
 */
const MATERIALS = [
  ["dro drr dtr drd drh", (it) => brighten(it.dirt, 0.88), 1.8],
  ["drg", (it) => blend(it.dirt, it.grass, 0.5), 1.4],
  ["grs grr", (it) => it.grass, 1],
  ["grd grt hdg", (it) => brighten(it.grass, 0.82), 1.4],
  ["vin pos", (it) => blend(it.grass, it.trees, 0.6), 2],
  ["lvd", (it) => blend(it.grass, channels(0x7c7a3c), 0.4), 2],
  ["crp", (it) => blend(it.dirt, channels(0xb5a648), 0.6), 2],
  ["rok rck flr rds", (it) => it.rock, 2.2],
  ["dkr", (it) => brighten(it.rock, 0.68), 2],
  ["san dsd dsr", (it) => blend(it.dirt, channels(0xd8c48e), 0.65), 0.7],
  ["snw", () => SNOW, 0.4],
  ["sng", (it) => blend(it.grass, SNOW, 0.6), 1.2],
  ["snr", (it) => blend(it.rock, SNOW, 0.6), 1.6],
  ["ice", () => channels(0x8db0c6), 0.6],
  ["dki", () => channels(0x5a7c98), 0.8],
  ["lav", () => channels(0xd9622a), 2.5],
  ["lvc", () => channels(0x7e402e), 3],
  ["aby", () => channels(0x15121c), 0.5],
  ["brk btl bkl bks rbk tbk smb lgb cbp stp", (it) => blend(it.rock, it.dirt, 0.3), 1, true],
  ["til rtl sqd sqt bsq gsb fst fsl", (it) => brighten(it.rock, 1.08), 0.8, true],
  ["blm bkb dkt", (it) => brighten(it.rock, 0.6), 0.7, true],
  ["wmb", (it) => blend(it.rock, SNOW, 0.6), 0.5, true],
];

/**
 * How a tile such as `Lgrs` looks. One that is not known is the dirt of its tileset.
 * @param {string} id
 */
export function material(id) {
  const kind = MATERIALS.find(([ends]) => ends.split(" ").includes(id.slice(1)));
  const [, color, grain, paved = false] = kind ?? DIRT;
  return { color: color(climate(id[0])), grain, paved };
}

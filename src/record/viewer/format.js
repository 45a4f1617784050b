// The shapes of what a page carries, as `record/*.rs` write them. These are types only, so this file
// is not part of the page. Times are in milliseconds, and `sample.rs` explains the film's columns.

/**
 * @typedef {object} Header
 * @property {string} title
 * @property {Land} land
 * @property {{ grain: number, tables: [string, string[]][], flags: string[] }} layout
 * @property {number[]} slots The rows of each table.
 * @property {Legend} legend
 * @property {Seat[]} players
 * @property {{ entries: Entry[], dropped: Partial<Record<EntryKind, number>> }} journal
 */

/**
 * @typedef {object} Land
 * @property {number} columns
 * @property {number} rows
 * @property {[number, number]} origin
 * @property {string} tileset
 * @property {number[]} relief
 * @property {number[]} level
 * @property {number[]} depth
 * @property {number[]} ramp
 * @property {number[]} outside
 * @property {number[]} blocked
 */

/**
 * What the film's numbers stand for. Place 0 of each list is null.
 * @typedef {object} Legend
 * @property {(string | null)[]} words
 * @property {(UnitLook | null)[]} units
 * @property {({ name: string, shape: string } | null)[]} scenery
 * @property {(string | null)[]} textures
 * @property {([code: string, name: string] | null)[]} types
 * @property {([type: number, levelOrCharges: number][] | null)[]} kits
 * @property {([type: number, readyInTenths: number][] | null)[]} cooldowns
 */

/**
 * @typedef {object} UnitLook
 * @property {string} code
 * @property {string} name
 * @property {number} radius
 * @property {[number, number] | null} size
 * @property {boolean} hero
 * @property {boolean} flyer
 * @property {boolean} worker
 * @property {boolean} hall
 * @property {number} range
 */

/**
 * A player's slot, as the game ends.
 * @typedef {object} Seat
 * @property {string} name
 * @property {"hostile" | "passive" | "empty" | "user" | "computer"} role
 * @property {string} race
 * @property {string | null} result
 */

/** @typedef {"text" | "death" | "result" | "fault"} EntryKind */

/**
 * A line of the log. They come in the order in which they happened.
 * @typedef {object} Entry
 * @property {EntryKind} kind
 * @property {number} time
 * @property {string} text What was shown, who died, or what is wrong.
 * @property {{ slot: number, id: number, cells?: number[] }} [unit] With its row at that moment.
 * @property {string} [killer]
 * @property {number} [player] Whose result it is.
 * @property {string[]} [stack] Innermost call first.
 * @property {Account} [fault]
 */

/**
 * @typedef {object} Account
 * @property {string} title
 * @property {string | null} detail
 * @property {Excerpt | null} excerpt
 * @property {number | null} rank Its place among the test's problems, if it is one.
 */

/**
 * @typedef {object} Excerpt
 * @property {string} file
 * @property {number} line
 * @property {string | null} trigger
 * @property {[number, string][]} lines
 */

/**
 * @template {string} Column
 * @typedef {Readonly<Record<Column | "slot", number>>} Row
 */

/**
 * @typedef {Row<
 *   | "x" | "y" | "facing" | "life" | "mana" | "blow" | "flags" | "order" | "aim" | "aim_x" | "aim_y"
 *   | "victim" | "gold" | "built" | "production" | "id" | "kind" | "name" | "owner" | "level"
 *   | "max_life" | "max_mana" | "abilities" | "cooldowns" | "buffs" | "items"
 * >} UnitRow
 */
/** @typedef {Row<"id" | "name" | "kind" | "charges" | "x" | "y">} ItemRow */
/** @typedef {Row<"gold" | "lumber" | "food" | "food_cap" | "color">} PlayerRow */
/** @typedef {Row<"minute" | "night">} ClockRow */
/** @typedef {Row<"life" | "id" | "kind" | "x" | "y" | "width" | "height">} SceneryRow */
/** @typedef {Row<"blight" | "texture">} GroundRow */

export {};

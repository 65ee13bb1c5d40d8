// @ts-check
// The files of this folder follow those of the view. This one comes first, and start.js last.

/**
 * @typedef {{text: string, signs?: string, key?: number}} Cell
 * @typedef {{code: string, message: string, move?: number, date?: string, comment?: string, fix?: string, cells?: string[]}} Problem
 * @typedef {{title: string, bars: [string, number][], unit: string, whole: number}} Chart
 * @typedef {ShownGame & {id: string, kinds: string[], remarks: string, recorded: Cell,
 *   results?: Cell[], fields?: Cell[], problem?: Problem, gap: number}} Game
 * @typedef {{title: string, note: string, cells: string[][], numeric: boolean[], keys: number, flag?: string, flagged?: number[]}} Table
 * @typedef {{title: string, command: string, notices: string[], totals: [string, number][], charts: Chart[],
 *   filters: [string, string][], signs: [string, string][], tables: Table[], rules: string[], fields: string[], looks: Looks}} Run
 */

/** @type {{games: Game[], run: Run}} */
const { games, run } = JSON.parse(byId("data").textContent ?? "");
looks = run.looks;

/** On the page of an audit, each row is one problem of a game. */
const isAudit = games[0]?.problem !== undefined;

/** @param {string[]} shown the signs that are on screen */
function explainSigns(shown) {
  const all = shown.join("");
  return run.signs.filter(([sign]) => all.includes(sign)).map(([sign, meaning]) => make("span", {}, make("b", {}, sign), ` ${meaning}`));
}

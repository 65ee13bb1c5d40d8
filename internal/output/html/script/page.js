// The files of this folder follow the view's files. This file comes first, and start.js last.

/**
 * @typedef {{text: string, signs?: string, emphasis?: string, key?: number}} Cell
 * @typedef {{id: string, tick?: string, code: string, message: string, move?: number, date?: string, comment?: string, fix?: string, cells?: string[]}} Problem
 * @typedef {{title: string, bars: [string, number][], unit: string, whole: number}} Chart
 * @typedef {ShownGame & {id: string, kinds: string[], remarks: Cell, players?: string[], recorded: Cell,
 *   results?: Cell[], fields?: Cell[], problem?: Problem, gap: number}} Game
 * @typedef {{title: string, note: string, cells: string[][], numeric: boolean[], keys: number,
 *   players?: number, flag?: string, flagged?: number[]}} Table
 * @typedef {{title: string, command: string, notices: string[], totals: [string, number][], charts: Chart[],
 *   filters: [string, string][], signs: [string, string][], tables: Table[], rules: string[], fields: string[],
 *   looks: Looks, letters: Record<string, string>}} Run
 */

/** @type {{games: Game[], run: Run}} */
const { games, run } = JSON.parse(byId("data").textContent ?? "");
looks = run.looks;

/** On the page of an audit, each row is one problem of a game. */
const isAudit = games[0]?.problem !== undefined;

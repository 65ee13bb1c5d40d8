// @ts-check
"use strict";
// The files of this folder are joined into one script. This one comes first, and start.js last.

/**
 * @typedef {{text: string, signs?: string, key?: number}} Cell
 * @typedef {{caption: string, points: string}} Figure
 * @typedef {{label: string, move: number, figures: {caption: string, points?: string}[], steps?: string, line?: string,
 *   group?: number[]}} View
 * @typedef {{code: string, message: string, move?: number, date?: string, comment?: string, fix?: string, cells?: string[]}} Problem
 * @typedef {{title: string, bars: [string, number][], unit: string, whole: number}} Chart
 * @typedef {{id: string, file: string, black: string, white: string, kinds: string[], remarks: string, recorded: Cell,
 *   results?: Cell[], fields?: Cell[], problem?: Problem, gap: number, terms: string, verdict?: string[], errors?: string[],
 *   counts?: string[][], story?: string[], noBoard?: string, width: number, height: number, views?: View[],
 *   steps?: string, added?: number, line?: string, faults?: number[]}} Game
 * @typedef {{title: string, note: string, cells: string[][], numeric: boolean[], keys: number, flag?: string, flagged?: number[]}} Table
 * @typedef {{step: number, border: number, blanks: Record<string, string>, stones: Record<string, string>,
 *   meanings: Record<string, string[]>, legend: [string, string][]}} Looks
 * @typedef {{title: string, command: string, notices: string[], totals: [string, number][], charts: Chart[],
 *   filters: [string, string][], signs: [string, string][], tables: Table[], rules: string[], fields: string[], looks: Looks}} Run
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{games: Game[], run: Run}} */
const { games, run } = JSON.parse(byId("data").textContent ?? "");

/** On the page of an audit, each row is one problem of a game. */
const isAudit = games[0]?.problem !== undefined;

const SHAPES = new Set(["svg", "use", "rect"]);

/**
 * Strings become text nodes, so nothing from a record is ever markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | EventListener>} attributes a function listens for that event
 * @param {...(Node|string)} children
 * @returns {Element}
 */
function make(tag, attributes, ...children) {
  const node = SHAPES.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, `${value}`);
  }
  node.append(...children);
  return node;
}

/**
 * Unlike replaceChildren, it takes more nodes than a call has room for.
 * @param {Element} parent
 * @param {Node[]} children
 */
function fill(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
  return parent;
}

/** A table that is wider than the screen can then be scrolled by keyboard. @param {string} label @param {Element} table */
const scrollable = (label, table) => make("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": label }, table);

/** @param {string[]} shown the signs that are on screen */
function explainSigns(shown) {
  const all = shown.join("");
  return run.signs.filter(([sign]) => all.includes(sign)).map(([sign, meaning]) => make("span", {}, make("b", {}, sign), ` ${meaning}`));
}

"use strict";
// The scripts of a page are joined into one, and this comes first.

/**
 * @typedef {{caption: string, points: string}} Figure
 * @typedef {{label: string, move: number, figures: {caption: string, points?: string}[], steps?: string, line?: string,
 *   group?: number[]}} View
 * @typedef {{file: string, black: string, white: string, terms: string, verdict?: string[], errors?: string[],
 *   advice?: string[], signs?: [string, string][],
 *   counts?: string[][], story?: string[], noBoard?: string, width: number, height: number, views?: View[],
 *   steps?: string, added?: number, line?: string, faults?: number[]}} ShownGame
 * @typedef {{step: number, border: number, columns: string[], blanks: Record<string, string>, stones: Record<string, string>,
 *   meanings: Record<string, string[]>, legend: [string, string][]}} Looks
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const SHAPES = new Set(["svg", "use", "rect", "circle"]);

/**
 * Strings become text nodes, so nothing from a record is ever markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | EventListener>} attributes a function listens for that event
 * @param {...(Node|string)} children
 * @returns {Element}
 */
function make(tag, attributes, ...children) {
  const node = SHAPES.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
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
const scrollable = (label, table) =>
  make("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": label }, table);

/** @param {string} text @param {number} least @param {number} most */
const within = (text, least, most) => Math.min(Math.max(parseInt(text, 10) || 0, least), Math.max(most, least));

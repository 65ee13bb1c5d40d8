// @ts-check
"use strict";

/**
 * @typedef {{rules: string, result: string, margin: number, points?: string, changed?: number[]}} Score
 * @typedef {{width: number, points: string, stars: ?number[], unsure: ?number[], last: ?number[], added: ?number[]}} Board
 * @typedef {{file: string, black: string, white: string, status: string, recorded: string, terms: string,
 *   remarks: string, kinds: string[], gap: number, story: ?string[], findings: ?string[], counts: ?string[][],
 *   scores: ?Score[], columns: ?number[], board: ?Board}} Game
 * @typedef {{title: string, text: (g: Game) => string, key?: (g: Game) => number, style?: (g: Game) => string}} Column
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{games: Game[], run: any}} */
const { games, run } = JSON.parse(byId("data").textContent ?? "");
const PAGE = 100;
const SHAPES = new Set(["svg", "circle", "rect", "path", "text"]);

/**
 * Strings become text nodes, so nothing from a record is ever markup.
 * @param {string} tag
 * @param {Record<string, any>} attributes
 * @param {...(Node|string)} children
 * @returns {Element}
 */
function make(tag, attributes, ...children) {
  const node = SHAPES.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "click") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

/** @param {string} title @param {[string, number][]} bars */
function chart(title, bars) {
  if (!bars.some(([, n]) => n > 0)) return;
  const most = Math.max(...bars.map(([, n]) => n));
  const rows = bars.flatMap(([label, n]) =>
    [make("span", {}, label), make("i", { style: `width:${(100 * n) / most}%` }), make("span", {}, `${n}`)]);
  byId("charts").append(make("div", {}, make("h2", {}, title), make("div", { class: "bars" }, ...rows)));
}

function showTotals() {
  const { summary } = run;
  for (const [label, n] of run.totals) byId("totals").append(make("div", {}, make("b", {}, n), label));
  byId("notice").textContent = [
    summary.interrupted && "The run was interrupted, so this is only its first part.",
    games.length > run.allBoards && `After the first ${run.allBoards} games only the noteworthy ones have boards, up to ${run.maxBoards} boards in all.`,
    run.unlisted > 0 && `${run.unlisted} more games are in the totals but not in the list.`,
  ].filter(Boolean).join(" ");
  /** @param {[string, number][]} bars */
  const longestFirst = (bars) => bars.sort((a, b) => b[1] - a[1]);
  if (!summary.gaps) {
    chart("Findings", longestFirst([...Object.entries(summary.findings.error), ...Object.entries(summary.findings.warning)]));
    return;
  }
  /** @type {number[]} */
  const gaps = summary.gaps;
  const label = (/** @type {number} */ i) => (i === 0 ? "agree" : i === 1 ? "1 point" : `${i}${i === gaps.length - 1 ? "+" : ""} points`);
  chart("How far the rule sets differ", gaps.slice(0, gaps.findLastIndex((n) => n > 0) + 1).map((n, i) => [label(i), n]));
  chart("Why they differ, in games", longestFirst(Object.entries(summary.causes).map(([cause, c]) => [cause, c.games])));
}

/** @param {string} name @param {number} i @returns {Column} */
function resultColumn(name, i) {
  const score = (/** @type {Game} */ g) => g.scores?.[g.columns?.[i] ?? 0];
  return {
    title: name,
    text: (g) => (score(g)?.result ?? "–") + (g.kinds.includes("unsure") ? " ?" : ""),
    key: (g) => score(g)?.margin ?? -1e9,
    style(g) {
      const first = g.scores?.[0].margin ?? 0, own = score(g)?.margin ?? 0;
      return Math.sign(own) !== Math.sign(first) ? "flips" : own !== first ? "differs" : "";
    },
  };
}

/** @type {Column[]} */
const columns = [
  { title: "Game", text: (g) => g.file.split(/[\\/]/).slice(-2).join("/") },
  { title: "Black", text: (g) => g.black, style: () => "name" },
  { title: "White", text: (g) => g.white, style: () => "name" },
  { title: "Recorded", text: (g) => g.recorded },
  ...run.rules.map(resultColumn),
  ...(run.rules.length > 1 ? [{ title: "Gap", text: (/** @type {Game} */ g) => (g.gap ? `${g.gap}` : ""), key: (/** @type {Game} */ g) => g.gap }] : []),
  { title: "Remarks", text: (g) => g.remarks || (g.findings ? "has warnings" : ""), style: (g) => (g.status === "valid" ? "" : "bad") },
];
const FILTERS = { "": "All", disagree: "Disagree", winner: "Winner changes", mismatch: "Mismatches", doubtful: "Doubtful", contradicts: "Contradicted", unsure: "Unsure", illegal: "Illegal", unreadable: "Unreadable", problems: "Problems" };
const view = { filter: "", search: "", sort: -1, direction: 1, page: 0, rows: games };
const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {Game} g @param {string} kind */
const isOfKind = (g, kind) => kind === "" || g.kinds.includes(kind);

/** @param {Partial<typeof view>} change */
function select(change) {
  Object.assign(view, change, { page: 0 });
  view.rows = games.filter((g) => isOfKind(g, view.filter) && `${g.file} ${g.black} ${g.white}`.toLowerCase().includes(view.search));
  if (view.sort >= 0) {
    const { key, text } = columns[view.sort];
    view.rows.sort((a, b) => view.direction * (key ? key(a) - key(b) : collator.compare(text(a), text(b))));
  }
  for (const button of byId("filters").children) button.setAttribute("aria-pressed", `${button.id === `only-${view.filter}`}`);
  document.querySelectorAll("#games th").forEach((th, i) =>
    th.setAttribute("aria-sort", i !== view.sort ? "none" : view.direction > 0 ? "ascending" : "descending"));
  showPage(0);
}

/** @param {number} page */
function showPage(page) {
  view.page = page;
  const rows = view.rows.slice(page * PAGE, (page + 1) * PAGE);
  document.querySelector("#games tbody")?.replaceChildren(...rows.map((g) =>
    make("tr", { click: () => showGame(g) }, ...columns.map((c, i) =>
      make("td", { class: c.style?.(g) ?? "" }, i === 0 ? make("button", { title: g.file }, c.text(g)) : c.text(g))))));
  byId("range").textContent = rows.length ? `${page * PAGE + 1}–${page * PAGE + rows.length} of ${view.rows.length}` : "No games";
  byId("previous").toggleAttribute("disabled", page === 0);
  byId("next").toggleAttribute("disabled", (page + 1) * PAGE >= view.rows.length);
}

function showControls() {
  for (const [filter, label] of Object.entries(FILTERS)) {
    const n = games.filter((g) => isOfKind(g, filter)).length;
    if (n > 0 || filter === "") byId("filters").append(make("button", { id: `only-${filter}`, click: () => select({ filter }) }, `${label} ${n}`));
  }
  document.querySelector("#games thead")?.append(make("tr", {}, ...columns.map((c, sort) =>
    make("th", { class: sort === 1 || sort === 2 ? "name" : "" },
      make("button", { click: () => select({ sort, direction: view.sort === sort ? -view.direction : 1 }) }, c.title)))));
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  search.addEventListener("input", () => select({ search: search.value.toLowerCase() }));
  byId("previous").addEventListener("click", () => showPage(view.page - 1));
  byId("next").addEventListener("click", () => showPage(view.page + 1));
}

/** @param {string} letter as in the terminal's diagrams @param {number} x @param {number} y @returns {Element[]} */
function drawPoint(letter, x, y) {
  const BLACK = "#1b1b1d", WHITE = "#fbfaf5";
  const stone = (/** @type {string} */ fill, opacity = 1) => make("circle", { cx: x, cy: y, r: 0.47, fill, opacity, stroke: "#4a381a", "stroke-width": 0.03 });
  const square = (/** @type {string} */ fill) => make("rect", { x: x - 0.17, y: y - 0.17, width: 0.34, height: 0.34, fill });
  const outline = (/** @type {string} */ d) => make("path", { d: `M${x} ${y - 0.3}${d}z`, fill: "#80786a" });
  switch (letter) {
    case "X": return [stone(BLACK)];
    case "O": return [stone(WHITE)];
    case "x": return [stone(BLACK, 0.45), square(WHITE)];
    case "o": return [stone(WHITE, 0.55), square(BLACK)];
    case "y": return [stone(BLACK, 0.45)];
    case "p": return [stone(WHITE, 0.55)];
    case "b": return [square(BLACK)];
    case "w": return [square(WHITE)];
    case "s": return [outline("l.3 .3l-.3 .3l-.3 -.3")];
    case "f": return [outline("l.3 .5h-.6")];
    default: return [];
  }
}

/** @param {Board} board @param {string} points @param {number[]} changed */
function drawBoard(board, points, changed) {
  const LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
  const { width } = board, height = points.length / width;
  const svg = make("svg", { viewBox: `-1.4 -1.4 ${width + 1.2} ${height + 1.2}`, role: "img", "aria-label": "The final board" });
  let d = "";
  for (let x = 0; x < width; x++) {
    d += `M${x} 0V${height - 1}`;
    svg.append(make("text", { x, y: -0.75 }, (LETTERS[Math.floor(x / 25) - 1] ?? "") + LETTERS[x % 25]));
  }
  for (let y = 0; y < height; y++) {
    d += `M0 ${y}H${width - 1}`;
    svg.append(make("text", { x: -0.92, y: y + 0.15 }, `${height - y}`));
  }
  svg.append(make("path", { d, stroke: "#4a381a", "stroke-width": 0.03 }));
  const at = (/** @type {number} */ i) => ({ cx: i % width, cy: Math.floor(i / width) });
  for (const i of board.stars ?? []) svg.append(make("circle", { ...at(i), r: 0.09, fill: "#4a381a" }));
  [...points].forEach((letter, i) => svg.append(...drawPoint(letter, at(i).cx, at(i).cy)));
  for (const i of board.last ?? []) svg.append(make("circle", { ...at(i), r: 0.26, fill: "none", stroke: "#888", "stroke-width": 0.08 }));
  for (const i of board.added ?? []) svg.append(make("circle", { ...at(i), r: 0.14, fill: "#1d6fe0" }));
  for (const i of board.unsure ?? []) svg.append(make("text", { x: at(i).cx, y: at(i).cy + 0.28, class: "unsure" }, "?"));
  for (const i of changed) svg.append(make("circle", { ...at(i), r: 0.45, class: "changed" }));
  return svg;
}

/** @param {Game} g */
function boardPane(g) {
  const pane = make("div", {});
  const { board } = g, scores = g.scores ?? [];
  if (!board) return pane;
  /** @param {number} chosen */
  const show = (chosen) => {
    // The first rule set is the reference, so it lights all that any other changes.
    const changed = new Set((chosen === 0 ? scores : [scores[chosen]]).flatMap((s) => s.changed ?? []));
    const buttons = scores.map((s, i) => make("button", { "aria-pressed": i === chosen, click: () => show(i) }, `${s.rules} ${s.result}`));
    pane.replaceChildren(make("div", { class: "switch" }, ...buttons), drawBoard(board, scores[chosen]?.points ?? board.points, [...changed]));
    if (scores.length) pane.append(make("p", { class: "soft" },
      "■ territory · faded: dead · ◆ eye in seki and ▲ false eye, not counted · ? unsure · blue dot: added to finish · red ring: changes with the rules"));
  };
  show(0);
  return pane;
}

/** @param {Score[]} scores @param {string[][]} counts */
function countTable(scores, counts) {
  const row = (/** @type {string} */ tag, /** @type {string[]} */ cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const wide = (/** @type {string} */ label, /** @type {string[]} */ cells) =>
    make("tr", {}, make("th", {}, label), ...cells.map((cell) => make("th", { colspan: 2 }, cell)));
  return make("div", { class: "scroll" }, make("table", { class: "counts" },
    wide("", scores.map((s) => s.rules)), row("td", ["", ...scores.flatMap(() => ["Black", "White"])]),
    ...counts.map((line) => row("td", line)), wide("Result", scores.map((s) => s.result))));
}

/** @param {Game} g */
function showGame(g) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("game"));
  const words = make("div", {}, ...(g.scores && g.counts ? [countTable(g.scores, g.counts)] : []),
    ...(g.story ?? []).map((s) => make("p", {}, s)), ...(g.findings ?? []).map((s) => make("p", { class: "soft" }, s)));
  dialog.replaceChildren(
    make("button", { class: "close", click: () => dialog.close() }, "Close"),
    make("h2", {}, `${g.black || "Black"} – ${g.white || "White"}`),
    make("p", { class: "soft" }, [g.file, g.terms].filter(Boolean).join(", ")),
    make("div", { class: "panes" }, ...(g.board ? [boardPane(g)] : []), words));
  dialog.showModal();
}

showTotals();
showControls();
select({});

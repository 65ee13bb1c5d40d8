// @ts-check

/**
 * A column with a key sorts by that, the largest first at the first click, and games without one last.
 * @typedef {{title: string, style: string, text: (g: Game) => string,
 *   key?: (g: Game) => number | undefined, signs?: (g: Game) => string | undefined}} Column
 */

const PAGE = 100;

/** The length of the folders that all games are in. */
const sharedPath = (() => {
  const folder = (/** @type {string} */ path) => path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  let shared = folder(games[0]?.file ?? "");
  for (const { file } of games) {
    while (!file.startsWith(shared)) shared = folder(shared.slice(0, -1));
  }
  return shared.length;
})();

/** @param {Game} g */
const shortName = (g) => g.file.slice(sharedPath).split(/[\\/]/).slice(-2).join("/");

/** @param {string} title @param {(g: Game) => Cell | undefined} cell @returns {Column} */
const resultColumn = (title, cell) => ({
  title,
  style: "result",
  text: (g) => [cell(g)?.text ?? "–", cell(g)?.signs].filter(Boolean).join(" "),
  key: (g) => (cell(g)?.text ? (cell(g)?.margin ?? 0) : undefined),
  signs: (g) => cell(g)?.signs,
});

/** @type {Column} */
const gapColumn = { title: "Gap", style: "result", text: (g) => (g.gap ? `${g.gap}` : ""), key: (g) => g.gap };

/** @param {string} title @param {number} i @returns {Column} */
const fieldColumn = (title, i) => ({ title, style: "field", text: (g) => g.fields?.[i] ?? "" });

/** @type {Column[]} */
const columns = [
  { title: "Game", style: "file", text: shortName },
  { title: "Black", style: "name", text: (g) => g.black },
  { title: "White", style: "name", text: (g) => g.white },
  resultColumn("Recorded", (g) => g.recorded),
  ...run.rules.map((title, i) => resultColumn(title, (g) => g.results?.[i])),
  ...(run.rules.length > 1 ? [gapColumn] : []),
  ...run.fields.map(fieldColumn),
  { title: "Remarks", style: "remarks", text: (g) => g.remarks },
];

/** These letters have no accent that Unicode can take off. @type {Record<string, string>} */
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

/** @param {string} text */
const fold = (text) =>
  text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC").toLowerCase().replace(/[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter]);

/** @type {string[] | undefined} */
let searchable;

/** Only what the list shows is searched. @param {number} index */
function searchText(index) {
  searchable ??= games.map((g) => fold(`${shortName(g)} ${g.black} ${g.white}`));
  return searchable[index];
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {Column} column @param {number} direction @returns {(a: Game, b: Game) => number} */
function orderOf({ key, text }, direction) {
  if (!key) return (a, b) => direction * collator.compare(text(a), text(b));
  return (a, b) => Number(key(a) === undefined) - Number(key(b) === undefined) || direction * ((key(a) ?? 0) - (key(b) ?? 0));
}

/** @param {Choices} choices @returns {number[]} indexes of games */
function select({ search, only, player, sort }) {
  const words = fold(search).split(/[\s,]+/).filter(Boolean);
  const rows = [...games.keys()].filter((i) => {
    const g = games[i];
    return (!only || g.kinds.includes(only)) && (!player || g.black === player || g.white === player) && words.every((word) => searchText(i).includes(word));
  });
  const column = columns.find((c) => c.title === sort.replace(/^-/, ""));
  if (column) {
    const order = orderOf(column, sort.startsWith("-") ? -1 : 1);
    rows.sort((a, b) => order(games[a], games[b]));
  }
  return rows;
}

/** @param {Column} column @param {Game} g */
function emphasis(column, g) {
  const signs = column.signs?.(g) ?? "";
  if (/[!x#]/.test(signs) || (column.style === "remarks" && /^(illegal|unreadable)/.test(g.remarks))) return "bad";
  return /[*~]/.test(signs) ? "differs" : "";
}

/** @param {Column} column @param {Game} g */
function drawCell(column, g) {
  const text = column.text(g);
  const cell = make("td", { class: `${column.style} ${emphasis(column, g)}`, "data-title": column.title });
  /** @type {EventListener} */
  const pickPlayer = (event) => {
    event.stopPropagation();
    choose({ player: text, search: "", page: "" });
  };
  if (column.style === "file") cell.append(make("button", { title: g.file }, text));
  else if (column.style === "name" && text) cell.append(make("button", { title: text, click: pickPlayer }, text));
  else if (text) cell.append(text);
  return cell;
}

/** @param {number[]} rows */
function drawRows(rows) {
  const drawRow = (/** @type {number} */ i) =>
    make("tr", { click: () => choose({ game: `${i + 1}` }) }, ...columns.map((column) => drawCell(column, games[i])));
  fill(/** @type {Element} */ (document.querySelector("#games tbody")), rows.map(drawRow));
  fill(byId("signs"), explainSigns(rows.flatMap((i) => columns.map((column) => column.signs?.(games[i]) ?? ""))));
}

const searchBox = /** @type {HTMLInputElement} */ (byId("search"));

/** The list is drawn again only when it changes, which keeps the focus and the reader's place. */
const list = { drawnFor: "", rows: /** @type {number[]} */ ([]), page: 1 };

/** @param {Choices} choices */
function showList(choices) {
  const { search, only, player, sort, page } = choices;
  const drawnFor = JSON.stringify([search, only, player, sort, page]);
  if (list.drawnFor === drawnFor) return;
  list.drawnFor = drawnFor;
  list.rows = select(choices);
  list.page = within(page, 1, Math.ceil(list.rows.length / PAGE));
  showControls(choices);
  showPage();
}

function showPage() {
  const first = (list.page - 1) * PAGE;
  const rows = list.rows.slice(first, first + PAGE);
  drawRows(rows);
  byId("range").textContent = rows.length ? `${first + 1}–${first + rows.length} of ${list.rows.length}` : "No games";
  byId("previous").toggleAttribute("disabled", first === 0);
  byId("next").toggleAttribute("disabled", first + PAGE >= list.rows.length);
}

/** @param {Choices} choices */
function showControls({ search, only, player, sort }) {
  if (searchBox.value !== search) searchBox.value = search;
  for (const button of byId("filters").children) button.setAttribute("aria-pressed", `${button.id === `only-${only}`}`);
  byId("player").hidden = !player;
  byId("player").textContent = `${player} ×`;
  document.querySelectorAll("#games th").forEach((th, i) => {
    const directions = { [columns[i].title]: "ascending", [`-${columns[i].title}`]: "descending" };
    th.setAttribute("aria-sort", directions[sort] ?? "none");
  });
  const filter = run.filters.find(([kind]) => kind === only)?.[1];
  byId("shown").textContent = [`${list.rows.length} of ${games.length} games`, filter, player, search && `“${search}”`].filter(Boolean).join(", ");
}

/** @param {Column} column */
function sortBy({ title, key }) {
  const [first, second] = key ? [`-${title}`, title] : [title, `-${title}`];
  choose({ sort: chosen.sort === first ? second : first, page: "" });
}

/** @param {number} by */
function turnPage(by) {
  choose({ page: `${list.page + by}` });
  byId("list").scrollIntoView();
  /** @type {HTMLElement | null} */ (document.querySelector("#games td button"))?.focus({ preventScroll: true });
}

function prepareList() {
  const MOST_COLUMNS_IN_PRINT = 11;
  byId("list").hidden = games.length === 0;
  byId("games").classList.toggle("wide", columns.length > MOST_COLUMNS_IN_PRINT);
  for (const [only, label] of [["", "All"], ...run.filters]) {
    const n = games.filter((g) => !only || g.kinds.includes(only)).length;
    if (n > 0) byId("filters").append(make("button", { id: `only-${only}`, click: () => choose({ only, page: "" }) }, `${label} ${n}`));
  }
  const titles = columns.map((column) => make("th", {}, make("button", { click: () => sortBy(column) }, column.title)));
  document.querySelector("#games thead")?.append(make("tr", {}, ...titles));
  searchBox.addEventListener("input", () => choose({ search: searchBox.value, page: "" }, chosen.search !== ""));
  byId("player").addEventListener("click", () => choose({ player: "", page: "" }));
  byId("previous").addEventListener("click", () => turnPage(-1));
  byId("next").addEventListener("click", () => turnPage(1));
  addEventListener("beforeprint", () => chosen.game || drawRows(list.rows));
  addEventListener("afterprint", () => chosen.game || showPage());
}

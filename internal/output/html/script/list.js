/**
 * A column with a key sorts by that, and games without one come last. A result has the largest first at the first click.
 * @typedef {{title: string, style: string, text: (g: Game) => string,
 *   key?: (g: Game) => number | undefined, cell?: (g: Game) => Cell | undefined}} Column
 */

const PAGE = 100;

/** The length of the folders that all games are in. */
const sharedPath = (() => {
  const folder = (/** @type {string} */ path) =>
    path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  let shared = folder(games[0]?.file ?? "");
  for (const { file } of games) {
    while (!file.startsWith(shared)) shared = folder(shared.slice(0, -1));
  }
  return shared.length;
})();

/** @param {Game} g */
const shortName = (g) => g.file.slice(sharedPath);

/** @param {string} title @param {(g: Game) => Cell | undefined} cell @returns {Column} */
const resultColumn = (title, cell) => ({
  title,
  style: "result",
  text: (g) => [cell(g)?.text ?? "–", cell(g)?.signs].filter(Boolean).join(" "),
  key: (g) => cell(g)?.key,
  cell,
});

/** @type {Column} */
const gapColumn = { title: "Gap", style: "result", text: (g) => (g.gap ? `${g.gap}` : ""), key: (g) => g.gap };

/** @param {string} title @param {number} i @returns {Column} */
const fieldColumn = (title, i) => ({
  title,
  style: "field",
  text: (g) => g.fields?.[i].text ?? "",
  key: (g) => g.fields?.[i].key,
});

/** @type {Column[]} */
const namingColumns = [
  { title: "Game", style: "file", text: shortName },
  { title: "Black", style: "name", text: (g) => g.black },
  { title: "White", style: "name", text: (g) => g.white },
];

/** @param {Problem} problem */
const describeProblem = ({ message, comment }) => (comment ? `${message}. Its comment is “${comment}”` : message);

/** @type {Column[]} */
const problemColumns = [
  { title: "Date", style: "result", text: (g) => g.problem?.date ?? "" },
  { title: "Kind", style: "result", text: (g) => g.problem?.code ?? "" },
  { title: "Problem", style: "remarks", text: (g) => (g.problem ? describeProblem(g.problem) : "") },
  { title: "Fix", style: "fix", text: (g) => g.problem?.fix ?? "" },
];

/** @type {Column[]} */
const resultColumns = [
  resultColumn("Recorded", (g) => g.recorded),
  ...run.rules.map((title, i) => resultColumn(title, (g) => g.results?.[i])),
  ...(run.rules.length > 1 ? [gapColumn] : []),
  ...run.fields.map(fieldColumn),
  { title: "Remarks", style: "remarks", text: (g) => g.remarks.text, cell: (g) => g.remarks },
];

const columns = [...namingColumns, ...(isAudit ? problemColumns : resultColumns)];

/** @param {string} text */
const fold = (text) =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => run.letters[letter] ?? letter);

/** @type {string[] | undefined} */
let searchable;

/** @param {number} index */
function searchText(index) {
  searchable ??= games.map((g) => fold(`${g.file} ${g.black} ${g.white}`));
  return searchable[index];
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {Column} column @param {number} direction @returns {(a: Game, b: Game) => number} */
function orderOf({ key, text }, direction) {
  const byText = (/** @type {Game} */ a, /** @type {Game} */ b) => direction * collator.compare(text(a), text(b));
  if (!key) return byText;
  return (a, b) => {
    const [one, other] = [key(a), key(b)];
    if (one === undefined && other === undefined) return byText(a, b);
    return one === undefined ? 1 : other === undefined ? -1 : direction * (one - other);
  };
}

/** The buttons count these. @param {Choices} choices @returns {number[]} indexes of games */
function find({ search, player }) {
  const words = fold(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  const isPlayers = (/** @type {Game} */ g) => !player || [g.black, g.white, ...(g.players ?? [])].includes(player);
  return [...games.keys()].filter((i) => isPlayers(games[i]) && words.every((word) => searchText(i).includes(word)));
}

/** @param {number[]} found @param {Choices} choices */
function select(found, { only, sort }) {
  const rows = found.filter((i) => !only || games[i].kinds.includes(only));
  const column = columns.find((c) => c.title === sort.replace(/^-/, ""));
  if (column) {
    const order = orderOf(column, sort.startsWith("-") ? -1 : 1);
    rows.sort((a, b) => order(games[a], games[b]));
  }
  return rows;
}

/** @param {Column} column @param {Game} g */
function drawCell(column, g) {
  const text = column.text(g);
  const cell = make("td", { class: `${column.style} ${column.cell?.(g)?.emphasis ?? ""}`, "data-title": column.title });
  /** @type {EventListener} */
  const pickPlayer = (event) => {
    event.stopPropagation();
    choose({ player: text, search: "", page: "" });
  };
  if (column.style === "file") cell.append(make("button", { title: g.file }, text));
  else if (column.style === "name" && text) cell.append(make("button", { title: text, click: pickPlayer }, text));
  else if (column.style === "fix" && text) cell.append(drawTick(g, text));
  else if (text) cell.append(text);
  return cell;
}

/** @param {number[]} rows */
function drawRows(rows) {
  const drawRow = (/** @type {number} */ i) =>
    make("tr", { click: () => choose(linkTo(games[i])) }, ...columns.map((column) => drawCell(column, games[i])));
  fill(/** @type {Element} */ (document.querySelector("#games tbody")), rows.map(drawRow));
  const shown = rows.flatMap((i) => columns.map((column) => column.cell?.(games[i])?.signs)).join("");
  fill(byId("signs"), explainSigns(run.signs.filter(([sign]) => shown.includes(sign))));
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
  const found = find(choices);
  list.rows = select(found, choices);
  countKinds(found);
  list.page = within(page, 1, Math.ceil(list.rows.length / PAGE));
  showControls(choices);
  showPage();
}

/** @param {number[]} found */
function countKinds(found) {
  /** @type {Record<string, number>} */
  const numbers = { "": found.length };
  for (const i of found) for (const kind of games[i].kinds) numbers[kind] = (numbers[kind] ?? 0) + 1;
  for (const [only, label] of [["", "All"], ...run.filters]) {
    document.getElementById(`only-${only}`)?.replaceChildren(`${label} ${numbers[only] ?? 0}`);
  }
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
  byId("shown").textContent = [
    `${list.rows.length} of ${games.length} ${isAudit ? "problems" : "games"}`,
    filter,
    player,
    search && `“${search}”`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Column} column */
function sortBy({ title, key, style }) {
  const [first, second] = key && style === "result" ? [`-${title}`, title] : [title, `-${title}`];
  choose({ sort: chosen.sort === first ? second : first, page: "" });
}

/** @param {number} by */
function turnPage(by) {
  choose({ page: `${list.page + by}` });
  byId("list").scrollIntoView();
  /** @type {HTMLElement | null} */ (document.querySelector("#games td button"))?.focus({ preventScroll: true });
}

/** It turns to the game's page of the list if need be. @param {Game} g */
function focusOnRow(g) {
  const place = list.rows.findIndex((i) => games[i] === g);
  const page = Math.floor(place / PAGE) + 1;
  if (place < 0) return;
  if (page !== list.page) choose({ page: `${page}` }, true);
  /** @type {HTMLElement} */ (document.querySelectorAll("#games td.file button")[place % PAGE]).focus();
}

function prepareList() {
  const MOST_COLUMNS_IN_PRINT = 11;
  byId("list").hidden = games.length === 0;
  byId("games").classList.toggle("wide", columns.length > MOST_COLUMNS_IN_PRINT);
  byId("listed").textContent = isAudit ? "Problems" : "Games";
  for (const only of ["", ...run.filters.map(([kind]) => kind)]) {
    if (!games.some((g) => !only || g.kinds.includes(only))) continue;
    byId("filters").append(make("button", { id: `only-${only}`, click: () => choose({ only, page: "" }) }));
  }
  // A browser repeats no button on the later sheets, so paper has the titles as plain text.
  const titles = columns.map((column) =>
    make(
      "th",
      {},
      make("button", { click: () => sortBy(column) }, column.title),
      make("span", { class: "printed" }, column.title),
    ),
  );
  document.querySelector("#games thead")?.append(make("tr", {}, ...titles));
  searchBox.addEventListener("input", () => choose({ search: searchBox.value, page: "" }, chosen.search !== ""));
  byId("player").addEventListener("click", () => choose({ player: "", page: "" }));
  byId("previous").addEventListener("click", () => turnPage(-1));
  byId("next").addEventListener("click", () => turnPage(1));
  addEventListener("beforeprint", () => chosen.game || drawRows(list.rows));
  addEventListener("afterprint", () => chosen.game || showPage());
}

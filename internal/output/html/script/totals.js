/** @param {Chart} chart */
function drawChart({ title, bars, unit, whole }) {
  const most = whole || Math.max(...bars.map(([, n]) => n));
  const rows = bars.flatMap(([label, n]) => [
    make("span", {}, label),
    make("i", { style: `width:${(100 * n) / most}%` }),
    make("span", {}, `${n}${unit}`),
  ]);
  return make("div", {}, make("h2", {}, title), make("div", { class: "bars" }, ...rows));
}

/** @param {Table} table @param {number[]} shown the indexes of the columns to draw */
function drawCells({ players, cells, numeric, flagged }, shown) {
  const playerAt = players && games.length > 0 ? players - 1 : -1;
  /** @param {number} x @param {number} y */
  const content = (x, y) =>
    x === playerAt && y > 0
      ? make("a", { href: addressOf({ ...NOTHING_CHOSEN, player: cells[y][x] }) }, cells[y][x])
      : cells[y][x];
  const isFlagged = new Set(flagged);
  /** @param {string} tag @param {number} y */
  const row = (tag, y) =>
    make(
      "tr",
      isFlagged.has(y) ? { class: "flagged" } : {},
      ...shown.map((x) => make(tag, { class: numeric[x] ? "number" : "" }, content(x, y))),
    );
  const body = fill(
    make("tbody", {}),
    cells.slice(1).map((_, y) => row("td", y + 1)),
  );
  return make("table", {}, make("thead", {}, row("th", 0)), body);
}

/** Paper cannot be scrolled, so a wide table is printed in parts, each with the columns that name a row. @param {Table} table */
function drawForPaper(table) {
  const MOST_COLUMNS = 8;
  const all = [...table.numeric.keys()];
  const room = Math.max(MOST_COLUMNS - table.keys, 1);
  const parts = Array.from({ length: Math.ceil((all.length - table.keys) / room) }, (_, i) =>
    all.slice(table.keys + i * room).slice(0, room),
  );
  return parts.map((part) => drawCells(table, [...all.slice(0, table.keys), ...part]));
}

/** @param {Table} table */
function drawTable(table) {
  const { title, note, flag, flagged, numeric } = table;
  const onPaper = make("div", { class: "printed" });
  addEventListener("beforeprint", () => fill(onPaper, drawForPaper(table)));
  const pick = () => choose({ only: chosen.only ? "" : (flag ?? "").toLowerCase() });
  const buttons =
    flag && flagged ? [make("p", {}, make("button", { id: "flag", click: pick }, `Only ${flag.toLowerCase()}`))] : [];
  if (buttons.length > 0)
    buttons.push(make("p", { class: "if-filtered" }, `Only the rows with ${flag?.toLowerCase()} are shown.`));
  const onScreen = scrollable(title, drawCells(table, [...numeric.keys()]));
  return make(
    "div",
    { class: flagged ? "filterable" : "" },
    make("h2", {}, title),
    ...buttons,
    onScreen,
    onPaper,
    make("p", { class: "soft" }, note),
  );
}

/** @param {Choices} choices */
function showFlagged({ only }) {
  const button = document.getElementById("flag");
  button?.setAttribute("aria-pressed", `${only !== ""}`);
  byId("tables").classList.toggle("only-flagged", button !== null && only !== "");
}

function showTotals() {
  byId("title").textContent = run.title;
  byId("command").textContent = run.command;
  byId("notice").textContent = run.notices.join(" ");
  fill(
    byId("totals"),
    run.totals.map(([label, n]) => make("div", {}, make("b", {}, `${n}`), label)),
  );
  const charts = run.charts.map(drawChart);
  const isStandings = (/** @type {Table} */ table) => Boolean(table.players);
  fill(byId("standings"), run.tables.filter(isStandings).map(drawTable));
  fill(byId("tables"), [...charts, ...run.tables.filter((table) => !isStandings(table)).map(drawTable)]);
}

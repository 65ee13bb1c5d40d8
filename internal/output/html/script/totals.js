// @ts-check

/** @param {string} title @param {[string, number][]} bars */
function drawChart(title, bars) {
  const most = Math.max(...bars.map(([, n]) => n));
  const rows = bars.flatMap(([label, n]) => [
    make("span", {}, label),
    make("i", { style: `width:${(100 * n) / most}%` }),
    make("span", {}, `${n}`),
  ]);
  return make("div", {}, make("h2", {}, title), make("div", { class: "bars" }, ...rows));
}

/** @param {Table} table */
function drawTable({ title, note, cells, numeric }) {
  /** @param {string} tag @param {string[]} texts */
  const row = (tag, texts) => make("tr", {}, ...texts.map((text, i) => make(tag, { class: numeric[i] ? "number" : "" }, text)));
  const body = fill(make("tbody", {}), cells.slice(1).map((texts) => row("td", texts)));
  const table = make("table", {}, make("thead", {}, row("th", cells[0])), body);
  return make("div", {}, make("h2", {}, title), make("div", { class: "scroll" }, table), make("p", { class: "soft" }, note));
}

function showTotals() {
  byId("command").textContent = run.command;
  byId("notice").textContent = run.notices.join(" ");
  fill(byId("totals"), run.totals.map(([label, n]) => make("div", {}, make("b", {}, `${n}`), label)));
  const charts = run.rules.length > 1 && run.gaps.length > 0 ? [drawChart("How far the rule sets differ", run.gaps)] : [];
  fill(byId("tables"), [...charts, ...run.tables.map(drawTable)]);
}

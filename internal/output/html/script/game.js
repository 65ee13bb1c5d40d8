// @ts-check

const dialog = /** @type {HTMLDialogElement} */ (byId("game"));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));

/** @type {Game | undefined} */
let openGame;

/** The first and the last row have one cell for both players. @param {string[][]} counts */
function drawCounts(counts) {
  const rows = counts.map(([label, ...cells], y) => {
    const spans = y === 0 || y === counts.length - 1;
    const drawn = spans ? cells.filter(Boolean).map((cell) => make("th", { colspan: 2 }, cell)) : cells.map((cell) => make("td", {}, cell));
    return make("tr", {}, make(spans ? "th" : "td", {}, label), ...drawn);
  });
  return make("div", { class: "scroll" }, make("table", { class: "counts" }, ...rows));
}

/** A table of more rule sets would be wider than a sheet. @param {string[][]} counts */
function splitCounts(counts) {
  const CELLS = 2 * 4;
  const starts = Array.from({ length: Math.ceil((counts[0].length - 1) / CELLS) }, (_, i) => i * CELLS);
  return starts.map((start) => counts.map(([label, ...cells]) => [label, ...cells.slice(start, start + CELLS)]));
}

/** @param {Game} g */
function drawGame(g) {
  const players = `${g.black || "Black"} – ${g.white || "White"}`;
  byId("players").textContent = players;
  byId("players").title = players;
  byId("terms").textContent = [g.file, g.terms, g.recorded.text && `recorded as ${g.recorded.text}`].filter(Boolean).join(", ");
  fill(byId("errors"), (g.errors ?? []).map((text) => make("p", { class: text.startsWith("error") ? "bad" : "" }, text)));
  byId("boards").hidden = !g.views;
  fill(byId("views"), (g.views ?? []).map((view, i) => make("button", { click: () => choose({ view: `${i + 1}`, move: "" }, true) }, view.label)));
  byId("stepper").hidden = stepsOf(g).length < 2;
  slider.max = `${stepsOf(g).length - 1}`;
  byId("words").hidden = !g.noBoard && !g.counts && !g.story;
  fill(byId("words"), [
    ...(g.noBoard ? [make("p", {}, g.noBoard)] : []),
    ...(g.counts ? splitCounts(g.counts).map(drawCounts) : []),
    ...(g.story ?? []).map((text) => make("p", {}, text)),
    make("p", { class: "legend" }, ...explainSigns((g.results ?? []).map((cell) => cell.signs ?? ""))),
  ]);
}

/** It leaves the buttons in place, so that the focus stays. @param {Game} g @param {View[]} views @param {Choices} choices */
function showBoards(g, views, choices) {
  const index = within(choices.view, 1, views.length) - 1;
  const stepping = choices.move !== "" && stepsOf(g).length > 0;
  const move = stepping ? within(choices.move, 0, stepsOf(g).length - 1) : views[index].move;
  const first = views[0].figures[0].points ?? "";
  const figures = stepping ? [figureAt(g, move)] : views[index].figures.map((figure) => ({ points: first, ...figure }));
  [...byId("views").children].forEach((button, i) => button.setAttribute("aria-pressed", `${i === index && !stepping}`));
  fill(byId("figures"), figures.map((figure) => drawFigure(g, figure)));
  fill(byId("keys"), explainMarks(figures));
  slider.value = `${move}`;
  byId("move").textContent = `${move} of ${slider.max}`;
}

/** @param {Choices} choices */
function showGame(choices) {
  const g = games[Number(choices.game) - 1];
  const isNew = g !== openGame;
  openGame = g;
  document.title = g ? `${shortName(g)} – kifu report` : "kifu report";
  if (!g) {
    dialog.close();
    return;
  }
  if (isNew) drawGame(g);
  if (g.views) showBoards(g, g.views, choices);
  if (!dialog.open) dialog.showModal();
  if (isNew) dialog.scrollTop = 0;
}

/** @param {KeyboardEvent} event */
function stepByKey(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || !openGame?.steps || event.target === slider || event.altKey || event.metaKey) return;
  event.preventDefault();
  choose({ move: `${within(`${slider.valueAsNumber + by}`, 0, Number(slider.max))}` }, true);
}

function prepareGame() {
  const leave = () => chosen.game && choose({ game: "", view: "", move: "" });
  byId("close").addEventListener("click", leave);
  dialog.addEventListener("close", () => dialog.open || leave());
  addEventListener("keydown", stepByKey);
  slider.addEventListener("input", () => choose({ move: slider.value }, true));
}

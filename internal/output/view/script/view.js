// One game, with its boards and its counts. The page has `chosen`, and `choose` to change the view or the move in it.

const slider = /** @type {HTMLInputElement} */ (byId("slider"));

/** The first and the last row have one cell for both players. @param {string[][]} counts */
function drawCounts(counts) {
  const rows = counts.map(([label, ...cells], y) => {
    const spans = y === 0 || y === counts.length - 1;
    const drawn = spans
      ? cells.filter(Boolean).map((cell) => make("th", { colspan: 2 }, cell))
      : cells.map((cell) => make("td", {}, cell));
    return make("tr", {}, make(spans ? "th" : "td", {}, label), ...drawn);
  });
  return scrollable("The count", make("table", { class: "counts" }, ...rows));
}

/** A table of more rule sets would be wider than its pane. @param {string[][]} counts */
function splitCounts(counts) {
  const CELLS = 2 * (matchMedia("(max-width: 359px)").matches ? 2 : 3);
  const starts = Array.from({ length: Math.ceil((counts[0].length - 1) / CELLS) }, (_, i) => i * CELLS);
  const part = (/** @type {number} */ start) =>
    counts.map(([label, ...cells]) => [label, ...cells.slice(start, start + CELLS)]);
  return starts.map((start) => part(start).filter(([, ...cells]) => cells.some((cell) => cell !== "-")));
}

/** @param {string[] | undefined} texts */
const paragraphs = (texts, style = "") => (texts ?? []).map((text) => make("p", { class: style }, text));

/** @param {[string, string][]} signs */
const explainSigns = (signs) => signs.map(([sign, meaning]) => make("span", {}, make("b", {}, sign), ` ${meaning}`));

/** @param {ShownGame} g */
function drawGame(g) {
  const names = [g.black || "Black", g.white || "White"].map((name) => make("span", {}, name));
  byId("players").replaceChildren(names[0], " – ", names[1]);
  byId("terms").textContent = [g.file, g.terms].filter(Boolean).join(", ");
  const [firstError, ...laterErrors] = paragraphs(g.errors, "bad");
  fill(byId("errors"), [firstError ?? [], paragraphs(g.advice), laterErrors].flat());
  fill(byId("verdict"), paragraphs(g.verdict));
  fill(byId("counts"), g.counts ? splitCounts(g.counts).map(drawCounts) : []);
  byId("counts").append(make("p", { class: "legend" }, ...explainSigns(g.signs ?? [])));
  fill(byId("words"), paragraphs([g.noBoard ?? [], g.story ?? []].flat()));
  byId("boards").hidden = !g.views;
  fill(
    byId("views"),
    (g.views ?? []).map((view, i) =>
      make("button", { click: () => choose({ view: `${i + 1}`, move: "" }, true) }, view.label),
    ),
  );
}

/** @param {ShownGame} g @param {number} move */
function showStepper(g, move) {
  const last = stepsOf(g).length - 1;
  byId("stepper").style.visibility = last < 1 ? "hidden" : "";
  slider.max = `${last}`;
  slider.value = `${move}`;
  byId("move").textContent = `${Math.min(move, last)} of ${last}`;
  const mark = (/** @type {number} */ fault) =>
    make("i", {
      style: `left:${(100 * Math.min(fault, last)) / last}%`,
      title: `Move ${fault} is illegal in the record`,
      "data-move": fault,
    });
  fill(byId("faults"), (g.faults ?? []).map(mark));
}

/**
 * It leaves the buttons in place, so that the focus stays.
 * @param {ShownGame} game
 * @param {{view: string, move: string}} choices
 * @param {number} [opensAt] a move to show until a view is chosen: in the view that has it, or else on the slider
 */
function showBoards(game, choices, opensAt) {
  const views = game.views ?? [];
  const own = choices.view === "" ? opensAt : undefined;
  const index = Math.max(
    own ? views.findIndex((view) => view.move >= own) : within(choices.view, 1, views.length) - 1,
    0,
  );
  const isShown = !own || [own, own + (game.added ?? 0)].includes(views[index].move);
  const asked = choices.move || (isShown ? "" : `${own}`);
  const { steps, line } = views[index];
  const g = line ? { ...game, steps, line, added: 0, faults: [] } : game;
  const stepping = asked !== "" && stepsOf(g).length > 0;
  const move = stepping ? within(asked, 0, stepsOf(g).length - 1) : views[index].move;
  const first = views[0].figures[0].points ?? "";
  const figures = stepping ? [figureAt(g, move)] : views[index].figures.map((figure) => ({ points: first, ...figure }));
  for (const [i, button] of [...byId("views").children].entries()) {
    button.setAttribute("aria-pressed", `${i === index && !stepping}`);
  }
  fill(
    byId("figures"),
    figures.map((figure) => drawFigure(g, figure)),
  );
  fill(byId("keys"), explainMarks(figures));
  showStepper(g, move);
  // Measuring lays the page out, so it comes after the drawing.
  const [row, button] = [byId("views"), /** @type {HTMLElement} */ (byId("views").children[index])];
  const [outer, inner] = [row, button].map((element) => element.getBoundingClientRect());
  row.scrollLeft += Math.min(inner.left - outer.left, 0) || Math.max(inner.right - outer.right, 0);
}

/** @param {number} by */
const step = (by) => choose({ move: `${within(`${slider.valueAsNumber + by}`, 0, Number(slider.max))}` }, true);

/** The arrows belong to a field, a table or a board that has the focus. @param {KeyboardEvent} event */
function stepByKey(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTaken =
    event.target instanceof Element &&
    event.target.matches("input:not([type=checkbox]), select, textarea, .scroll, #figures");
  if (!by || slider.offsetWidth === 0 || isTaken || event.altKey || event.metaKey) return;
  event.preventDefault();
  step(by);
}

byId("previous-move").addEventListener("click", () => step(-1));
byId("next-move").addEventListener("click", () => step(1));
slider.addEventListener("input", () => choose({ move: slider.value }, true));
addEventListener("keydown", stepByKey);

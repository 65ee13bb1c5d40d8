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
  return scrollable("The count", make("table", { class: "counts" }, ...rows));
}

/** A table of more rule sets would be wider than its pane. @param {string[][]} counts */
function splitCounts(counts) {
  const CELLS = 2 * (innerWidth < 360 ? 2 : 3);
  const starts = Array.from({ length: Math.ceil((counts[0].length - 1) / CELLS) }, (_, i) => i * CELLS);
  return starts.map((start) => counts.map(([label, ...cells]) => [label, ...cells.slice(start, start + CELLS)]));
}

/** @param {string} id @param {string[] | undefined} texts */
const fillWithText = (id, texts) => fill(byId(id), (texts ?? []).map((text) => make("p", { class: text.startsWith("error") ? "bad" : "" }, text)));

/**
 * On paper, the more there is to say, the smaller it is set. A script cannot measure the printed page, so this
 * reckons it in millimetres from print.css, for the narrower and the shorter of A4 and Letter.
 */
function fitToPaper() {
  const [WIDTH, HEIGHT, HALF_BOARD, TYPE, SMALLEST] = [186, 215, 55, 3.2, 0.3];
  const lengths = [...byId("text").querySelectorAll("p")].map((p) => p.textContent?.length ?? 0);
  const tables = [...byId("text").querySelectorAll("table")].map((table) => table.rows.length);
  const columnsAt = (/** @type {number} */ squeeze) => (squeeze < 0.7 ? 3 : 2);
  /** @param {number} squeeze */
  const fits = (squeeze) => {
    const [em, columns] = [TYPE * squeeze, columnsAt(squeeze)];
    const lettersInLine = WIDTH / columns / (0.62 * em);
    const lines = [...lengths.map((n) => Math.ceil(n / lettersInLine) + 0.1), ...tables].reduce((a, b) => a + b, 0);
    // A table is not split, so it may leave a gap at the foot of a column.
    const longest = lines / columns + Math.max(0, ...tables) / 2;
    return 1.5 * em * longest + HALF_BOARD * (1 + squeeze) <= HEIGHT;
  };
  let squeeze = 1;
  while (squeeze > SMALLEST && !fits(squeeze)) squeeze -= 0.02;
  dialog.style.setProperty("--squeeze", `${squeeze}`);
  dialog.style.setProperty("--columns", `${columnsAt(squeeze)}`);
}

/** @param {Game} g */
function drawGame(g) {
  const names = [g.black || "Black", g.white || "White"].map((name) => make("span", { title: name }, name));
  byId("players").replaceChildren(names[0], " – ", names[1]);
  byId("terms").textContent = [g.file, g.terms, g.recorded.text && `recorded as ${g.recorded.text}`].filter(Boolean).join(", ");
  fillWithText("problem", g.problem && [`${g.problem.code}: ${describeProblem(g.problem)}`]);
  if (g.problem?.fix) byId("problem").append(drawTick(g, `Accept the fix: ${g.problem.fix}`));
  fillWithText("errors", g.errors);
  fillWithText("verdict", g.verdict);
  fill(byId("counts"), g.counts ? splitCounts(g.counts).map(drawCounts) : []);
  fillWithText("words", [...(g.noBoard ? [g.noBoard] : []), ...(g.story ?? [])]);
  byId("words").append(make("p", { class: "legend" }, ...explainSigns((g.results ?? []).map((cell) => cell.signs ?? ""))));
  byId("boards").hidden = !g.views;
  fill(byId("views"), (g.views ?? []).map((view, i) => make("button", { click: () => choose({ view: `${i + 1}`, move: "" }, true) }, view.label)));
  fitToPaper();
}

/** @param {Game} g @param {number} move */
function showStepper(g, move) {
  const last = stepsOf(g).length - 1;
  byId("stepper").hidden = last < 1;
  slider.max = `${last}`;
  slider.value = `${move}`;
  byId("move").textContent = `${Math.min(move, last)} of ${last}`;
  const mark = (/** @type {number} */ fault) =>
    make("i", { style: `left:${(100 * Math.min(fault, last)) / last}%`, title: `Move ${fault} is illegal in the record`, "data-move": fault });
  fill(byId("faults"), (g.faults ?? []).map(mark));
}

/** It leaves the buttons in place, so that the focus stays. @param {Game} game @param {View[]} views @param {Choices} choices */
function showBoards(game, views, choices) {
  // A problem opens at its move: in the view that shows it, or else on the slider.
  const own = choices.view === "" ? game.problem?.move : undefined;
  const index = Math.max(own ? views.findIndex((view) => view.move >= own) : within(choices.view, 1, views.length) - 1, 0);
  const isShown = !own || [own, own + (game.added ?? 0)].includes(views[index].move);
  const asked = choices.move || (isShown ? "" : `${own}`);
  const { steps, line } = views[index];
  const g = line ? { ...game, steps, line, added: 0, faults: [] } : game;
  const stepping = asked !== "" && stepsOf(g).length > 0;
  const move = stepping ? within(asked, 0, stepsOf(g).length - 1) : views[index].move;
  const first = views[0].figures[0].points ?? "";
  const figures = stepping ? [figureAt(g, move)] : views[index].figures.map((figure) => ({ points: first, ...figure }));
  [...byId("views").children].forEach((button, i) => button.setAttribute("aria-pressed", `${i === index && !stepping}`));
  fill(byId("figures"), figures.map((figure) => drawFigure(g, figure)));
  fill(byId("keys"), explainMarks(figures));
  showStepper(g, move);
}

/** A game can fail several requirements, which only their messages tell apart. @param {Game} g */
const problemOf = (g) => (g.problem?.code === "requirement" ? g.problem.message : (g.problem?.code ?? ""));

/** @param {Game} g */
const linkTo = (g) => ({ game: g.id, problem: problemOf(g), view: "", move: "" });

/** @param {number} by @returns {Game | undefined} the game so many rows on in the list */
function neighbour(by) {
  const place = list.rows.findIndex((i) => games[i] === openGame);
  return place < 0 ? undefined : games[list.rows[place + by]];
}

/** A link that a person has typed may name a file instead, if that fits only one game. @param {Choices} choices */
function linkedGame({ game, problem }) {
  const rows = games.filter((g) => g.id === game || g.file === game);
  return rows.every((g) => g.id === rows[0].id) ? rows.find((g) => !problem || problemOf(g) === problem) : undefined;
}

/** @param {Choices} choices */
function showGame(choices) {
  const g = choices.game ? linkedGame(choices) : undefined;
  const isNew = g !== openGame;
  openGame = g;
  document.title = g ? `${shortName(g)} – ${run.title}` : run.title;
  const missing = choices.game && !g ? [`${choices.game} is not on this page.`] : [];
  byId("notice").textContent = [...run.notices, ...missing].join(" ");
  if (!g) {
    dialog.close();
    return;
  }
  if (isNew) drawGame(g);
  if (g.views) showBoards(g, g.views, choices);
  byId("previous-game").toggleAttribute("disabled", !neighbour(-1));
  byId("next-game").toggleAttribute("disabled", !neighbour(1));
  if (!dialog.open) dialog.showModal();
  if (isNew) dialog.scrollTop = 0;
}

/** @param {number} by */
const step = (by) => choose({ move: `${within(`${slider.valueAsNumber + by}`, 0, Number(slider.max))}` }, true);

/** The arrows scroll a table that has the focus. @param {KeyboardEvent} event */
function stepByKey(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTaken = event.target === slider || (event.target instanceof Element && event.target.matches(".scroll"));
  if (!by || !openGame?.steps || isTaken || event.altKey || event.metaKey) return;
  event.preventDefault();
  step(by);
}

/** A click on a group opens its ruling. A second opens that of other rule sets, if there is one. @param {MouseEvent} event */
function openRuling(event) {
  const at = openGame ? pointAt(event, openGame) : -1;
  const rulings = (openGame?.views ?? []).flatMap((view, i) => (view.group?.includes(at) ? [`${i + 1}`] : []));
  if (rulings.length > 0) choose({ view: rulings[(rulings.indexOf(chosen.view) + 1) % rulings.length], move: "" }, true);
}

function prepareGame() {
  byId("figures").addEventListener("click", openRuling);
  const leave = () => chosen.game && openGame && choose({ game: "", problem: "", view: "", move: "" });
  byId("close").addEventListener("click", leave);
  dialog.addEventListener("close", () => dialog.open || leave());
  for (const [name, by] of Object.entries({ previous: -1, next: 1 })) {
    byId(`${name}-move`).addEventListener("click", () => step(by));
    byId(`${name}-game`).addEventListener("click", () => {
      const g = neighbour(by);
      if (g) choose(linkTo(g), true);
    });
  }
  addEventListener("keydown", stepByKey);
  slider.addEventListener("input", () => choose({ move: slider.value }, true));
}

// @ts-check

const dialog = /** @type {HTMLDialogElement} */ (byId("game"));

/** @type {Game | undefined} */
let openGame;

/** @param {Game} g */
function drawListedGame(g) {
  drawGame(g);
  fillWithText("problem", g.problem && [`${g.problem.code}: ${describeProblem(g.problem)}`]);
  if (g.problem?.fix) byId("problem").append(drawTick(g, `Accept the fix: ${g.problem.fix}`));
  const signs = (g.counts?.at(-1) ?? []).map((result) => result.split(" ")[1] ?? "");
  byId("words").append(make("p", { class: "legend" }, ...explainSigns(signs)));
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
  const [isNew, last] = [g !== openGame, openGame];
  openGame = g;
  document.title = g ? `${shortName(g)} – ${run.title}` : run.title;
  byId("notice").textContent = run.notices.join(" ");
  byId("missing").hidden = !choices.game || g !== undefined;
  byId("missing").textContent = `${choices.game.replace(/~[a-z]{12}(~\d+)?$/, "")} is not on this page.`;
  if (!g) {
    dialog.close();
    if (last) focusOnRow(last);
    return;
  }
  if (isNew) drawListedGame(g);
  if (!dialog.open) dialog.showModal();
  if (g.views) showBoards(g, choices, g.problem?.move);
  byId("previous-game").toggleAttribute("disabled", !neighbour(-1));
  byId("next-game").toggleAttribute("disabled", !neighbour(1));
  if (isNew) dialog.scrollTop = 0;
}

/** A click on a group opens its ruling. @param {MouseEvent} event */
function openRuling(event) {
  const view = openGame && rulingAt(openGame, pointAt(event, openGame));
  if (view) choose({ view, move: "" }, true);
}

function prepareGame() {
  byId("figures").addEventListener("click", openRuling);
  const leave = () => chosen.game && openGame && choose({ game: "", problem: "", view: "", move: "" });
  byId("close").addEventListener("click", leave);
  dialog.addEventListener("close", () => dialog.open || leave());
  for (const [name, by] of Object.entries({ previous: -1, next: 1 })) {
    byId(`${name}-game`).addEventListener("click", () => {
      const g = neighbour(by);
      if (g) choose(linkTo(g), true);
    });
  }
}

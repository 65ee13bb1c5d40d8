const dialog = /** @type {HTMLDialogElement} */ (byId("game"));

/** @type {Game | undefined} */
let openGame;

/** @param {Game} g */
function drawListedGame(g) {
  drawGame(g);
  byId("hint").hidden = !g.views?.some((view) => view.group);
  byId("figures").classList.toggle("tappable", !byId("hint").hidden);
  fill(byId("problem"), paragraphs(g.problem && [`${g.problem.code}: ${describeProblem(g.problem)}`]));
  if (g.problem?.fix) byId("problem").append(drawTick(g, `Accept the fix: ${g.problem.fix}`));
}

/** @param {Game} g */
const linkTo = (g) => ({ game: g.id, problem: g.problem?.id ?? "", view: "", move: "" });

/** @param {number} by @returns {Game | undefined} the game so many rows on in the list */
function neighbour(by) {
  const place = list.rows.findIndex((i) => games[i] === openGame);
  return place < 0 ? undefined : games[list.rows[place + by]];
}

/** A link that a person has typed may name a file instead, if that fits only one game. @param {Choices} choices */
function linkedGame({ game, problem }) {
  const rows = games.filter((g) => g.id === game || g.file === game);
  const isNamed = (/** @type {Game} */ g) => !problem || [g.problem?.id, g.problem?.message].includes(problem);
  return rows.every((g) => g.id === rows[0].id) ? rows.find(isNamed) : undefined;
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

/**
 * Where rule sets rule differently, it goes from one ruling to the next.
 * @param {ShownGame} g @param {number} at the place of a stone @returns {string | undefined} the view of its ruling
 */
function rulingAt(g, at) {
  const rulings = (g.views ?? []).flatMap((view, i) => (view.group?.includes(at) ? [`${i + 1}`] : []));
  return rulings[(rulings.indexOf(chosen.view) + 1) % rulings.length];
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

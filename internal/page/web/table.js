// The page holds a table: a game and the steps taken with it. The program in the worker says what to show of that.
// A table that it refuses is never held, so bad input leaves the game as it was.

/**
 * @typedef {{do: string, at?: number[]}} Step
 * @typedef {{name?: string, file?: string, game?: number, size?: number, unsure?: number[],
 *   terms?: Record<string, string>, steps?: Step[]}} Table
 * @typedef {{table?: Table, link?: string, wants?: string, at?: number}} Question
 * @typedef {{error?: string, table?: Table, stage: string, answer: string, game: ShownGame, view?: number, looks: Looks,
 *   symbols: string, choices?: string[], chosen: number, counted: boolean, insist: boolean, still: boolean,
 *   overruling?: Step, taken?: string, notice?: string, terms: string, komi: string, ruling?: number,
 *   stones?: number[]}} Reply
 */

const worker = new Worker(
  URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" })),
);
worker.postMessage(byId("program").textContent);

/** @type {Table} */
let table = {};
/** @type {Reply | undefined} */
let shown;
let chosen = { view: "", move: "" };

/** @param {object} question @param {Uint8ClampedArray} [pixels] a picture to read @returns {Promise<unknown>} */
const askProgram = (question, pixels) =>
  new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(JSON.parse(data));
    worker.postMessage({ text: JSON.stringify(question), pixels });
  });

/** @param {Question} question */
const ask = (question) => /** @type {Promise<Reply>} */ (askProgram(question));

/** @param {string | undefined} message @param {boolean} isNotice whether it only tells of what has happened */
function complain(message, isNotice = false) {
  byId("message").hidden = !message;
  byId("message").classList.toggle("notice", isNotice);
  byId("error").textContent = message ?? "";
}

let queue = Promise.resolve();
let waiting = 0;

/** Each job starts from what the one before it has left, however fast they come. @param {() => unknown} job */
function inTurn(job) {
  document.body.setAttribute("aria-busy", `${++waiting > 0}`);
  queue = queue
    .then(job)
    .catch((error) => complain(`${error}`))
    .then(() => document.body.setAttribute("aria-busy", `${--waiting > 0}`));
}

/**
 * The browser's history keeps the table through a reload, and the last game behind a new one.
 * @param {Question} question
 * @param {boolean} isNew
 */
async function lay(question, isNew = false) {
  const reply = await ask(question);
  if (reply.error) {
    complain(reply.error);
    return false;
  }
  complain(reply.notice === shown?.notice ? undefined : reply.notice, true);
  table = reply.table ?? question.table ?? {};
  remember(table, location.href.split("#")[0], isNew && shown !== undefined && !question.link);
  if (isNew || reply.stage !== shown?.stage) {
    forgetCursor();
    scrollTo(0, 0);
  }
  shown = reply;
  chosen = { view: `${reply.ruling ?? reply.view ?? 1}`, move: "" };
  show(reply, isNew);
  return true;
}

/** @param {Step} step @param {Table} from */
const withStep = (step, from = table) => ({ ...from, steps: [...(from.steps ?? []), step] });

/** The page keeps no history of views. @param {Partial<typeof chosen>} change */
function choose(change, _isSmall = false) {
  chosen = { ...chosen, ...change };
  if (!shown) return;
  showBoards(shown.game, chosen);
  const isRuling = Boolean(shown.game.views?.[Number(chosen.view) - 1]?.group);
  const captions = [...byId("figures").querySelectorAll("figcaption")];
  if (shown.counted && !isRuling && !chosen.move) captions.at(-1)?.append(". Tap a group to see why it lives or dies.");
  byId("reason").replaceChildren(...captions, keys);
  byId("reason").scrollTop = 0;
  byId("below").classList.toggle("explains", isRuling);
  showCursor();
}

// The board and its key belong on the first screen.
const keys = byId("keys");
byId("table").append(byId("figures"));
byId("reason").append(keys);

const form = /** @type {HTMLFormElement} */ (byId("form"));
const choices = /** @type {HTMLSelectElement} */ (byId("choices"));
const fields = /** @type {HTMLInputElement[]} */ ([...form.elements]);

/** @param {boolean} evenWhileTyping */
function showTerms(evenWhileTyping = true) {
  for (const field of fields) {
    const recorded = field.name === "komi" ? shown?.komi : "";
    if (evenWhileTyping || field !== document.activeElement) field.value = table.terms?.[field.name] || recorded || "";
  }
  choices.selectedIndex = (shown?.chosen ?? 1) - 1;
}

/** Each button keeps its place, so that a double tap cannot press another. @param {Reply} reply */
function showButtons({ stage, overruling, insist }) {
  const [placing, playing, counting] = ["placing", "playing", "counting"].map((name) => name === stage);
  const canPress = {
    black: !playing,
    white: !playing,
    overrule: overruling,
    resume: counting,
    pass: playing,
    count: placing || insist,
    undo: table.steps?.length,
  };
  for (const [id, can] of Object.entries(canPress)) byId(id).toggleAttribute("disabled", !can);
  for (const id of ["black", "white"]) {
    byId(id).hidden = !table.size;
    byId(id).setAttribute("aria-pressed", `${placing && id === colour}`);
  }
  byId("overrule").textContent = overruling ? `Call them ${overruling.do}` : "Overrule";
  byId("count").textContent = table.size ? "Count" : "Count the board";
}

/** @param {Reply} reply @param {boolean} isNew */
function show(reply, isNew) {
  looks = reply.looks;
  // The symbols are the program's own drawing, and hold nothing of a record.
  byId("definitions").innerHTML = reply.symbols;
  document.body.dataset.stage = reply.stage;
  byId("answer").textContent = reply.answer;
  byId("summary").textContent = reply.terms;
  for (const [id, is] of Object.entries({ game: true, more: true, link: false, photo: false, choices: reply.choices }))
    byId(id).hidden = !is;
  for (const label of form.querySelectorAll("label"))
    label.hidden = label.matches(".tapped") ? !table.size : label.matches(".still") && !reply.still;
  form.querySelector("option")?.replaceChildren(table.size ? "not chosen" : "as recorded");
  fill(
    choices,
    (reply.choices ?? []).map((name) => make("option", {}, name)),
  );
  showButtons(reply);
  showTerms(isNew);
  drawGame(reply.game);
  choose({});
}

/** @param {Table} next */
function layAnew(next) {
  forgetCursor();
  return lay({ table: next });
}

/** A press that waited for its turn counts only if its button can still be pressed. @param {string} id @param {() => unknown} job */
const onPress = (id, job) =>
  byId(id).addEventListener("click", () => inTurn(() => byId(id).matches(":enabled") && job()));

for (const name of ["resume", "pass"]) onPress(name, () => layAnew(withStep({ do: name })));
onPress("count", () => layAnew(withStep({ do: shown?.insist ? "insist" : "count" })));
onPress("overrule", () => shown?.overruling && layAnew(withStep(shown.overruling)));
onPress("undo", () => layAnew({ ...table, steps: table.steps?.slice(0, -1) }));
byId("dismiss").addEventListener("click", () => complain(undefined));
addEventListener("beforeprint", () => {
  choose({ view: `${shown?.view ?? 1}`, move: "" });
  fitToPaper();
});
form.addEventListener("submit", (event) => event.preventDefault());
for (const field of fields) {
  field.addEventListener("change", () => {
    const typed = field.value;
    inTurn(
      async () => (await lay({ table: { ...table, terms: { ...table.terms, [field.name]: typed } } })) || showTerms(),
    );
  });
}
choices.addEventListener("change", () => {
  const game = choices.selectedIndex + 1;
  inTurn(async () => (await lay({ table: { name: table.name, file: table.file, game } }, true)) || showTerms());
});

// @ts-check
// The page holds a table: a game and the steps taken with it. The program in the worker says what to show of that.
// A table that it refuses is never held, so bad input leaves the game as it was.

/**
 * @typedef {{do: string, at?: number[]}} Step
 * @typedef {{name?: string, file?: string, game?: number, size?: number, terms?: Record<string, string>, steps?: Step[]}} Table
 * @typedef {{table?: Table, link?: string, wants?: string, at?: number}} Question
 * @typedef {{error?: string, table?: Table, stage: string, answer: string, game: ShownGame, view?: number, looks: Looks,
 *   symbols: string, choices?: string[], chosen: number, counted: boolean, insist: boolean, still: boolean,
 *   overruling?: Step, taken?: string}} Reply
 */

const worker = new Worker(URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" })));
worker.postMessage(byId("program").textContent);

/** @type {Table} */
let table = {};
/** @type {Reply | undefined} */
let shown;
let chosen = { view: "", move: "" };

/** @param {Question} question @returns {Promise<Reply>} */
const ask = (question) =>
  new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(JSON.parse(data));
    worker.postMessage(JSON.stringify(question));
  });

/** @param {string | undefined} message */
function complain(message) {
  byId("error").hidden = !message;
  byId("error").textContent = message ?? "";
}

let queue = Promise.resolve();
let waiting = 0;

/** Each job starts from what the one before it has left, however fast they come. @param {() => unknown} job */
function inTurn(job) {
  document.body.setAttribute("aria-busy", `${++waiting > 0}`);
  queue = queue.then(job).catch((error) => complain(`${error}`)).then(() => document.body.setAttribute("aria-busy", `${--waiting > 0}`));
}

/**
 * The browser's history keeps the table through a reload, and the last game behind a new one.
 * @param {Question} question
 * @param {boolean} isNew
 */
async function lay(question, isNew = false) {
  const reply = await ask(question);
  complain(reply.error);
  if (reply.error) return false;
  table = reply.table ?? question.table ?? {};
  history[isNew && shown && !question.link ? "pushState" : "replaceState"](table, "", location.href.split("#")[0]);
  if (isNew || reply.stage !== shown?.stage) {
    forgetCursor();
    scrollTo(0, 0);
  }
  const ruling = question.at === undefined ? undefined : rulingAt(reply.game, question.at);
  shown = reply;
  chosen = { view: ruling ?? `${reply.view ?? 1}`, move: "" };
  show(reply);
  return true;
}

/** @param {Step} step @param {Table} from */
const withStep = (step, from = table) => ({ ...from, steps: [...(from.steps ?? []), step] });

/** @param {Partial<typeof chosen>} change */
function choose(change) {
  chosen = { ...chosen, ...change };
  if (shown) showBoards(shown.game, chosen);
  showCursor();
}

const form = /** @type {HTMLFormElement} */ (byId("form"));
const choices = /** @type {HTMLSelectElement} */ (byId("choices"));
const fields = /** @type {HTMLInputElement[]} */ ([...form.elements]);

function showTerms() {
  for (const field of fields) field.value = table.terms?.[field.name] ?? "";
  choices.selectedIndex = (shown?.chosen ?? 1) - 1;
}

/** @param {Reply} reply */
function show(reply) {
  const { stage, game, overruling } = reply;
  looks = reply.looks;
  // The symbols are the program's own drawing, and hold nothing of a record.
  byId("definitions").innerHTML = reply.symbols;
  document.body.dataset.stage = stage;
  byId("answer").textContent = reply.answer;
  byId("overrule").textContent = `Call them ${overruling?.do}`;
  const [placing, counting] = [stage === "placing", stage === "counting"];
  const isThere = {
    game: true, more: true, bar: true, link: false, choices: reply.choices,
    black: placing, white: placing, count: placing, pass: stage === "playing",
    overrule: overruling, insist: reply.insist, resume: counting, place: counting && table.size,
  };
  for (const [id, is] of Object.entries(isThere)) byId(id).hidden = !is;
  for (const label of form.querySelectorAll("label")) label.hidden = label.matches(".tapped") ? !table.size : label.matches(".still") && !reply.still;
  byId("undo").toggleAttribute("disabled", !table.steps?.length);
  fill(choices, (reply.choices ?? []).map((name) => make("option", {}, name)));
  for (const field of fields) if (field !== document.activeElement) field.value = table.terms?.[field.name] ?? "";
  choices.selectedIndex = reply.chosen - 1;
  drawGame(game);
  choose({});
}

for (const name of ["count", "place", "resume", "insist", "pass"]) {
  byId(name).addEventListener("click", () => inTurn(() => (forgetCursor(), lay({ table: withStep({ do: name }) }))));
}
byId("overrule").addEventListener("click", () => inTurn(() => shown?.overruling && lay({ table: withStep(shown.overruling) })));
byId("undo").addEventListener("click", () => inTurn(() => (forgetCursor(), lay({ table: { ...table, steps: table.steps?.slice(0, -1) } }))));
byId("error").addEventListener("click", () => complain(undefined));
form.addEventListener("submit", (event) => event.preventDefault());
for (const field of fields) {
  field.addEventListener("change", () => {
    const typed = field.value;
    inTurn(async () => (await lay({ table: { ...table, terms: { ...table.terms, [field.name]: typed } } })) || showTerms());
  });
}
choices.addEventListener("change", () => {
  const game = choices.selectedIndex + 1;
  inTurn(async () => (await lay({ table: { name: table.name, file: table.file, game } }, true)) || showTerms());
});

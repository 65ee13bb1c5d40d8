// @ts-check
// A tap acts at once. The arrows of the bar then take it back and make it one point over, since a finger is wider than a point.

/** The place of the cursor, and the table as it was before the tap there. @type {{at: number, before?: Table}} */
let cursor = { at: -1 };
let colour = "black";

function forgetCursor() {
  cursor = { at: -1 };
}

function showCursor() {
  document.querySelector(".cursor")?.remove();
  const { width = 1, height = 1 } = shown?.game ?? {};
  const [x, y] = centreOf(cursor.at, width).map((length) => length - looks.step / 2);
  const hint = shown?.counted ? "Tap a group" : "";
  const isSet = cursor.at >= 0;
  if (isSet) document.querySelector("figure:last-child .board")?.append(make("rect", { class: "cursor", x, y, width: looks.step, height: looks.step }));
  byId("point").textContent = isSet ? `${"ABCDEFGHJKLMNOPQRSTUVWXYZ"[cursor.at % width] ?? ""}${height - Math.floor(cursor.at / width)}` : hint;
  for (const button of byId("nudges").querySelectorAll("button")) button.disabled = !isSet;
}

/** @param {number} at @param {Table} before */
async function tap(at, before) {
  cursor = { at, before };
  const step = { do: shown?.stage === "playing" ? "play" : colour, at: [at] };
  if (await lay(shown?.stage === "counting" ? { table, at } : { table: withStep(step, before) })) return;
  // A slip that is moved onto a forbidden point is taken back all the same.
  const why = byId("error").textContent ?? "";
  if (before !== table) await lay({ table: before });
  cursor.before = table;
  complain(why);
  showCursor();
}

/** @param {string} key @returns {number} the place beside the cursor, or the centre if there is none yet */
function beside(key) {
  const { width = 1, height = 1 } = shown?.game ?? {};
  if (cursor.at < 0) return (height >> 1) * width + (width >> 1);
  const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [0, 0];
  return within(`${Math.floor(cursor.at / width) + down}`, 0, height - 1) * width + within(`${(cursor.at % width) + across}`, 0, width - 1);
}

/** @param {string} name */
function takeUp(name) {
  colour = name;
  for (const id of ["black", "white"]) byId(id).setAttribute("aria-pressed", `${id === name}`);
}

const figures = byId("figures");
figures.tabIndex = 0;
figures.setAttribute("role", "application");
figures.setAttribute("aria-label", "The board. The arrows choose a point, and Enter taps it.");
figures.addEventListener("click", (event) => {
  const at = shown ? pointAt(event, shown.game) : -1;
  if (at >= 0) inTurn(() => tap(at, table));
});
figures.addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.altKey || event.metaKey || !/^(Arrow|Enter| )/.test(key)) return;
  event.preventDefault();
  inTurn(() => {
    if (!key.startsWith("Arrow")) return tap(beside(""), table);
    cursor = { at: beside(key) };
    return showCursor();
  });
});
for (const button of byId("nudges").querySelectorAll("button")) {
  button.addEventListener("click", () => inTurn(() => tap(beside(button.value), { ...(cursor.before ?? table), terms: table.terms })));
}
for (const id of ["black", "white"]) byId(id).addEventListener("click", () => inTurn(() => takeUp(id)));
takeUp(colour);

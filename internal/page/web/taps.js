// A tap acts at once. The arrows of the bar then take it back and make it one point over, since a finger is wider than a point.

/** The place of the cursor, and the table as it was before the tap there. @type {{at: number, before?: Table}} */
let cursor = { at: -1 };
let colour = "black";

function forgetCursor() {
  cursor = { at: -1 };
}

/** @param {number} at @param {string} style */
function square(at, style) {
  const [x, y] = centreOf(at, shown?.game.width ?? 1).map((length) => length - looks.step / 2);
  return make("rect", { class: style, x, y, width: looks.step, height: looks.step });
}

function showCursor() {
  document.querySelector(".cursor")?.remove();
  const { width = 1, height = 1 } = shown?.game ?? {};
  const isSet = cursor.at >= 0;
  if (isSet) document.querySelector("figure:last-child .board")?.append(square(cursor.at, "cursor"));
  byId("point").textContent = isSet
    ? `${looks.columns[cursor.at % width]}${height - Math.floor(cursor.at / width)}`
    : "";
  for (const button of byId("nudges").querySelectorAll("button[value]")) button.toggleAttribute("disabled", !isSet);
}

/** @param {number} at @param {Table} before */
async function tap(at, before) {
  // Only a tap that puts a stone on an empty point can be moved.
  cursor = { at, before: shown?.stones?.includes(at) ? undefined : before };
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
  return (
    within(`${Math.floor(cursor.at / width) + down}`, 0, height - 1) * width +
    within(`${(cursor.at % width) + across}`, 0, width - 1)
  );
}

/** An arrow moves the stone that was just tapped to the next empty point. It never changes another. @param {string} key */
function nudge(key) {
  const from = cursor;
  if (shown?.stage === "counting") return tap(beside(key), table);
  cursor = { at: beside(key) };
  if (!from.before) return showCursor();
  while (shown?.stones?.includes(cursor.at) && beside(key) !== cursor.at) cursor = { at: beside(key) };
  if (!shown?.stones?.includes(cursor.at)) return tap(cursor.at, { ...from.before, terms: table.terms });
  cursor = from;
}

/** On a board that has been counted, taking up a colour goes back to its stones. @param {string} name */
async function takeUp(name) {
  colour = name;
  cursor = { at: cursor.at };
  if (shown?.stage === "counting") await layAnew(withStep({ do: "place" }));
  if (shown) showButtons(shown);
}

/** The place where a finger went down, and any that it has since been dragged over. @type {number[]} */
let dragged = [];

/** The row follows the line from where the finger went down. @param {PointerEvent} event */
function drag(event) {
  const at = shown?.stage === "placing" && dragged.length > 0 ? pointAt(event, shown.game) : -1;
  if (at < 0 || !shown) return;
  const [{ width }, [first]] = [shown.game, dragged];
  const [across, down] = [(at % width) - (first % width), Math.floor(at / width) - Math.floor(first / width)];
  const [length, stride] = Math.abs(across) >= Math.abs(down) ? [across, 1] : [down, width];
  dragged = Array.from({ length: Math.abs(length) + 1 }, (_, i) => first + i * Math.sign(length) * stride);
  showDragged();
}

function showDragged() {
  for (const mark of document.querySelectorAll(".dragged")) mark.remove();
  for (const at of dragged.length > 1 ? dragged : []) figures.querySelector(".board")?.append(square(at, "dragged"));
}

/** @returns {number[]} the places that were under the finger */
function lift() {
  const places = dragged;
  dragged = [];
  showDragged();
  return places;
}

const figures = byId("figures");
figures.tabIndex = 0;
figures.setAttribute("role", "application");
figures.setAttribute("aria-label", "The board. The arrows choose a point, Enter taps it, and C changes the colour.");
figures.addEventListener("pointerdown", (event) => {
  const at = shown && event.isPrimary && event.button === 0 ? pointAt(event, shown.game) : -1;
  dragged = at < 0 ? [] : [at];
});
figures.addEventListener("pointermove", drag);
// A tap is not left to the click, which a browser drops if the board is drawn anew while the finger is down.
addEventListener("pointerup", (event) => {
  const at = lift();
  if (at.length > 1) inTurn(() => layAnew(withStep({ do: colour, at })));
  else if (at.length > 0 && shown && pointAt(event, shown.game) >= 0) inTurn(() => tap(at[0], table));
});
addEventListener("pointercancel", lift);
addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
  const isTyped =
    altKey || ctrlKey || metaKey || (target instanceof Element && target.matches("input, select, textarea"));
  if (key.toLowerCase() === "c" && !isTyped && shown?.stage === "placing")
    inTurn(() => takeUp(colour === "black" ? "white" : "black"));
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
for (const button of byId("nudges").querySelectorAll("button[value]")) {
  button.addEventListener("click", () => inTurn(() => nudge(button.getAttribute("value") ?? "")));
}
for (const id of ["black", "white"]) onPress(id, () => takeUp(id));

// The fixes that a reader of an audit accepts. The browser keeps the ticks, where it may, so that a reload loses none.
// Each tick has an entry of its own, so that two tabs cannot overwrite each other's.

/** @param {Game} g */
const fixOf = (g) => JSON.stringify(["kifu tick", location.pathname, g.problem?.tick]);

/** @type {Set<string>} */
let ticked = new Set();

function loadTicks() {
  try {
    ticked = new Set(Object.keys(localStorage));
  } catch {
    // The ticks then last as long as the page is open.
  }
}

const accepted = () => games.filter((g) => g.problem?.cells && ticked.has(fixOf(g)));

/** @param {Game[]} some @param {boolean} on */
function tick(some, on) {
  const fixes = some.filter((g) => g.problem?.cells).map(fixOf);
  for (const fix of fixes) ticked[on ? "add" : "delete"](fix);
  try {
    for (const fix of fixes) on ? localStorage.setItem(fix, "") : localStorage.removeItem(fix);
  } catch {
    // As in loadTicks.
  }
  showTicks();
}

function showTicks() {
  for (const box of document.querySelectorAll("input[data-fix]")) {
    /** @type {HTMLInputElement} */ (box).checked = ticked.has(box.getAttribute("data-fix") ?? "");
  }
  const number = accepted().length;
  byId("save").textContent = `Save ${number} ${number === 1 ? "fix" : "fixes"} as CSV`;
  byId("save").toggleAttribute("disabled", number === 0);
}

/** @param {Game} g @param {string} label */
function drawTick(g, label) {
  const box = /** @type {HTMLInputElement} */ (
    make("input", { type: "checkbox", "data-fix": fixOf(g), change: () => tick([g], box.checked) })
  );
  box.checked = ticked.has(fixOf(g));
  return make("label", { click: (event) => event.stopPropagation() }, box, ` ${label}`);
}

function saveFixes() {
  const rows = [
    ["file", "game", "code", "message", "property", "value", "fingerprint"],
    ...accepted().map((g) => g.problem?.cells ?? []),
  ];
  const lines = rows.map((cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  /** @type {HTMLElement} */ (make("a", { href, download: "fixes.csv" })).click();
}

function prepareFixes() {
  if (!games.some((g) => g.problem?.cells)) return;
  byId("fixes").hidden = false;
  loadTicks();
  addEventListener("storage", (event) => {
    if (event.key === null) ticked.clear();
    else ticked[event.newValue === null ? "delete" : "add"](event.key);
    showTicks();
  });
  byId("tick-all").addEventListener("click", () =>
    tick(
      list.rows.map((i) => games[i]),
      true,
    ),
  );
  byId("untick-all").addEventListener("click", () =>
    tick(
      list.rows.map((i) => games[i]),
      false,
    ),
  );
  byId("save").addEventListener("click", saveFixes);
  showTicks();
}

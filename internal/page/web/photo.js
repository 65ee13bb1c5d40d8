// A picture is read, and its reading is corrected, before it becomes a board. Only the stones then go into the table.

/**
 * @typedef {{X: number, Y: number}} XY
 * @typedef {{error?: string, size: number, corners: XY[], points?: XY[], stones?: number[], unsure?: number[]}} Reading
 */

/** The program looks at no more pixels than these across. */
const LONGEST_SIDE = 1280;
const STONES = ["empty", "black", "white"];

const canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
const overlay = /** @type {SVGSVGElement} */ (document.querySelector("#overlay"));

/** @type {Reading} */
let reading = { size: 19, corners: [] };

/** @param {ImageBitmap} picture */
async function openPicture(picture) {
  const scale = Math.min(LONGEST_SIDE / Math.max(picture.width, picture.height), 1);
  [canvas.width, canvas.height] = [picture.width, picture.height].map((side) => Math.max(Math.floor(side * scale), 1));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return;
  context.imageSmoothingQuality = "high";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  overlay.setAttribute("viewBox", `0 0 ${canvas.width} ${canvas.height}`);
  overlay.replaceChildren();
  complain(undefined);
  byId("photo-says").textContent = "Reading the picture…";
  byId("photo").hidden = false;
  scrollTo(0, 0);
  await readPhoto({});
}

/** @param {{size?: number, corners?: XY[]}} given */
async function readPhoto(given) {
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
  reading = {
    size: 19,
    corners: [],
    .../** @type {object} */ (await askProgram({ width: canvas.width, ...given }, pixels)),
  };
  showReading();
}

const apart = (/** @type {XY} */ p, /** @type {XY} */ q) => Math.hypot(p.X - q.X, p.Y - q.Y);
const spacing = () => apart(reading.corners[0], reading.corners[2]) / Math.SQRT2 / (reading.size - 1);

function showReading() {
  const { error, size, corners, points = [], stones = [], unsure = [] } = reading;
  const circle = (/** @type {XY} */ { X, Y }, /** @type {number} */ r, /** @type {string} */ style) =>
    make("circle", { cx: X, cy: Y, r, class: style });
  fill(overlay, [
    ...points.map((point, at) => circle(point, spacing() * (stones[at] ? 0.22 : 0.06), STONES[stones[at]])),
    ...unsure.map((at) => circle(points[at], spacing() / 2, "unsure")),
    ...corners.map((corner) => circle(corner, Math.max(canvas.width, canvas.height) / 25, "corner")),
  ]);
  const doubt =
    unsure.length > 0 ? `Check the points that are ringed in red (${unsure.length}).` : "No point is in doubt.";
  byId("photo-says").textContent = error
    ? `${error} Or drag the four corners onto the board.`
    : `The board is ${size}×${size}. ${doubt}`;
  for (const button of byId("lines").querySelectorAll("button"))
    button.setAttribute("aria-pressed", `${Number(button.value) === size}`);
  byId("accept").toggleAttribute("disabled", Boolean(error));
}

/** @param {PointerEvent} event @returns {XY} */
function placeInPicture({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(overlay.getScreenCTM()?.inverse());
  return { X: x, Y: y };
}

/** A tap gives the nearest point the next colour, and so settles it. @param {XY} place */
function correct(place) {
  const { points = [], stones = [], unsure = [] } = reading;
  const distances = points.map((point) => apart(point, place));
  const at = distances.indexOf(Math.min(...distances));
  if (at < 0 || distances[at] > spacing()) return;
  stones[at] = (stones[at] + 1) % STONES.length;
  reading.unsure = unsure.filter((other) => other !== at);
  showReading();
}

/** Where a finger went down, and on which corner. A corner that is not moved is tapped like any point. */
let press = { x: 0, y: 0, corner: -1, hasMoved: false };

overlay.addEventListener("pointerdown", (event) => {
  const corner = [...overlay.querySelectorAll(".corner")].indexOf(/** @type {Element} */ (event.target));
  press = { x: event.clientX, y: event.clientY, corner, hasMoved: false };
  overlay.setPointerCapture(event.pointerId);
});
overlay.addEventListener("pointermove", (event) => {
  const SHAKE = 6;
  if (!overlay.hasPointerCapture(event.pointerId)) return;
  press.hasMoved ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SHAKE;
  if (!press.hasMoved || press.corner < 0) return;
  reading.corners[press.corner] = placeInPicture(event);
  showReading();
});
overlay.addEventListener("pointerup", (event) => {
  const [place, { size, corners }] = [placeInPicture(event), reading];
  if (!press.hasMoved) inTurn(() => correct(place));
  else if (press.corner >= 0) inTurn(() => readPhoto({ size, corners }));
});
for (const button of byId("lines").querySelectorAll("button")) {
  button.addEventListener("click", () =>
    inTurn(() => readPhoto({ size: Number(button.value), corners: reading.corners })),
  );
}

function closePhoto() {
  byId("photo").hidden = true;
  canvas.width = 0;
}

onPress("discard", closePhoto);
onPress("accept", async () => {
  const { size, stones = [], unsure } = reading;
  const steps = ["black", "white"].map((name) => ({
    do: name,
    at: [...stones.keys()].filter((at) => STONES[stones[at]] === name),
  }));
  if (await lay({ table: { size, unsure, steps: [...steps, { do: "count" }] } }, true)) closePhoto();
});

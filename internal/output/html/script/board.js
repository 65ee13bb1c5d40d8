// @ts-check
// A board is a letter for each point. kifu draws the symbol of each letter, so the page knows nothing of the marks.

const { step: STEP, border: BORDER } = run.looks;

/** @param {string} letter @param {number} x @param {number} y */
const drawPoint = (letter, x, y) =>
  make("use", { href: `#look-${letter.charCodeAt(0)}`, x, y, "data-means": run.looks.meanings[letter].map((meaning) => `(${meaning})`).join("") });

/** @param {Game} g @param {Figure} figure */
function drawFigure({ width, height }, { caption, points }) {
  const span = (/** @type {number} */ lines) => (lines - 1) * STEP + 2 * BORDER;
  const marks = [...points].map((letter, i) => drawPoint(letter, BORDER + (i % width) * STEP, BORDER + Math.floor(i / width) * STEP));
  const attributes = { class: "board", viewBox: `0 0 ${span(width)} ${span(height)}`, role: "img", "aria-label": caption };
  const board = make("svg", attributes, make("use", { href: `#wood-${width}x${height}` }), ...marks);
  return make("figure", {}, board, make("figcaption", {}, caption));
}

/** @param {MouseEvent} event @param {{width: number, height: number}} size @returns {number} the place of the point under it, or -1 */
function pointAt(event, { width, height }) {
  const board = event.target instanceof Element ? event.target.closest("svg.board") : null;
  if (!(board instanceof SVGSVGElement)) return -1;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const [column, row] = [x, y].map((length) => Math.round((length - BORDER) / STEP));
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : -1;
}

/** @param {Figure[]} figures */
function explainMarks(figures) {
  const shown = new Set(figures.flatMap((figure) => [...new Set(figure.points)]).flatMap((letter) => run.looks.meanings[letter]));
  return run.looks.legend.filter(([meaning]) => shown.has(meaning)).map(([meaning, letter]) => {
    const wood = make("rect", { width: STEP, height: STEP, fill: "#e6bd73" });
    return make("span", {}, make("svg", { viewBox: `0 0 ${STEP} ${STEP}` }, wood, drawPoint(letter, STEP / 2, STEP / 2)), meaning);
  });
}

/** @param {Game} g @returns {string[]} the first is the start, and each other a move */
const stepsOf = (g) => g.steps?.split(";").slice(0, -1) ?? [];

const SGF_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {Game} g @param {string} step */
const changesOf = (g, step) =>
  [...step.matchAll(/([.XO])(.)(.)/g)].map(([, stone, x, y]) => ({ stone, at: SGF_LETTERS.indexOf(y) * g.width + SGF_LETTERS.indexOf(x) }));

/** @param {Game} g @param {number} move @returns {Figure} */
function figureAt(g, move) {
  const blank = run.looks.blanks[`${g.width}x${g.height}`];
  const steps = stepsOf(g).slice(0, move + 1);
  const points = [...blank];
  for (const { stone, at } of steps.flatMap((step) => changesOf(g, step))) points[at] = run.looks.stones[stone] ?? blank[at];
  const idle = { B: "Black", W: "White" }[steps[move][0]];
  const played = move > 0 && !idle ? changesOf(g, steps[move]).findLast(({ stone }) => stone !== ".") : undefined;
  if (played && points[played.at] !== blank[played.at]) points[played.at] = run.looks.stones[played.stone.toLowerCase()];
  const isAdded = move > stepsOf(g).length - 1 - (g.added ?? 0);
  const remarks = [g.line, isAdded && "which kifu added to finish the game"].filter(Boolean);
  const caption = [move === 0 ? "Before the first move" : `After move ${move}`, ...remarks].join(", ");
  return { caption: idle ? `${caption}, in which ${idle} places no stone` : caption, points: points.join("") };
}

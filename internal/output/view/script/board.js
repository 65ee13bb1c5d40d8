// A board is a letter for each point. kifu draws the symbol of each letter, so the page knows nothing of the marks.

/** The page sets this. @type {Looks} */
let looks;

/** @param {string} letter @param {number} x @param {number} y */
const drawPoint = (letter, x, y) =>
  make("use", {
    href: `#look-${letter.charCodeAt(0)}`,
    x,
    y,
    "data-means": looks.meanings[letter].map((meaning) => `(${meaning})`).join(""),
  });

/** @param {number} at the place of a point @param {number} width @returns {[number, number]} */
const centreOf = (at, width) => [
  looks.border + (at % width) * looks.step,
  looks.border + Math.floor(at / width) * looks.step,
];

/** @param {ShownGame} g @param {Figure} figure */
function drawFigure({ width, height }, { caption, points }) {
  const span = (/** @type {number} */ lines) => (lines - 1) * looks.step + 2 * looks.border;
  const marks = [...points].map((letter, i) => drawPoint(letter, ...centreOf(i, width)));
  const attributes = {
    class: "board",
    viewBox: `0 0 ${span(width)} ${span(height)}`,
    role: "img",
    "aria-label": caption,
  };
  const board = make("svg", attributes, make("use", { href: `#wood-${width}x${height}` }), ...marks);
  return make("figure", {}, board, make("figcaption", {}, caption));
}

/** @param {MouseEvent} event @param {{width: number, height: number}} size @returns {number} the place of the point under it, or -1 */
function pointAt(event, { width, height }) {
  const board = event.target instanceof Element ? event.target.closest("svg.board") : null;
  if (!(board instanceof SVGSVGElement)) return -1;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const [column, row] = [x, y].map((length) => Math.round((length - looks.border) / looks.step));
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : -1;
}

/** @param {Figure[]} figures */
function explainMarks(figures) {
  const shown = new Set(
    figures.flatMap((figure) => [...new Set(figure.points)]).flatMap((letter) => looks.meanings[letter]),
  );
  return looks.legend
    .filter(([meaning]) => shown.has(meaning))
    .map(([meaning, letter]) => {
      const wood = make("rect", { width: looks.step, height: looks.step, fill: "#e6bd73" });
      return make(
        "span",
        {},
        make(
          "svg",
          { viewBox: `0 0 ${looks.step} ${looks.step}` },
          wood,
          drawPoint(letter, looks.step / 2, looks.step / 2),
        ),
        meaning,
      );
    });
}

/** @param {ShownGame} g @returns {string[]} the first is the start, and each other a move */
const stepsOf = (g) => g.steps?.split(";").slice(0, -1) ?? [];

const SGF_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {ShownGame} g @param {string} step */
const changesOf = (g, step) =>
  [...step.matchAll(/([.XO])(.)(.)/g)].map(([, stone, x, y]) => ({
    stone,
    at: SGF_LETTERS.indexOf(y) * g.width + SGF_LETTERS.indexOf(x),
  }));

/** @param {ShownGame} g @param {number} move @returns {Figure} */
function figureAt(g, move) {
  const blank = looks.blanks[`${g.width}x${g.height}`];
  const steps = stepsOf(g).slice(0, move + 1);
  const points = [...blank];
  for (const { stone, at } of steps.flatMap((step) => changesOf(g, step)))
    points[at] = looks.stones[stone] ?? blank[at];
  const idle = { B: "Black", W: "White" }[steps[move][0]];
  const played = move > 0 && !idle ? changesOf(g, steps[move]).findLast(({ stone }) => stone !== ".") : undefined;
  if (played && points[played.at] !== blank[played.at]) points[played.at] = looks.stones[played.stone.toLowerCase()];
  const isAdded = move > stepsOf(g).length - 1 - (g.added ?? 0);
  const remarks = [g.line, isAdded && "which kifu added to finish the game"].filter(Boolean);
  const caption = [move === 0 ? "Before the first move" : `After move ${move}`, ...remarks].join(", ");
  return { caption: idle ? `${caption}, in which ${idle} places no stone` : caption, points: points.join("") };
}

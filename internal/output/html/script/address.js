// All that the reader has chosen lives in the address, so that it can be copied, reloaded and gone back from.

/** A game goes by its ID, which outlasts the page. Numbers count from 1, and a sort with a minus has the largest first. */
const NOTHING_CHOSEN = {
  search: "",
  only: "",
  player: "",
  sort: "",
  page: "",
  game: "",
  problem: "",
  view: "",
  move: "",
};

/** @typedef {typeof NOTHING_CHOSEN} Choices */

/** @returns {Choices} */
const readAddress = () => ({ ...NOTHING_CHOSEN, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });

let chosen = readAddress();

/** @param {Choices} choices */
const addressOf = (choices) => `#${new URLSearchParams(Object.entries(choices).filter(([, value]) => value !== ""))}`;

/**
 * @param {Partial<Choices>} change
 * @param {boolean} small a small change is no stop for the Back button
 */
function choose(change, small = false) {
  chosen = { ...chosen, ...change };
  remember(null, addressOf(chosen), !small);
  show();
}

function followAddress() {
  forgetUnwritten();
  chosen = readAddress();
  show();
}

/** A link to some of the games leads to them, and not to the totals above. */
function goToChosen() {
  const { search, only, player, sort, page } = chosen;
  if (search || only || player || sort || page) byId(games.length > 0 ? "list" : "tables").scrollIntoView();
}

/** Back from a player's games leads to his name in the standings. @param {string} player */
function goToStandings(player) {
  const link = [...byId("standings").querySelectorAll("a")].find((a) => a.textContent === player);
  link?.focus();
  link?.scrollIntoView({ block: "center" });
}

function show() {
  showFlagged(chosen);
  showList(chosen);
  showGame(chosen);
}

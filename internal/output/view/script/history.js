// Safari throws once a page has written to its history 100 times in 30 seconds. So a write may have to wait,
// and only the newest of those that wait is made. The page goes on from its own state, and loses nothing.

/** This leaves room for the write that is made as the page closes. */
const MOST_WRITES = 80;
const WRITING_WINDOW = 30_000;

/** The times of the latest writes. @type {number[]} */
let writes = [];
/** @type {{state: unknown, address: string, isStop: boolean} | undefined} */
let unwritten;
let retrying = 0;

/** @param {boolean} isLastChance */
function writeHistory(isLastChance = false) {
  clearTimeout(retrying);
  writes = writes.filter((time) => Date.now() - time < WRITING_WINDOW);
  try {
    if (unwritten && (writes.length < MOST_WRITES || isLastChance)) {
      history[unwritten.isStop ? "pushState" : "replaceState"](unwritten.state, "", unwritten.address);
      writes.push(Date.now());
      unwritten = undefined;
    }
  } catch {
    // It is tried again.
  }
  if (unwritten) retrying = setTimeout(writeHistory, 500);
  // This listener slows every departure from the page, so it is there only while a write waits.
  if (unwritten) addEventListener("beforeunload", writeNow);
  else removeEventListener("beforeunload", writeNow);
}

const writeNow = () => writeHistory(true);

/** @param {unknown} state @param {string} address @param {boolean} isStop whether the Back button stops before it */
function remember(state, address, isStop) {
  unwritten = { state, address, isStop: isStop || Boolean(unwritten?.isStop) };
  writeHistory();
}

/** A write that still waits belongs to the entry that the reader has just left. */
function forgetUnwritten() {
  unwritten = undefined;
}

addEventListener("visibilitychange", writeNow);

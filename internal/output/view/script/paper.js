/** The more there is to say of a game, the smaller its board, and then its type. */
function fitToPaper() {
  const sheet = byId("game");
  // Letter is shorter than A4, and has 255 mm between the margins.
  const fits = () => sheet.offsetHeight <= (248 * 96) / 25.4;
  const setType = (/** @type {number} */ points) => sheet.style.setProperty("--type", `${points}pt`);
  const setBoard = (/** @type {number} */ mm) => sheet.style.setProperty("--board", `${mm}mm`);
  sheet.classList.add("paper");
  setType(10);
  setBoard(120);
  for (let mm = 115; mm >= 90 && !fits(); mm -= 5) setBoard(mm);
  if (!fits()) sheet.classList.add("crowded");
  for (let points = 10; points >= 3 && !fits(); points -= 0.25) setType(points);
}

addEventListener("beforeprint", fitToPaper);
addEventListener("afterprint", () => byId("game").classList.remove("paper", "crowded"));

showTotals();
prepareList();
prepareGame();
prepareFixes();
addEventListener("hashchange", () => {
  const [before, { player }] = [list.drawnFor, chosen];
  followAddress();
  if (player && !chosen.player) goToStandings(player);
  if (list.drawnFor !== before) goToChosen();
});
history.scrollRestoration = "manual";
show();
goToChosen();

// @ts-check

showTotals();
prepareList();
prepareGame();
prepareFixes();
addEventListener("hashchange", () => {
  const before = list.drawnFor;
  followAddress();
  if (list.drawnFor !== before) goToChosen();
});
history.scrollRestoration = "manual";
show();
goToChosen();

// @ts-check

showTotals();
prepareList();
prepareGame();
addEventListener("hashchange", followAddress);
show();

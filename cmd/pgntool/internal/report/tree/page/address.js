// Keeps what is shown in the page's address: #moves=e4,c5,Nf3&at=2&side=black.
/* global addressOf, gameList, games, isFlipped, line, look, resultLabels, enoughGames, sorting, tree, viewer */
/* exported addStep, amendStep, readAddress */

/** Marks the entries of the browser's history that the page made, as against an address that was typed. */
const ownEntry = "explorer";

/** @returns {string} */
function address() {
  return addressOf({
    moves: line.text,
    at: line.played < line.moves.length ? String(line.played) : "",
    colour: line.colour,
    game: viewer.game?.id ?? "",
    ply: viewer.game ? String(viewer.played) : "",
    side: look.turned ? ["white", "black"][Number(isFlipped())] : "",
    sort: sorting.text,
    result: gameList.result,
    order: gameList.order.value,
    least: enoughGames.value === enoughGames.defaultValue ? "" : enoughGames.value,
  });
}

/** Makes a step in the browser's history, which its Back button undoes. */
function addStep() {
  history.pushState(ownEntry, "", address());
}

function amendStep() {
  history.replaceState(ownEntry, "", address());
}

/**
 * Back and Forward change the position, and leave alone how the reader likes to see it.
 * @param {boolean} isLoading
 * @returns {string} what the page lacks of the address, as a sentence, or ""
 */
function readAddress(isLoading) {
  const parts = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string) => string} */
  const part = (name) => parts.get(name) ?? "";
  const colour = part("colour");
  const lacking = line.follow(part("moves"), tree.side === "either" && (colour === "white" || colour === "black") ? colour : "");
  if (/^\d+$/.test(part("at"))) line.goTo(Number(part("at")));
  viewer.open(games.find(({ id, hasMoves }) => hasMoves && id === part("game")));
  viewer.goTo(parseInt(part("ply"), 10) || 0);
  if (isLoading || history.state !== ownEntry) {
    look.turned = false;
    look.turned = parts.has("side") && (part("side") === "black") !== isFlipped();
    sorting.text = part("sort");
    gameList.result = resultLabels.some(([result]) => result === part("result")) ? part("result") : "";
    gameList.order.value = part("order") === "latest" ? "latest" : "";
    enoughGames.value = part("least") || enoughGames.defaultValue;
  }
  if (lacking) return `The address goes on with ${lacking}, which this page does not have here.`;
  return part("game") && !viewer.game ? "The address names a game that this page does not have." : "";
}

// What clicks, keys and the browser's buttons do. It comes last, and starts the page.
/* global amendStep, byId, chooseColour, chooseNext, closeGame, enoughGames, flip, followBranch, hold, isFlipped, line, look, movesOfHeld */
/* global play, readAddress, show, showWorstLines, stepForward, stepTo, targetsOf, viewer, watchPieces */

/**
 * @param {string} square
 * @returns {Move[]} more than one only for a promotion
 */
function movesTo(square) {
  const exact = movesOfHeld().filter((move) => targetsOf(move)[0] === square);
  return exact.length ? exact : movesOfHeld().filter((move) => targetsOf(move).includes(square));
}

/** @param {string} square */
function putDown(square) {
  const moves = movesTo(square);
  if (moves.length === 1) play(moves[0]);
  else if (moves.length) show(`Choose ${moves.map((move) => move.san).join(" or ")} in the list.`);
  else if (!look.moves.length) show();
  else if (look.held.endsWith("@")) show(`${line.place.omitted ? "The page has no move" : "No game here had"} ${look.held}${square}.`);
  else show(`${line.place.omitted ? "The page has no move" : "No game here went"} from ${look.held} to ${square}.`);
}

watchPieces(byId("board"), {
  isFlipped,
  held: () => look.held,
  hold,
  canHold(square) {
    const side = line.place.fen.includes(" w ") ? "by-white" : "by-black";
    return !viewer.game && byId("board").querySelector(`.${side}[data-square="${square}"]`) !== null;
  },
  canPut: (square) => movesTo(square).length > 0,
  put: putDown,
});

/** @type {Record<string, () => void>} by the id of their button */
const actions = {
  start: () => stepTo(0),
  back: () => stepTo((viewer.game ? viewer : line).played - 1),
  forward: stepForward,
  end: () => stepTo(Infinity),
  flip,
  close: closeGame,
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
for (const button of byId("colours").querySelectorAll("button")) {
  button.addEventListener("click", () => chooseColour(/** @type {Colour} */ (button.value)));
}
enoughGames.addEventListener("input", () => {
  showWorstLines(line, followBranch);
  amendStep();
});

/** @type {Record<string, (() => void) | undefined>} */
const keys = { Home: actions.start, ArrowLeft: actions.back, ArrowRight: stepForward, End: actions.end, f: flip, F: flip, Escape: closeGame };
/** @type {Record<string, (() => void) | undefined>} */
const tableKeys = { ArrowUp: () => chooseNext(-1), ArrowDown: () => chooseNext(1) };
addEventListener("keydown", (event) => {
  const action = keys[event.key] ?? (viewer.game ? undefined : tableKeys[event.key]);
  if (!action || event.altKey || event.ctrlKey || event.metaKey || document.activeElement?.matches("input, select")) return;
  event.preventDefault();
  action();
});

// Quick clicks on the table play one move after another. Where the table has ended, they must not hit what took its place.
let clickedTable = false;
byId("details").addEventListener("click", (event) => {
  const inTable = /** @type {Element} */ (event.target).closest("#moves tbody") !== null;
  if (event.detail < 2) clickedTable = inTable;
  if (inTable === clickedTable) return;
  event.stopPropagation();
  event.preventDefault();
}, { capture: true });

/** @param {boolean} isLoading */
function followAddress(isLoading) {
  const lacking = readAddress(isLoading);
  show(lacking);
  if (!lacking) amendStep();
}
addEventListener("hashchange", () => followAddress(false));
followAddress(true);

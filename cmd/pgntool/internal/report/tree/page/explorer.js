// What the explorer shows, and the steps that change it.
/* global GameList, Line, Sorting, Viewer, add, addButton, addStep, amendStep, byId, deadEnd, drawBoard, joinRemark, numbered */
/* global showMoves, showReserves, showWorstLines, sortValueOf, targetsOf, tree, visitsAt */
/* exported chooseColour, chooseNext, closeGame, flip, stepForward */

const line = new Line();
const viewer = new Viewer(stepTo);
const gameList = new GameList({ open: openGame, play, changed: amendStep });
const sorting = new Sorting(byId("moves"), () => {
  show();
  amendStep();
});

const look = {
  /** Whether the reader has turned the board from the way that suits the player's colour. */
  turned: false,
  /** @type {Move[]} as the table has them */
  moves: [],
  /** @type {HTMLElement[]} */
  rows: [],
  /** The index of the move that Forward plays. */
  chosen: 0,
  /** @type {Move | undefined} under the mouse. It gets the arrow, and changes nothing else. */
  pointed: undefined,
  /** The square of a piece that is picked up, "N@" for one from a pocket, or "". */
  held: "",
  /** What the lists were last filled for. */
  listed: "",
};

/** @returns {boolean} whoever prepares against a player with White has Black */
function isFlipped() {
  return look.turned !== ((line.colour || tree.side) === "white");
}

/** @returns {Move[]} */
function movesOfHeld() {
  return look.held ? look.moves.filter((move) => move.uci.startsWith(look.held)) : [];
}

function showBoard() {
  const { game, played, steps } = viewer;
  if (game) {
    drawBoard(byId("board"), game.placementAfter(played), isFlipped(), { coordinates: true, lastMove: steps[played - 1]?.marked });
    showReserves(game.reservesAfter(played));
    return;
  }
  showReserves(line.place.fen, look.held, hold);
  drawBoard(byId("board"), line.place.fen, isFlipped(), {
    coordinates: true,
    lastMove: line.lastMove?.uci,
    arrow: look.held ? "" : (look.pointed ?? look.moves[look.chosen])?.uci,
    held: look.held,
    targets: movesOfHeld().map((move) => targetsOf(move)[0]),
  });
}

/** @param {string} piece as look.held has it */
function hold(piece) {
  look.held = piece;
  showBoard();
}

function showControls() {
  const { played } = viewer.game ? viewer : line;
  const atEnd = played === (viewer.game ? viewer.steps : line.moves).length;
  for (const id of ["start", "back"]) byId(id).toggleAttribute("disabled", !played);
  byId("forward").toggleAttribute("disabled", viewer.game ? atEnd : !look.moves.length);
  byId("end").toggleAttribute("disabled", atEnd);
  for (const button of byId("colours").querySelectorAll("button")) button.ariaPressed = String(button.value === line.colour);
}

function showLine() {
  const nav = byId("line");
  nav.replaceChildren();
  add(nav, "span", "lead", tree.lead || (line.moves.length ? "" : "Choose a move."));
  line.moves.forEach(({ san }, i) => {
    nav.append(" ");
    const button = addButton(nav, i < line.played ? "" : "later", numbered(san, tree.ply + i, i === 0 && !tree.lead), () => stepTo(i + 1));
    if (i === line.played - 1) button.ariaCurrent = "step";
  });
  byId("name").textContent = line.opening || (line.played ? "Unnamed position" : "Starting position");
  const current = /** @type {HTMLElement | null} */ (nav.querySelector("[aria-current]"));
  nav.scrollTop = current ? current.offsetTop + current.offsetHeight - nav.clientHeight : 0;
}

function showTable() {
  const { place } = line;
  const hadFocus = document.activeElement?.closest("#moves tbody, #line, #details li");
  look.moves = sorting.sorted(place.moves, sortValueOf);
  look.rows = showMoves(place, look.moves, line.ply);
  look.rows.forEach((row, i) => {
    row.addEventListener("click", () => play(look.moves[i]));
    row.addEventListener("keyup", (event) => event.key === "Tab" && choose(i));
    // Not "enter": new rows under a resting mouse must not take the arrow from the keys.
    row.addEventListener("pointermove", (event) => (event.movementX || event.movementY) && point(look.moves[i]));
    row.addEventListener("pointerleave", () => point(undefined));
  });
  choose(Math.max(look.moves.findIndex((move) => move.san === line.moves[line.played]?.san), 0));
  if (hadFocus) look.rows[look.chosen]?.querySelector("button")?.focus({ preventScroll: true });
}

/** The reader who comes back from a game finds the lists as they were. */
function showLists() {
  const { place, lastMove, colour } = line;
  const listed = [line.played, place.index, lastMove?.san, colour, gameList.result, gameList.order.value].join();
  if (listed === look.listed) return;
  look.listed = listed;
  const visits = visitsAt(place, lastMove, colour);
  gameList.show(visits, place.moves);
  showWorstLines(line, followBranch);
  byId("remark").textContent = lastMove ? joinRemark(line, visits) : tree.leftOut;
  byId("dead-end").textContent = deadEnd(line);
  byId("fen").textContent = place.fen;
  byId("details").scrollTop = 0;
}

/** @param {string} message about what was just tried */
function show(message = "") {
  look.held = "";
  showTable();
  showLine();
  showLists();
  showControls();
  byId("status").textContent = message;
}

/** @param {number} index */
function choose(index) {
  look.chosen = index;
  look.pointed = undefined;
  look.rows.forEach((row, i) => row.classList.toggle("chosen", i === index));
  showBoard();
}

/** @param {number} step */
function chooseNext(step) {
  const { rows } = look;
  if (!rows.length) return;
  choose((look.chosen + step + rows.length) % rows.length);
  rows[look.chosen].querySelector("button")?.focus({ preventScroll: true });
  rows[look.chosen].scrollIntoView({ block: "nearest" });
}

/** @param {Move | undefined} move */
function point(move) {
  if (look.pointed === move) return;
  look.pointed = move;
  showBoard();
}

/** @param {Move | undefined} move */
function play(move) {
  if (move) followBranch([move], line.colour);
}

/**
 * @param {Move[]} moves from the position on the board
 * @param {Colour} colour
 */
function followBranch(moves, colour) {
  moves.forEach((move) => line.play(move));
  chooseColour(colour);
}

/**
 * The line is kept as far as the games with that colour go.
 * @param {Colour} colour
 */
function chooseColour(colour) {
  const { text, played } = line;
  if (colour !== line.colour) line.follow(text, colour);
  line.goTo(played);
  show();
  addStep();
}

/** @param {number} played how many moves of the open game, or else of the line */
function stepTo(played) {
  if (viewer.game) {
    viewer.goTo(played);
    showBoard();
    showControls();
    amendStep();
    return;
  }
  const before = line.played;
  line.goTo(played);
  if (line.played === before) return;
  show();
  addStep();
}

function stepForward() {
  if (viewer.game) stepTo(viewer.played + 1);
  else play(look.moves[look.chosen]);
}

function flip() {
  look.turned = !look.turned;
  showBoard();
  amendStep();
}

/** @param {Visit} visit */
function openGame({ game, played }) {
  viewer.open(game);
  viewer.goTo(played);
  byId("close").focus();
  show();
  addStep();
}

function closeGame() {
  if (!viewer.game) return;
  viewer.open(undefined);
  show();
  addStep();
}

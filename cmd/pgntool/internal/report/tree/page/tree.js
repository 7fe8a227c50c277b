// The tree that the page holds, as explorer.go writes it.
/* global byId, tallyOf */
/* exported tree, placeAt, moveNumber */

/**
 * The last two counts are missing where the ratings are not known. Views has one entry for each Colour that the page offers.
 * @typedef {"" | "white" | "black"} Colour the player's, or "" for both
 * @typedef {[white: number, draws: number, black: number, unfinished: number, ratedGames?: number, ratingSum?: number]} Counts
 * @typedef {(Counts | null)[]} Views
 * @typedef {[san: string, uci: string, next: number, examplesWithoutMoves: number[], ...views: Views]} StoredMove
 * @typedef {[moves: number, areRare: boolean, counts: Counts | null]} StoredOmitted
 * @typedef {[fen: string, name: number, moves: StoredMove[], omitted?: StoredOmitted[]]} StoredPlace
 */

/**
 * @typedef {object} Tree
 * @property {number} ply of the root
 * @property {string} lead the moves to the root
 * @property {number} depth
 * @property {number} minGames
 * @property {number} cap the most moves that a page holds
 * @property {Colour | "either"} side of the player whom the page is about, or ""
 * @property {number[]} totals the games at the root, by view
 * @property {string} leftOut a sentence about the games that never reach the root, or ""
 * @property {StoredPlace[]} nodes the root first
 * @property {string[]} names
 * @property {Record<number, string | undefined>} endings by node
 * @property {StoredGame[]} games the best first
 * @property {boolean} hasAllGames
 * @property {string} initial the FEN of games that have none
 * @property {string[]} steps
 */

/**
 * @typedef {{san: string, uci: string, next: number, tally: Tally, examplesWithoutMoves: number[]}} Move
 * @typedef {{moves: number, areRare: boolean, tally: Tally}} Omitted
 * @typedef {{index: number, fen: string, name: string, moves: Move[], omitted?: Omitted}} Place
 */

/** @type {Tree} */
const tree = JSON.parse(byId("tree").textContent ?? "");

/**
 * @param {number} index
 * @param {Colour} colour
 * @returns {Place} a position, with the moves from it, the most played first
 */
function placeAt(index, colour) {
  const [fen, name, stored, others] = tree.nodes[index];
  const view = ["", "white", "black"].indexOf(colour);
  const moves = stored
    .map(([san, uci, next, examplesWithoutMoves, ...views]) => ({ san, uci, next, examplesWithoutMoves, tally: tallyOf(views, view) }))
    .filter((move) => move.tally.games)
    .sort((a, b) => b.tally.games - a.tally.games);
  /** @type {Place} */
  const place = { index, fen, name: tree.names[name], moves };
  if (others?.[view][0]) {
    place.omitted = { moves: others[view][0], areRare: others[view][1], tally: tallyOf(others.map(([, , counts]) => counts), view) };
  }
  return place;
}

/**
 * @param {number} ply from the start of a game
 * @returns {string} "1." or "1…"
 */
function moveNumber(ply) {
  return `${(ply >> 1) + 1}${ply % 2 ? "…" : "."}`;
}

// What the page says about a position, where its numbers alone would puzzle.
/* global counted, moveNumber, totalAt, tree */
/* exported deadEnd, endingText, joinRemark */

/** @type {Record<string, string | undefined>} */
const endingTexts = {
  checkmate: "Checkmate.",
  stalemate: "Stalemate.",
  "insufficient-material": "Neither side can mate.",
  threefold: "The position stands for the third time.",
  "fifty-move": "Fifty moves have passed without a capture or a pawn's move.",
  variant: "The rules of the variant end the game.",
};

/**
 * @param {string | undefined} ending
 * @returns {string}
 */
function endingText(ending) {
  return endingTexts[ending ?? ""] ?? "";
}

/**
 * @param {Line} line
 * @returns {string} why the page has no move from a position, or ""
 */
function deadEnd({ place: { index, moves, omitted }, played, colour }) {
  const depth = counted(tree.depth, "ply", "plies");
  if (moves.length) return "";
  if (tree.endings[index]) return `${endingText(tree.endings[index])} The game ends here.`;
  if (omitted?.areRare) return `Every move from here has fewer than ${counted(tree.minGames, "game")}, so --min-games leaves it out.`;
  if (omitted) return `Games go on from here, but the page is capped at the ${counted(tree.cap, "most played move")}. Start from here with pgntool tree --moves.`;
  if (played >= tree.depth) return `The tree ends here, at its depth of ${depth}. To see more, count the games again with pgntool tree and a higher --depth.`;
  if (colour && !played) return `The player has no game with ${colour === "white" ? "White" : "Black"} that goes on from here.`;
  return `No game went on from here within the first ${depth} of the tree.`;
}

/**
 * @param {Line} line
 * @param {Visit[]} visits to its position
 * @returns {string} that more games are here than the last move brought, or ""
 */
function joinRemark({ place, lastMove, ply }, visits) {
  const here = Math.max(totalAt(place).games, visits.length);
  if (!lastMove || here <= lastMove.tally.games) return "";
  const brought = counted(lastMove.tally.games, "game");
  return `Other move orders join here: ${moveNumber(ply - 1)}\u00a0${lastMove.san} brought ${brought}, and the position has ${here.toLocaleString("en")}.`;
}

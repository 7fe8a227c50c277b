// The lines from a position in which the page's player scores worst.
/* global add, addButton, byId, counted, numbered, placeAt, scoreOf, scoreText, totalAt, tree */
/* exported showWorstLines, enoughGames */

/** @typedef {{move: Move, before?: Branch, colour: Colour, score: number}} Branch a line, by its last move */

const mostWorstLines = 5;

/** It starts higher for a player with more games, whose rarest lines would else fill the list by chance. */
const enoughGames = /** @type {HTMLInputElement} */ (byId("enough"));
enoughGames.defaultValue = String(Math.max(5, Math.round(Math.sqrt(tree.totals[0]) / 3)));

/**
 * @param {number} from a node
 * @param {Colour} colour
 * @returns {Branch[]} those with enough finished games that score less than the node, the shorter first
 */
function weakBranches(from, colour) {
  const least = Math.max(Number(enoughGames.value), 1);
  /** @type {Branch[]} */
  const branches = [];
  /** @type {Map<number, Branch | undefined>} it grows while it is walked */
  const reached = new Map([[from, undefined]]);
  for (const [node, before] of reached) {
    for (const move of placeAt(node, colour).moves) {
      const [wins, draws, losses] = move.tally.results;
      if (wins + draws + losses < least) continue;
      const branch = { move, before, colour, score: scoreOf(move.tally) ?? 0 };
      branches.push(branch);
      if (!reached.has(move.next)) reached.set(move.next, branch);
    }
  }
  const usual = scoreOf(totalAt(placeAt(from, colour))) ?? 0;
  return branches.filter(({ score }) => score < usual);
}

/**
 * @param {Branch | undefined} branch
 * @returns {Move[]}
 */
function movesOf(branch) {
  const moves = [];
  for (let step = branch; step; step = step.before) moves.push(step.move);
  return moves.reverse();
}

/**
 * @param {Branch} a
 * @param {Branch} b
 * @returns {boolean} whether one only continues the other
 */
function areOneLine(a, b) {
  return a.colour === b.colour && [[a, b], [b, a]].some(([long, short]) => movesOf(long).some((move) => move.next === short.move.next));
}

/**
 * @param {Line} line
 * @returns {Branch[]}
 */
function worstBranches({ place, colour }) {
  /** @type {Colour[]} */
  const colours = tree.side === "either" && !colour ? ["white", "black"] : [colour];
  const weak = colours.flatMap((each) => weakBranches(place.index, each));
  weak.sort((a, b) => a.score - b.score || b.move.tally.games - a.move.tally.games);
  /** @type {Branch[]} */
  const worst = [];
  for (const branch of weak) {
    if (worst.length === mostWorstLines) break;
    if (!worst.some((listed) => areOneLine(listed, branch))) worst.push(branch);
  }
  return worst;
}

/**
 * @param {Line} line
 * @param {(moves: Move[], colour: Colour) => void} follow
 */
function showWorstLines(line, follow) {
  const section = byId("worst");
  section.hidden = !tree.side || !line.place.moves.length;
  if (section.hidden) return;
  const list = /** @type {Element} */ (section.querySelector("ul"));
  list.replaceChildren();
  for (const branch of worstBranches(line)) {
    const moves = movesOf(branch);
    const name = moves.map((move) => tree.names[tree.nodes[move.next][1]]).filter(Boolean).at(-1);
    const item = add(list, "li");
    addButton(item, "opens", moves.map(({ san }, i) => numbered(san, line.ply + i, i === 0)).join(" "), () => follow(moves, branch.colour));
    add(item, "span", "outcome", scoreText(branch.move.tally));
    const side = branch.colour === line.colour ? "" : `with ${branch.colour === "white" ? "White" : "Black"}`;
    add(item, "span", "quiet", [side, name].filter(Boolean).join(" · "));
    add(item, "span", "quiet", counted(branch.move.tally.games, "game"));
  }
  if (!list.firstChild) add(list, "li", "quiet", "No line with so many games scores less than this position.");
}

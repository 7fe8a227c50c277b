// The table of the moves from a position.
/* global add, byId, counted, moveNumber, ratingOf, scoreOf, scoreText, totalAt, tree */
/* exported showMoves, sortValueOf */

const inShort = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** The style and the name of each part of a bar. */
const barParts = Object.entries(tree.side
  ? { win: "wins", draw: "draws", loss: "losses", unfinished: "unfinished" }
  : { white: "White wins", draw: "draws", black: "Black wins", unfinished: "unfinished" });

/**
 * @param {number} part
 * @param {number} whole
 * @returns {string}
 */
function percentOf(part, whole) {
  const percent = (100 * part) / whole;
  return percent < 0.5 ? "<1%" : `${Math.round(percent)}%`;
}

/**
 * @param {Element} cell
 * @param {number[]} results
 */
function addBar(cell, results) {
  const bar = add(cell, "div", "results");
  const whole = results.reduce((sum, count) => sum + count);
  const words = [];
  for (const [i, [className, name]] of barParts.entries()) {
    const count = results[i];
    if (!count) continue;
    const part = add(bar, "span", className);
    part.style.flexGrow = String(count);
    add(part, "b", "", percentOf(count, whole));
    words.push(`${name} ${count.toLocaleString("en")}`);
  }
  bar.title = words.join(", ");
  bar.role = "img";
}

/**
 * @param {Element} row
 * @param {Tally} tally
 * @param {number} allGames in the position
 */
function addTally(row, tally, allGames) {
  const { games } = tally;
  add(row, "td", "number share", percentOf(games, allGames));
  const gamesCell = add(row, "td", "number games");
  gamesCell.title = counted(games, "game");
  add(gamesCell, "span", games < 100_000 ? "" : "long", games.toLocaleString("en"));
  if (games >= 100_000) add(gamesCell, "span", "short", inShort.format(games));
  add(row, "td", "number score", scoreText(tally));
  add(row, "td", "number rating", String(ratingOf(tally) ?? ""));
  addBar(add(row, "td", "bar"), tally.results);
}

/**
 * @param {Move} move
 * @param {string} key of a column
 * @returns {SortValue}
 */
function sortValueOf({ san, tally }, key) {
  return { move: san, share: tally.games, games: tally.games, score: scoreOf(tally), rating: ratingOf(tally) }[key];
}

/**
 * @param {Place} place
 * @param {Move[]} moves those of the place, in the order in which they are shown
 * @param {number} ply
 * @returns {HTMLElement[]} a row for each move
 */
function showMoves(place, moves, ply) {
  const table = /** @type {HTMLTableElement} */ (byId("moves"));
  const foot = table.createTFoot();
  table.tBodies[0].replaceChildren();
  foot.replaceChildren();
  const total = totalAt(place);
  table.hidden = !total.games;
  if (table.hidden) return [];
  /** @type {(className: string, label: string, tally: Tally) => void} */
  const addSum = (className, label, tally) => {
    const row = add(foot, "tr", className);
    add(row, "th", "", label);
    addTally(row, tally, total.games);
  };
  if (place.omitted) addSum("others", `${place.omitted.moves} more`, place.omitted.tally);
  addSum("total", "Total", total);
  return moves.map((move) => {
    const row = add(table.tBodies[0], "tr");
    const button = add(add(row, "td"), "button");
    add(button, "span", "ply", `${moveNumber(ply)} `);
    button.append(move.san);
    addTally(row, move.tally, total.games);
    return row;
  });
}

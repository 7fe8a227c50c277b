// The results and ratings of some games, from the side that the page takes.
/* global tree */
/* exported tallyOf, totalAt, scoreOf, scoreText, ratingOf */

/**
 * @typedef {object} Tally
 * @property {number} games
 * @property {number[]} results the wins, draws, losses and unfinished games of the page's player, or else of White
 * @property {number} ratedGames NaN where the ratings are not known
 * @property {number} ratingSum
 */

/**
 * @param {number[][]} all
 * @returns {number[]}
 */
function sumOfResults(all) {
  return [0, 1, 2, 3].map((i) => all.reduce((sum, results) => sum + results[i], 0));
}

/**
 * @param {Views} views
 * @param {number} view
 * @returns {Tally}
 */
function tallyOf(views, view) {
  const [white, draws, black, unfinished, ratedGames = NaN, ratingSum = 0] = views[view] ?? [0, 0, 0, 0, 0];
  /** @type {(index: number) => number[]} */
  const resultsIn = (index) => {
    const [forWhite, drawn, forBlack, open] = views[index] ?? [0, 0, 0, 0];
    return index === 2 || tree.side === "black" ? [forBlack, drawn, forWhite, open] : [forWhite, drawn, forBlack, open];
  };
  const results = tree.side === "either" && view === 0 ? sumOfResults([resultsIn(1), resultsIn(2)]) : resultsIn(view);
  return { games: white + draws + black + unfinished, results, ratedGames, ratingSum };
}

/**
 * @param {Place} place
 * @returns {Tally} of the games that go on from there
 */
function totalAt({ moves, omitted }) {
  const all = [...moves, ...(omitted ? [omitted] : [])].map(({ tally }) => tally);
  /** @type {(key: "games" | "ratedGames" | "ratingSum") => number} */
  const sumOf = (key) => all.reduce((sum, tally) => sum + tally[key], 0);
  return { games: sumOf("games"), results: sumOfResults(all.map(({ results }) => results)), ratedGames: sumOf("ratedGames"), ratingSum: sumOf("ratingSum") };
}

/**
 * @param {Tally} tally
 * @returns {number | undefined} in percent, if any game was finished
 */
function scoreOf({ results: [wins, draws, losses] }) {
  const finished = wins + draws + losses;
  return finished ? (100 * wins + 50 * draws) / finished : undefined;
}

/**
 * @param {Tally} tally
 * @returns {string}
 */
function scoreText(tally) {
  return scoreOf(tally)?.toFixed(1).concat("%") ?? "";
}

/**
 * @param {Tally} tally
 * @returns {number | undefined}
 */
function ratingOf({ ratedGames, ratingSum }) {
  return ratedGames ? Math.round(ratingSum / (2 * ratedGames)) : undefined;
}

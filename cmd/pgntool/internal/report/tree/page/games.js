// The games that the page holds, as shelf.go writes them.
/* global add, piecesOf, placementOf, tree */
/* exported Game, games, visitsAt */

/**
 * The site is null where it is the address. Steps and path are varints in Base64.
 * @typedef {[site: string | null, round: string, variant: string, fen: string, firstPly: number, ending: string, steps: string, path: string]} StoredRecord
 * @typedef {[id: string, white: string, whiteElo: number, black: string, blackElo: number, result: string,
 *   date: string, event: string, url: string, side: Colour, record?: StoredRecord]} StoredGame
 * @typedef {{san: string, marked: string, changes: string, reserves?: string}} Step as steps.go describes it
 * @typedef {{game: Game, played: number, next?: string}} Visit of a game to a position. Only one without moves has next, its move there.
 */

/**
 * @param {string} base64
 * @returns {number[]}
 */
function varintsOf(base64) {
  const numbers = [];
  let [number, shift] = [0, 0];
  for (const character of atob(base64)) {
    const byte = character.charCodeAt(0);
    number |= (byte & 127) << shift;
    shift += 7;
    if (byte > 127) continue;
    numbers.push(number);
    [number, shift] = [0, 0];
  }
  return numbers;
}

/**
 * Texts keep their order, even if they are written from right to left. Else Black's name would come before White's.
 * @param {Element} element
 * @param {string[]} texts
 * @param {string} separator
 */
function showApart(element, texts, separator) {
  element.replaceChildren();
  for (const text of texts) {
    if (element.firstChild) element.append(separator);
    add(element, "bdi", "", text);
  }
}

class Game {
  #steps;

  /** @param {StoredGame} stored */
  constructor([id, white, whiteElo, black, blackElo, result, date, event, url, side, record]) {
    const [site, round, variant, fen, firstPly, ending, steps, path] = record ?? ["", "", "", "", 0, "", "", ""];
    this.id = id;
    this.tags = { white, whiteElo, black, blackElo, result, date, event, url, site: site ?? url, round, variant, fen };
    /** That of the page's player. */
    this.side = side;
    this.hasMoves = record !== undefined;
    this.firstPly = firstPly;
    this.ending = ending;
    /** The node of each position while the tree follows the game, or -1. */
    this.path = varintsOf(path).map((number) => number - 1);
    this.#steps = steps;
  }

  /** @returns {Step[]} */
  get steps() {
    return varintsOf(this.#steps).map((index) => {
      const [san, marked, changes, reserves] = tree.steps[index].split(" ");
      return { san, marked, changes, reserves };
    });
  }

  /**
   * @param {number} played
   * @returns {string} where the pieces stand after so many moves, as a FEN starts
   */
  placementAfter(played) {
    const pieces = piecesOf(this.tags.fen || tree.initial);
    for (const { changes } of this.steps.slice(0, played)) {
      for (const [, square, letter] of changes.matchAll(/(..)(.)/g)) pieces.set(square, letter);
    }
    return placementOf(pieces);
  }

  /**
   * @param {number} played
   * @returns {string} the part of a FEN that has the pockets or the checks, if any does
   */
  reservesAfter(played) {
    return played ? (this.steps[played - 1].reserves ?? "") : this.tags.fen || tree.initial;
  }

  /** @param {Element} element */
  showPlayers(element) {
    const { white, whiteElo, black, blackElo } = this.tags;
    showApart(element, [[white, whiteElo], [black, blackElo]].map(([name, rating]) => (name || "?") + (rating ? ` (${rating})` : "")), " – ");
  }

  /** @param {Element} element */
  showOccasion(element) {
    const { event, round, date } = this.tags;
    showApart(element, [event, round && `round ${round}`, date].filter(Boolean), " · ");
  }

  /** @returns {string} the result as it is printed */
  get outcome() {
    return this.tags.result.replaceAll("1/2", "½").replace("-", "–");
  }

  /** @returns {string} the web address, if it is one */
  get link() {
    return /^https?:\/\//.test(this.tags.url) ? this.tags.url : "";
  }
}

const games = tree.games.map((stored) => new Game(stored));

/**
 * @param {Place} place
 * @param {Move | undefined} lastMove
 * @param {Colour} colour
 * @returns {Visit[]} the page's games that pass through a position, the best first
 */
function visitsAt(place, lastMove, colour) {
  /** @type {Map<number, string | undefined>} */
  const withoutMoves = new Map(lastMove?.examplesWithoutMoves.map((index) => [index, undefined]));
  for (const move of place.moves) move.examplesWithoutMoves.forEach((index) => withoutMoves.set(index, move.san));
  return games.flatMap((game, index) => {
    const played = game.path.indexOf(place.index);
    const passes = played >= 0 || withoutMoves.has(index);
    return passes && (!colour || game.side === colour) ? [{ game, played, next: withoutMoves.get(index) }] : [];
  });
}

// The list of the games that pass through a position.
/* global add, addButton, byId, endingText, tree */
/* exported GameList, resultLabels */

const gamesAtFirst = 10;
const gamesAtOnce = 100;

/** The results that the list can be narrowed to, by their names in an address. */
const resultLabels = Object.entries(tree.side
  ? { "": "All", win: "Wins", draw: "Draws", loss: "Losses", unfinished: "Unfinished" }
  : { "": "All", white: "1–0", draw: "½–½", black: "0–1", unfinished: "Unfinished" });

/**
 * @param {Game} game
 * @returns {string} one of the names in resultLabels, or "" for a win between two who are both the page's player
 */
function resultOf({ tags, side }) {
  const winner = { "1-0": "white", "0-1": "black" }[tags.result];
  if (!winner) return tags.result === "*" ? "unfinished" : "draw";
  if (!tree.side) return winner;
  return side && (winner === side ? "win" : "loss");
}

/**
 * @typedef {object} GameActions
 * @property {(visit: Visit) => void} open
 * @property {(move: Move) => void} play
 * @property {() => void} changed is called when the reader has chosen a result or an order
 */

class GameList {
  /** Only games with this result are listed, or all for "". */
  result = "";
  order = /** @type {HTMLSelectElement} */ (byId("order"));
  /** @type {Visit[]} */
  #visits = [];
  /** @type {Move[]} */
  #moves = [];
  #list = /** @type {Element} */ (byId("games").querySelector("ul"));
  #actions;

  /** @param {GameActions} actions */
  constructor(actions) {
    this.#actions = actions;
    byId("more").addEventListener("click", () => this.#showMore(gamesAtOnce));
    this.order.addEventListener("input", () => this.#narrow(this.result));
    for (const [result] of resultLabels) addButton(byId("results"), "", "", () => this.#narrow(result)).value = result;
  }

  /**
   * @param {Visit[]} visits
   * @param {Move[]} moves that the page has from their position
   */
  show(visits, moves) {
    this.#visits = visits;
    this.#moves = moves;
    byId("games").hidden = !visits.length;
    byId("results").querySelectorAll("button").forEach((button, i) => {
      const [result, label] = resultLabels[i];
      const count = this.#withResult(result).length;
      button.textContent = `${label} `;
      add(button, "span", "count", count.toLocaleString("en"));
      button.ariaPressed = String(result === this.result);
      button.hidden = result === "unfinished" && !count && result !== this.result;
    });
    this.#list.replaceChildren();
    this.#showMore(gamesAtFirst);
  }

  /** @param {string} result */
  #narrow(result) {
    this.result = result;
    this.show(this.#visits, this.#moves);
    this.#actions.changed();
  }

  /**
   * @param {string} result
   * @returns {Visit[]}
   */
  #withResult(result) {
    return this.#visits.filter(({ game }) => !result || resultOf(game) === result);
  }

  /** @param {number} count */
  #showMore(count) {
    const visits = this.#withResult(this.result);
    if (this.order.value === "latest") visits.sort(latestFirst);
    const shown = this.#list.children.length;
    for (const visit of visits.slice(shown, shown + count)) this.#addGame(visit);
    const left = visits.length - shown - count;
    byId("more").hidden = left <= 0;
    byId("more").textContent = left > gamesAtOnce ? `Show ${gamesAtOnce} more of ${left.toLocaleString("en")}` : `Show ${left} more`;
  }

  /** @param {Visit} visit */
  #addGame(visit) {
    const { game, played } = visit;
    const item = add(this.#list, "li");
    game.showPlayers(game.hasMoves ? addButton(item, "players opens", "", () => this.#actions.open(visit)) : add(item, "span", "players"));
    add(item, "span", "outcome", game.outcome);
    const occasion = add(item, "span", "quiet");
    game.showOccasion(occasion);
    if (occasion.firstChild) occasion.append(" ");
    if (game.link) Object.assign(add(occasion, "a", "", "on the web"), { href: game.link, target: "_blank", rel: "noopener noreferrer" });
    const next = visit.next ?? game.steps[played]?.san;
    const move = this.#moves.find(({ san }) => san === next);
    if (move) addButton(item, "next", move.san, () => this.#actions.play(move));
    else if (next) add(item, "span", "next quiet", next);
    else if (game.hasMoves) add(item, "span", "next quiet", game.ending === "checkmate" ? "mate" : "ends here").title = endingText(game.ending);
  }
}

/**
 * Of one day or year, the later round comes first.
 * @param {Visit} a
 * @param {Visit} b
 * @returns {number}
 */
function latestFirst({ game: { tags: a } }, { game: { tags: b } }) {
  if (a.date !== b.date) return a.date < b.date ? 1 : -1;
  return (parseInt(b.round, 10) || 0) - (parseInt(a.round, 10) || 0);
}

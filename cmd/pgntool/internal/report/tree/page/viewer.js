// Plays through one game, in a panel that covers the tree's.
/* global add, addButton, byId, endingText, numbered, pgnOf */
/* exported Viewer */

class Viewer {
  /** @type {Game | undefined} */
  game;
  /** How many of its moves stand on the board. */
  played = 0;
  /** @type {Step[]} */
  steps = [];
  #goTo;

  /** @param {(played: number) => void} goTo is called for a click on a move */
  constructor(goTo) {
    this.#goTo = goTo;
    byId("copy").addEventListener("click", () => this.#copy());
  }

  /** @param {Game | undefined} game is undefined to close the panel */
  open(game) {
    this.game = game;
    this.steps = game?.steps ?? [];
    byId("game").hidden = !game;
    byId("explorer").inert = Boolean(game);
    if (!game) return;
    game.showPlayers(byId("game-players"));
    game.showOccasion(byId("game-occasion"));
    Object.assign(byId("game-link"), { href: game.link, hidden: !game.link });
    byId("copy").textContent = "Copy PGN";
    byId("pgn").textContent = pgnOf(game);
    byId("game-text").toggleAttribute("open", false);
    const list = byId("game-moves");
    list.replaceChildren();
    this.steps.forEach(({ san }, i) => {
      addButton(list, "", numbered(san, game.firstPly + i, i === 0), () => this.#goTo(i + 1));
      list.append(" ");
    });
    add(list, "span", "outcome", game.outcome);
    add(list, "span", "quiet", ` ${endingText(game.ending)}`);
  }

  /** @param {number} played */
  goTo(played) {
    this.played = Math.min(Math.max(played, 0), this.steps.length);
    const buttons = byId("game-moves").querySelectorAll("button");
    buttons.forEach((button, i) => (button.ariaCurrent = i === this.played - 1 ? "step" : null));
    const toShow = this.played === this.steps.length ? byId("game-moves").lastElementChild : buttons[Math.max(this.played - 1, 0)];
    toShow?.scrollIntoView({ block: "nearest" });
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(byId("pgn").textContent ?? "");
      byId("copy").textContent = "Copied";
    } catch {
      // A page that is served without HTTPS has no clipboard.
      byId("copy").textContent = "Copy the text below";
      byId("game-text").toggleAttribute("open", true);
      byId("pgn").scrollIntoView();
      getSelection()?.selectAllChildren(byId("pgn"));
    }
  }
}

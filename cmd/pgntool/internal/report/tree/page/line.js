// The line that is being explored.
/* global moveNumber, placeAt, tree */
/* exported Line, numbered */

/**
 * @param {string} san
 * @returns {string} without the signs that an address gives other meanings
 */
function unsigned(san) {
  return san.replace(/[+#= ]/g, "");
}

/**
 * @param {string} san
 * @param {number} ply
 * @param {boolean} isFirst of the moves that are written
 * @returns {string} the move, with its number where a line has one
 */
function numbered(san, ply, isFirst) {
  return isFirst || ply % 2 === 0 ? `${moveNumber(ply)}\u00a0${san}` : san;
}

class Line {
  /** @type {Move[]} also those that were taken back */
  moves = [];
  /** How many of them stand on the board. */
  played = 0;
  /** @type {Colour} only the games in which the player has it count */
  colour = "";

  /** @returns {Move | undefined} */
  get lastMove() {
    return this.moves[this.played - 1];
  }

  /** @returns {Place} */
  get place() {
    return placeAt(this.lastMove?.next ?? 0, this.colour);
  }

  /** @returns {number} from the start of a game */
  get ply() {
    return tree.ply + this.played;
  }

  /** @returns {string} the name of the last position that has one */
  get opening() {
    const passed = [0, ...this.moves.slice(0, this.played).map((move) => move.next)];
    return passed.map((index) => tree.names[tree.nodes[index][1]]).filter(Boolean).at(-1) ?? "";
  }

  /** @returns {string} as an address has it: "e4,c5,Nf3" */
  get text() {
    return this.moves.map((move) => unsigned(move.san)).join(",");
  }

  /**
   * Only another move than before drops the rest of the line.
   * @param {Move} move
   */
  play(move) {
    if (this.moves[this.played]?.san !== move.san) this.moves = [...this.moves.slice(0, this.played), move];
    this.played++;
  }

  /** @param {number} played */
  goTo(played) {
    this.played = Math.min(Math.max(played, 0), this.moves.length);
  }

  /**
   * Starts again, and plays moves as far as the tree has them.
   * @param {string} text
   * @param {Colour} colour
   * @returns {string} the first move that the tree lacks, or ""
   */
  follow(text, colour) {
    this.colour = colour;
    this.moves = [];
    this.played = 0;
    for (const san of text.split(",").filter(Boolean)) {
      const move = this.place.moves.find((known) => unsigned(known.san) === unsigned(san));
      if (!move) return san;
      this.play(move);
    }
    return "";
  }
}

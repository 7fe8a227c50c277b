// Draws a board as SVG, on which a square is 100 wide.
/* exported drawBoard, drawPiece, piecesOf, placementOf, squareAt */

/** @typedef {Map<string, string>} Pieces each square from a8 to h1, with the letter of its piece or a dot */

/**
 * What is drawn besides the pieces. Moves are in UCI, and squares are names such as "e4".
 * @typedef {object} Marks
 * @property {boolean} [coordinates]
 * @property {string} [lastMove]
 * @property {string} [arrow] a move
 * @property {string} [held] the square of a piece that is being moved
 * @property {string[]} [targets] where it can go
 */

// Outlines on a square of 100, so that boards need no chess font.
const foot = "M25 88h50v-9H25z";
/** @type {Record<string, string>} */
const outlines = {
  p: foot + "M33 79c8-8 11-17 11-27h-7v-6h7a13 13 0 1 1 12 0h7v6h-7c0 10 3 19 11 27z",
  r: foot + "M32 79l4-37-8-7V17h10v8h7v-8h10v8h7v-8h10v18l-8 7 4 37z",
  n: foot + "M31 79c0-15 13-20 17-33-6 4-11 4-16 11-6 3-13-2-12-8l15-23 2-12 9 8c22 0 29 26 26 57zM37 34h1",
  b: foot + "M35 79l6-14c-17-11-8-29 9-41a6 6 0 1 1 .1 0c17 12 26 30 9 41l6 14zM50 38v16M43 46h14",
  q: foot + "M30 79L14 30l19 20 1-31 12 28 4-34 4 34 12-28 1 31 19-20-16 49z",
  k: foot + "M31 79C6 52 26 30 46 44V29h-8v-8h8v-9h8v9h8v8h-8v15c20-14 40 8 15 35zM50 48v22",
};

const files = "abcdefgh";

/**
 * @param {string} square
 * @param {boolean} flipped
 * @returns {[x: number, y: number]} its top left corner
 */
function cornerOf(square, flipped) {
  const x = 100 * files.indexOf(square[0]);
  const y = 100 * (8 - Number(square[1]));
  return flipped ? [700 - x, 700 - y] : [x, y];
}

/**
 * @param {number} x
 * @param {number} y
 * @param {boolean} flipped
 * @returns {string} the square at a point, or "" off the board
 */
function squareAt(x, y, flipped) {
  const [file, row] = [x, y].map((n) => (flipped ? 7 - Math.floor(n / 100) : Math.floor(n / 100)));
  return files[file] && row >= 0 && row < 8 ? files[file] + (8 - row) : "";
}

/**
 * @param {string} text
 * @returns {string[]}
 */
function squaresIn(text) {
  return text.match(/[a-h][1-8]/g) ?? [];
}

const squares = (() => {
  let dark = "";
  for (let square = 0; square < 64; square++) {
    if ((square + (square >> 3)) % 2) dark += `M${100 * (square % 8)} ${100 * (square >> 3)}h100v100h-100z`;
  }
  return `<path class="light" d="M0 0h800v800H0z"/><path class="dark" d="${dark}"/>`;
})();

/**
 * @param {boolean} flipped
 * @returns {string}
 */
function coordinateShapes(flipped) {
  return [...files].map((file, i) => {
    const [x, y] = cornerOf(file + (i + 1), flipped);
    return `<text x="${x + 98}" y="795" text-anchor="end">${file}</text><text x="3" y="${y + 24}">${i + 1}</text>`;
  }).join("");
}

/**
 * @param {string} fen
 * @returns {Pieces}
 */
function piecesOf(fen) {
  const letters = fen.split(" ")[0].replace(/\d/g, (n) => ".".repeat(Number(n))).replace(/[/~]/g, "");
  return new Map([...letters.slice(0, 64)].map((letter, i) => [files[i % 8] + (8 - (i >> 3)), letter]));
}

/**
 * @param {Pieces} pieces
 * @returns {string} as a FEN starts
 */
function placementOf(pieces) {
  return [...pieces.values()].join("").replace(/.{8}(?!$)/g, "$&/").replace(/\.+/g, (gap) => String(gap.length));
}

/**
 * @param {Pieces} pieces
 * @param {boolean} flipped
 * @returns {string}
 */
function pieceShapes(pieces, flipped) {
  return [...pieces].map(([square, letter]) => {
    const outline = outlines[letter.toLowerCase()];
    if (!outline) return "";
    const side = letter < "a" ? "by-white" : "by-black";
    return `<path class="piece ${side}" data-square="${square}" transform="translate(${cornerOf(square, flipped)})" d="${outline}"/>`;
  }).join("");
}

/**
 * @param {string} move
 * @param {boolean} flipped
 * @returns {string} for a drop, which has only one square, a ring
 */
function arrowShape(move, flipped) {
  const [from, to] = squaresIn(move).map((square) => cornerOf(square, flipped));
  if (!to) return from ? `<circle class="drop" transform="translate(${from})" cx="50" cy="50" r="36"/>` : "";
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  const place = `translate(${from[0] + 50} ${from[1] + 50}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return `<path class="arrow" transform="${place}" d="M28 -8H${length - 36}v-15L${length} 0l-36 23v-15H28z"/>`;
}

/**
 * @param {Element} holder
 * @param {string} fen
 * @param {boolean} flipped
 * @param {Marks} marks
 */
function drawBoard(holder, fen, flipped, { coordinates = false, lastMove = "", arrow = "", held = "", targets = [] } = {}) {
  /** @type {(className: string, names: string) => string} */
  const tinted = (className, names) => squaresIn(names).map((square) => `<path class="${className}" d="M${cornerOf(square, flipped)}h100v100h-100z"/>`).join("");
  const dots = targets.map((square) => `<circle class="target" transform="translate(${cornerOf(square, flipped)})" cx="50" cy="50" r="15"/>`);
  const shapes = [
    squares, tinted("moved", lastMove), tinted("held", held), coordinates ? coordinateShapes(flipped) : "",
    pieceShapes(piecesOf(fen), flipped), arrowShape(arrow, flipped), ...dots,
  ];
  holder.innerHTML = `<svg viewBox="0 0 800 800" role="img">${shapes.join("")}</svg>`;
  holder.firstElementChild?.setAttribute("aria-label", fen);
}

/**
 * @param {Element} holder
 * @param {string} letter as a FEN has it
 */
function drawPiece(holder, letter) {
  holder.innerHTML = `<svg viewBox="0 0 100 100">${pieceShapes(new Map([["a8", letter]]), false)}</svg>`;
}

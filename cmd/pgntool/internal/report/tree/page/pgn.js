// Writes a game of the page as PGN.
/* exported pgnOf */

const lineWidth = 79;

/**
 * @param {Game} game
 * @returns {string[]} the seven that every game has, and the others that are known
 */
function tagLinesOf({ tags }) {
  const [year = "????", month = "??", day = "??"] = tags.date.split("-").filter(Boolean);
  const values = {
    Event: tags.event || "?", Site: tags.site || "?", Date: `${year.padStart(4, "0")}.${month}.${day}`, Round: tags.round || "?",
    White: tags.white || "?", Black: tags.black || "?", Result: tags.result,
    WhiteElo: tags.whiteElo, BlackElo: tags.blackElo, Link: tags.url !== tags.site && tags.url,
    Variant: tags.variant, SetUp: tags.fen && "1", FEN: tags.fen,
  };
  return Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => `[${name} "${String(value).replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, " ")}"]`);
}

/**
 * @param {Game} game
 * @returns {string}
 */
function pgnOf(game) {
  const words = game.steps.map(({ san }, i) => {
    const ply = game.firstPly + i;
    const number = (ply >> 1) + 1;
    if (ply % 2 === 0) return `${number}. ${san}`;
    return i === 0 ? `${number}... ${san}` : san;
  });
  /** @type {string[]} */
  const lines = [];
  for (const word of [...words, game.tags.result]) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < lineWidth) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return `${tagLinesOf(game).join("\n")}\n\n${lines.join("\n")}\n`;
}

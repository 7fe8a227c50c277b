// Finds openings however they are typed: "kings indian defence", "KID" and "1. d4 Nf6 2. c4 g6" are the King's Indian Defense.
/* exported searchFor, searchable */

/** @typedef {{text: string, moves: string[]}} Searchable */

/** Each list has ways to say one thing. Books differ in which they use, and so do players. */
const synonyms = [
  ["defense", "defence"], ["center", "centre"],
  ["russian game", "petrov's defense", "petroff defense"], ["ruy lopez", "spanish game", "spanish opening"],
  ["italian game", "italian opening"], ["scandinavian defense", "center counter"], ["benko gambit", "volga gambit"],
  ["lasker-pelikan", "sveshnikov"], ["modern defense", "robatsch defense"], ["polish opening", "sokolsky", "orangutan"],
  ["nimzo-larsen attack", "larsen's opening"], ["van geet", "dunst"], ["mexican defense", "black knights' tango"],
  ["bird opening", "bird's opening"], ["alekhine defense", "alekhine's defense"], ["owen defense", "owen's defense"],
  ["schliemann", "jaenisch"], ["zukertort opening", "reti opening"],
];
const initials = new Map(Object.entries({
  kid: "kingsindiandefense", kia: "kingsindianattack", qid: "queensindian", qgd: "queensgambitdeclined", qga: "queensgambitaccepted",
  kga: "kingsgambitaccepted", kgd: "kingsgambitdeclined",
}));

/** A move, or as much of one as is typed so far. */
const typedMove = /^([kqrbn]?[a-h]?[1-8]?x?[a-h]?[1-8]?(=?[qrbn])?|o(-o?){0,2})$/;

/**
 * @param {string} text
 * @returns {string[]} its words, without case, accents and apostrophes
 */
function searchWords(text) {
  return text.toLowerCase().normalize("NFD").replace(/[\p{M}'’`´]/gu, "").split(/[^\p{L}\p{N}]+/u);
}

/**
 * @param {string} text
 * @returns {string[]} its moves and numbers, in small letters and without signs
 */
function lineWords(text) {
  return text.toLowerCase().replaceAll("…", "...").replace(/0(?=-0)|(?<=0-)0/g, "o").replace(/[+#!?]/g, "").split(/[\s,]+|(?<=\d\.+)(?=[a-z])/).filter(Boolean);
}

/**
 * @param {string} name
 * @param {string} line the moves that lead to the opening
 * @returns {Searchable}
 */
function searchable(name, line) {
  const names = new Set([name.toLowerCase()]);
  // The later lists go first, so that their words get their other spellings too.
  for (const ways of [...synonyms].reverse()) {
    for (const known of [...names]) {
      const used = ways.find((way) => known.includes(way));
      if (used) ways.forEach((way) => names.add(known.replaceAll(used, way)));
    }
  }
  for (const known of [...names]) names.add(known.replaceAll("ä", "ae").replaceAll("ö", "oe").replaceAll("ü", "ue"));
  // Words also stand joined, so that "carokann" is found.
  return { text: [...names].map((each) => searchWords(each).join("")).join(" "), moves: lineWords(line).filter((word) => !word.endsWith(".")) };
}

/**
 * @param {string} typed
 * @returns {{plies: Map<number, string>, others: string[]}} the moves that follow a move number, by their ply, and the other words
 */
function parseSearch(typed) {
  const plies = new Map();
  const others = [];
  let ply = NaN;
  for (const word of lineWords(typed)) {
    const [, number, dots] = word.match(/^(\d*)(\.+)$/) ?? [];
    if (dots) ply = number ? 2 * (Number(number) - 1) + Number(dots.length > 1) : ply | 1;
    else if (ply >= 0 && typedMove.test(word)) plies.set(ply++, word);
    else others.push(word);
  }
  return { plies, others };
}

/**
 * @param {string} typed
 * @returns {(opening: Searchable) => boolean}
 */
function searchFor(typed) {
  const { plies, others } = parseSearch(typed);
  /** A line from the first move also finds the openings that it goes beyond. */
  const hasLine = (/** @type {string[]} */ moves) =>
    [...plies].every(([ply, move]) => moves[ply]?.startsWith(move) ?? (plies.has(0) && moves.every((_, each) => plies.has(each)) && moves.length > 0));
  const wanted = others.map((word) => ({ word, parts: searchWords(initials.get(word) ?? word) }));
  return ({ text, moves }) => hasLine(moves) && wanted.every(({ word, parts }) => moves.includes(word) || parts.every((part) => text.includes(part)));
}

"use strict";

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

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} holder
 * @param {string} fen
 * @param {boolean} flipped
 * @param {string} lastMove in UCI, or ""
 */
function drawBoard(holder, fen, flipped, lastMove) {
  /** @type {(file: number, row: number) => string} */
  const at = (file, row) => (flipped ? `${700 - 100 * file} ${700 - 100 * row}` : `${100 * file} ${100 * row}`);
  let dark = "";
  for (let square = 0; square < 64; square++) {
    if ((square + (square >> 3)) % 2) dark += `M${at(square % 8, square >> 3)}h100v100h-100z`;
  }
  let shapes = `<path class="light" d="M0 0h800v800H0z"/><path class="dark" d="${dark}"/>`;
  for (const name of lastMove.match(/[a-h][1-8]/g) ?? []) {
    shapes += `<path class="moved" d="M${at(name.charCodeAt(0) - 97, 8 - Number(name[1]))}h100v100h-100z"/>`;
  }
  fen.split(" ")[0].split("/").forEach((rank, row) => {
    [...rank.replace(/\d/g, (n) => ".".repeat(Number(n)))].forEach((letter, file) => {
      const outline = outlines[letter.toLowerCase()];
      const side = letter < "a" ? "by-white" : "by-black";
      if (outline) shapes += `<path class="piece ${side}" transform="translate(${at(file, row)})" d="${outline}"/>`;
    });
  });
  holder.innerHTML = `<svg viewBox="0 0 800 800" role="img">${shapes}</svg>`;
  holder.firstElementChild?.setAttribute("aria-label", fen);
}

/** @param {HTMLTableElement} table */
function setUpOpenings(table) {
  const body = table.tBodies[0];
  const rows = [...body.rows];

  // Thousands of boards are drawn only as they come into view.
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      drawBoard(target, target.getAttribute("data-fen") ?? "", target.hasAttribute("data-flipped"), "");
      watcher.unobserve(target);
    }
  }, { rootMargin: "1200px" });
  body.querySelectorAll('.board:not([data-fen=""])').forEach((board) => watcher.observe(board));
  addEventListener("beforeprint", () => body.querySelectorAll('.board:empty:not([data-fen=""])').forEach(
    (board) => drawBoard(board, board.getAttribute("data-fen") ?? "", board.hasAttribute("data-flipped"), "")));

  const collator = new Intl.Collator("en", { numeric: true });
  [...table.rows[0].cells].forEach((heading, column, headings) => {
    if (!heading.dataset.sort) return;
    heading.addEventListener("click", () => {
      const numeric = heading.dataset.sort === "number";
      const before = heading.getAttribute("aria-sort");
      const ascending = before ? before === "descending" : !numeric;
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      const keyed = rows.map((row) => ({ row, text: row.cells[column].textContent ?? "" }));
      /** @type {(text: string) => number} */
      const number = (text) => parseFloat(text.replaceAll(",", ""));
      keyed.sort((a, b) => {
        if (!a.text || !b.text) return Number(!a.text) - Number(!b.text);
        return (numeric ? number(a.text) - number(b.text) : collator.compare(a.text, b.text)) * (ascending ? 1 : -1);
      });
      keyed.forEach(({ row }) => body.append(row));
    });
  });

  /** @type {(text: string) => string} */
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const names = rows.map((row) => fold([...row.querySelectorAll("td:not(.number, .bar)")].map((cell) => cell.textContent).join(" ")));
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  search.addEventListener("input", () => {
    const words = fold(search.value).split(/\s+/);
    rows.forEach((row, i) => { row.hidden = !words.every((word) => names[i].includes(word)); });
    byId("nothing").hidden = rows.some((row) => !row.hidden);
  });
}

/**
 * @typedef {[san: string, uci: string, games: number, white: number, draws: number, black: number, next: number]} Move
 * @typedef {{ply: number, nodes: {position: string, moves: Move[]}[]}} Tree
 */

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} className
 * @param {string} text
 * @returns {HTMLElement}
 */
function add(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/**
 * @param {HTMLElement} row
 * @param {Move} move
 */
function addCounts(row, [, , games, white, draws, black]) {
  const finished = white + draws + black;
  add(row, "td", "number", games.toLocaleString("en"));
  add(row, "td", "number", finished ? `${((100 * white + 50 * draws) / finished).toFixed(1)}%` : "");
  const bar = add(add(row, "td", "bar"), "div", "results");
  for (const [name, count] of Object.entries({ white, draw: draws, black })) {
    if (!count) continue;
    const part = add(bar, "span", name);
    part.style.flexGrow = String(count);
    add(part, "b", "", `${Math.round((100 * count) / games)}%`);
  }
}

/** @param {Tree} tree */
function setUpExplorer(tree) {
  /** @type {Move[]} */
  let line = [];
  let flipped = false;
  /** @type {(index: number) => string} */
  const number = (index) => `${((tree.ply + index) >> 1) + 1}${(tree.ply + index) % 2 ? "…" : "."} `;

  /** @param {Move[]} moves */
  function show(moves) {
    line = moves;
    const last = line.at(-1);
    const node = tree.nodes[last?.[6] ?? 0];
    drawBoard(byId("board"), node.position, flipped, last?.[1] ?? "");
    byId("fen").textContent = node.position;
    for (const id of ["start", "back"]) byId(id).toggleAttribute("disabled", !last);
    byId("line").replaceChildren();
    if (!last) add(byId("line"), "span", "quiet", "Choose a move.");
    line.forEach((move, i) => {
      const text = (i === 0 || (tree.ply + i) % 2 === 0 ? number(i) : "") + move[0];
      add(byId("line"), "button", "", text).addEventListener("click", () => show(line.slice(0, i + 1)));
    });
    const body = /** @type {HTMLTableElement} */ (byId("moves")).tBodies[0];
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren();
    for (const move of node.moves) {
      const row = add(body, "tr");
      add(add(row, "td"), "button", "", number(line.length) + move[0]);
      addCounts(row, move);
      row.addEventListener("click", () => show([...line, move]));
    }
    if (hadFocus) body.querySelector("button")?.focus({ preventScroll: true });
    byId("nothing").hidden = node.moves.length > 0;
  }

  byId("start").addEventListener("click", () => show([]));
  byId("back").addEventListener("click", () => show(line.slice(0, -1)));
  byId("flip").addEventListener("click", () => { flipped = !flipped; show(line); });
  addEventListener("keydown", (event) => {
    if (event.key === "ArrowLeft") byId("back").click();
    if (event.key === "ArrowRight") byId("moves").querySelector("button")?.click();
  });
  if (tree.nodes.length) show([]);
}

if (byId("openings")) setUpOpenings(/** @type {HTMLTableElement} */ (byId("openings")));
if (byId("tree")) setUpExplorer(JSON.parse(byId("tree").textContent ?? ""));

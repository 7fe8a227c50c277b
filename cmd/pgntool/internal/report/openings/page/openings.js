// Sorts and filters the table of openings. Rows are in the document only once they are scrolled near.
/* global Sorting, add, addressOf, byId, counted, drawBoard, searchable, searchFor */

/**
 * @typedef {object} Opening
 * @property {HTMLTableRowElement} row
 * @property {Searchable} searched
 * @property {number} games
 * @property {string[]} choices its value in each menu
 */

const rowsAtOnce = 60;
const table = /** @type {HTMLTableElement} */ (byId("openings"));
const tableBody = table.tBodies[0];
const searchBox = /** @type {HTMLInputElement} */ (byId("search"));
const leastGames = /** @type {HTMLInputElement} */ (byId("least"));
const menus = [...document.querySelectorAll("select")];

const rowOrder = new Sorting(table, () => {
  sortOpenings();
  update();
});

/** @type {Opening[]} the most played first */
const openings = [...tableBody.rows].map((row) => ({
  row,
  searched: searchable([...row.querySelectorAll(".name, .group")].map((cell) => cell.textContent).join(" "), row.querySelector(".moves")?.textContent ?? ""),
  games: Number(row.querySelector(".games")?.getAttribute("data-value")),
  choices: (row.dataset.choices ?? "").split(" "),
}));

let sorted = openings;
/** @type {Opening[]} those that pass the filters */
let matching = [];

/** Watches the end of the table. */
const endWatcher = new IntersectionObserver((entries) => {
  if (entries.some((entry) => entry.isIntersecting)) showMore(rowsAtOnce);
}, { rootMargin: "1500px" });

/** @param {HTMLTableRowElement} row */
function drawDiagram(row) {
  const board = row.querySelector(".board:empty");
  const caption = board?.nextElementSibling;
  if (!board || !caption) return;
  drawBoard(board, board.getAttribute("data-fen") ?? "", board.hasAttribute("data-flipped"));
  // A line may break only before a move number.
  const moves = (caption.textContent ?? "").split(/ (?=\d)/);
  caption.replaceChildren();
  for (const move of moves) {
    if (caption.firstChild) caption.append(" ");
    add(caption, "span", "", move);
  }
}

/** @param {number} count */
function showMore(count) {
  const shown = tableBody.rows.length;
  for (const { row } of matching.slice(shown, shown + count)) {
    drawDiagram(row);
    tableBody.append(row);
  }
  // Watching afresh reports at once if the end is still near.
  endWatcher.disconnect();
  if (shown + count < matching.length) endWatcher.observe(byId("table-end"));
}

function filterOpenings() {
  const isSought = searchFor(searchBox.value);
  const least = Number(leastGames.value);
  matching = sorted.filter(({ searched, games, choices }) =>
    games >= least && isSought(searched) && menus.every((menu, i) => !menu.value || menu.value === choices[i]));
  tableBody.replaceChildren();
  showMore(rowsAtOnce);
  const games = matching.reduce((sum, opening) => sum + opening.games, 0);
  byId("count").textContent = matching.length ? `${counted(matching.length, "row")}, ${counted(games, "game")}.` : "No opening matches.";
  table.hidden = !matching.length;
}

function sortOpenings() {
  sorted = rowOrder.sorted(openings, ({ row }, key) => {
    const cell = row.querySelector(`.${key}`);
    if (!cell?.textContent) return undefined;
    return cell.hasAttribute("data-value") ? Number(cell.getAttribute("data-value")) : cell.textContent;
  });
}

/** Shows what the controls ask for, and keeps that in the address, for Reload and for bookmarks. */
function update() {
  filterOpenings();
  const chosen = menus.map((menu) => [`by.${menu.name}`, menu.value && menu.selectedOptions[0].text]);
  history.replaceState(null, "", addressOf({ search: searchBox.value, ...Object.fromEntries(chosen), least: leastGames.value, sort: rowOrder.text }));
}

function followAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  searchBox.value = parts.get("search") ?? "";
  leastGames.value = parts.get("least") ?? "";
  for (const menu of menus) {
    menu.value = [...menu.options].find((option) => option.value && option.text === parts.get(`by.${menu.name}`))?.value ?? "";
  }
  rowOrder.text = parts.get("sort") ?? "";
  sortOpenings();
  filterOpenings();
}

for (const control of [searchBox, leastGames, ...menus]) control.addEventListener("input", update);
addEventListener("beforeprint", () => showMore(Infinity));
addEventListener("hashchange", followAddress);
followAddress();
tableBody.classList.remove("waiting");

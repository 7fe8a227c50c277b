// Sorts and searches the table of counts.
/* global byId, counted, Sorting */

/**
 * @param {string} text
 * @returns {string} without case and accents
 */
function plainText(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

function animateCounts() {
  const table = /** @type {HTMLTableElement} */ (byId("counts"));
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  const headings = [...table.rows[0].cells];
  const all = [...table.tBodies[0].rows].map((row) => ({
    row,
    keys: plainText([...row.querySelectorAll(".key")].map((cell) => cell.textContent).join(" ")),
  }));
  const sorting = new Sorting(table, show);

  /**
   * @param {{row: HTMLTableRowElement}} entry
   * @param {string} key
   */
  function valueOf({ row }, key) {
    const cell = row.cells[headings.findIndex((heading) => heading.dataset.key === key)];
    const value = cell.dataset.value ?? cell.textContent;
    if (!value) return undefined;
    return cell.classList.contains("number") ? Number(value) : value;
  }

  function show() {
    const words = plainText(search.value).split(/\s+/);
    const matching = all.filter(({ keys }) => words.every((word) => keys.includes(word)));
    const body = document.createElement("tbody");
    for (const { row } of sorting.sorted(matching, valueOf)) body.append(row);
    table.tBodies[0].replaceWith(body);
    byId("count").textContent = search.value ? `${counted(matching.length, "row")} of ${all.length.toLocaleString("en")}.` : "";
  }

  search.addEventListener("input", show);
}

animateCounts();

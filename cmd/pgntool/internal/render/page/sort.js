// Sorting a table by its headings. One that sorts has data-key, and the class number if its largest comes first.
/* exported Sorting */

/** @typedef {string | number | undefined} SortValue an undefined one goes last */

class Sorting {
  /** @type {{key: string, descending: boolean}[]} the latest choice first. The earlier ones break its ties. */
  #choices = [];
  #headings;
  #collator = new Intl.Collator("en", { numeric: true });

  /**
   * @param {HTMLElement} table whose rows come with the most games first
   * @param {() => void} changed
   */
  constructor(table, changed) {
    const headings = /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll("th[data-key]"));
    this.#headings = new Map([...headings].map((heading) => [heading.dataset.key ?? "", heading]));
    for (const [key, heading] of this.#headings) {
      heading.addEventListener("click", () => {
        this.#choose(key, key === this.#first.key ? !this.#first.descending : heading.classList.contains("number"));
        changed();
      });
    }
    this.#mark();
  }

  get #first() {
    return this.#choices[0] ?? { key: "games", descending: true };
  }

  /**
   * @param {string} key
   * @param {boolean} descending
   */
  #choose(key, descending) {
    this.#choices = [{ key, descending }, ...this.#choices.filter((choice) => choice.key !== key)];
    this.#mark();
  }

  #mark() {
    for (const heading of this.#headings.values()) heading.removeAttribute("aria-sort");
    this.#headings.get(this.#first.key)?.setAttribute("aria-sort", this.#first.descending ? "descending" : "ascending");
  }

  /** @returns {string} the order as an address has it: "score,-games" */
  get text() {
    return this.#choices.map(({ key, descending }) => (descending ? `-${key}` : key)).join(",");
  }

  set text(text) {
    this.#choices = [];
    for (const word of text.split(",").reverse()) {
      const key = word.replace(/^-/, "");
      if (this.#headings.has(key)) this.#choose(key, key !== word);
    }
    this.#mark();
  }

  /**
   * @template Row
   * @param {Row[]} rows
   * @param {(row: Row, key: string) => SortValue} valueOf
   * @returns {Row[]}
   */
  sorted(rows, valueOf) {
    const keyed = rows.map((row) => ({ row, values: this.#choices.map(({ key }) => valueOf(row, key)) }));
    keyed.sort((a, b) => this.#choices.reduce((order, { descending }, i) => order || this.#compare(a.values[i], b.values[i], descending), 0));
    return keyed.map(({ row }) => row);
  }

  /**
   * @param {SortValue} a
   * @param {SortValue} b
   * @param {boolean} descending
   * @returns {number}
   */
  #compare(a, b, descending) {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === "number" ? a - Number(b) : this.#collator.compare(a, String(b));
    return descending ? -order : order;
  }
}

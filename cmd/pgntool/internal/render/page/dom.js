// Helpers for building a page. Text from games only ever goes in as text.
/* exported byId, add, addButton, addressOf, counted */
"use strict";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Appends a new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} className
 * @param {string} text
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, className = "", text = "") {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {number} count
 * @param {string} noun
 * @param {string} nouns
 * @returns {string} "1 game" or "1,200 games"
 */
function counted(count, noun, nouns = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;
}

/**
 * Appends a button.
 * @param {Element} parent
 * @param {string} className
 * @param {string} text
 * @param {() => void} action
 * @returns {HTMLButtonElement}
 */
function addButton(parent, className, text, action) {
  const button = add(parent, "button", className, text);
  button.addEventListener("click", action);
  return button;
}

/**
 * @param {Record<string, string>} parts of which the empty ones are left out
 * @returns {string} the end of the page's address: "#moves=e4,c5&at=1"
 */
function addressOf(parts) {
  const given = new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
  return `#${String(given).replaceAll("%2C", ",").replaceAll("%40", "@")}`;
}

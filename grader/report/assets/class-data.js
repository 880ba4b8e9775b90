// @ts-check
// The data of the class report, as class.go writes it, and helpers for drawing.
// The class-*.js files are joined into one inline script and share one scope.

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} name
 * @property {"graded" | "missing" | "invalid" | "error"} standing
 * @property {number | null} score
 * @property {number} max
 * @property {boolean} passed Every core check passed.
 * @property {string[]} flags
 * @property {number[]} cells Per check: an index into the causes, or PASSED, SKIPPED or NONE.
 * @property {Element} packed The element that holds the compressed details.
 *
 * @typedef {{id: string, title: string, tier: string, points: number}} Column
 * @typedef {{label: string, has: (row: Row) => boolean}} Group A named part of the class.
 */

const PASSED = -1;
const SKIPPED = -2;
const NONE = -3;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Element} script */
function jsonIn(script) {
  return JSON.parse(script.textContent ?? "");
}

/** @type {Record<string, string>} */
const words = jsonIn(byId("words"));

/** @type {{checks: Column[], causes: string[]}} */
const index = jsonIn(byId("index"));

/** @type {Row[]} */
const rows = [...document.querySelectorAll('#rows [type="application/json"]')].map((script) => ({
  ...jsonIn(script),
  packed: script.nextElementSibling,
}));

const decimal = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 2 });

/**
 * Makes an element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {Row} row */
function nameOf(row) {
  return row.name || row.id;
}

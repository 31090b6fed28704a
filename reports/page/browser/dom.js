// @ts-check

/** @typedef {Node | string} Content */

const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2028\u2029]/gu;

/** Characters that hide text or reorder it are shown as their code points. @param {string} text */
export const visible = (text) =>
  text.replace(UNSEEN, (mark) => `‹U+${mark.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}›`);

/**
 * The only way by which data enters the document, and always as text.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Content[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(
    ...children.filter((child) => child !== "").map((child) => (typeof child === "string" ? visible(child) : child)),
  );
  return made;
}

/** @param {string} href @param {string} text */
export const link = (href, text) => element("a", { href }, text);

/** @param {string} text */
export const note = (text) => element("p", { class: "note" }, text);

/** @param {string} text */
export const heading = (text) => element("h1", { tabindex: "-1" }, text);

/** @param {string} title @param {Content[]} content */
export const section = (title, ...content) => element("section", {}, element("h2", {}, title), ...content);

/** @param {string} text @param {string} kind */
export const badge = (text, kind) => element("span", { class: "badge", "data-kind": kind }, text);

/** @param {unknown} value @returns {string} */
export function shown(value) {
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  if (Array.isArray(value)) return value.map(shown).join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** @param {string} label @param {string[]} columns @param {Content[][]} rows */
export function grid(label, columns, rows) {
  const head = element("tr", {}, ...columns.map((column) => element("th", { scope: "col" }, column)));
  const body = rows.map((row) =>
    element("tr", {}, ...row.map((cell, index) => element("td", { "data-label": columns[index] ?? "" }, cell))),
  );
  const parts = [element("thead", {}, head), element("tbody", {}, ...body)];
  return element("table", { class: "records", "aria-label": label }, ...parts);
}

/** Names and values, without the empty ones. @param {[string, unknown][]} entries */
export function facts(entries) {
  const given = entries.filter(([, value]) => value !== null && shown(value) !== "");
  return element(
    "dl",
    {},
    ...given.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, shown(value))]),
  );
}

// @ts-check
/** @import { Address } from "./address.js" */
import { addressOf, hashOf } from "./address.js";
import { element, heading, link } from "./dom.js";
import { figureView } from "./figure.js";
import { figureAt } from "./store.js";
import { trialView } from "./trial.js";

const overview = /** @type {HTMLElement} */ (document.getElementById("overview"));
const view = /** @type {HTMLElement} */ (document.getElementById("view"));

/** @type {Address} */
let previous = {};

/** @param {Address} address @param {string} number */
async function contentOf(address, number) {
  try {
    const figure = await figureAt(number);
    return await (address.trial === undefined ? figureView : trialView)(figure, address);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return [heading("Nothing to show"), element("p", { class: "warning" }, message), link("#", "← All tables")];
  }
}

/** Puts the reader back on the link by which they left, if it is there. @param {HTMLElement} within @param {Address} left */
function returnTo(within, left) {
  const opener = [...within.querySelectorAll("a")].find(({ hash }) => hash === hashOf(left));
  opener?.focus({ preventScroll: true });
  opener?.scrollIntoView({ block: "center" });
  return opener !== undefined;
}

async function showAddress() {
  const { hash } = location;
  const address = addressOf(hash);
  const content = address.figure === undefined ? undefined : await contentOf(address, address.figure);
  // A later click has overtaken this one.
  if (hash !== location.hash) return;
  const left = previous;
  const control = document.activeElement?.getAttribute("data-control");
  previous = address;
  view.replaceChildren(...(content ?? []));
  view.hidden = !content;
  overview.hidden = !view.hidden;
  // A browser would restore a position before the view that it belongs to is there.
  history.scrollRestoration = content ? "manual" : "auto";
  document.title = (content ? view : overview).querySelector("h1")?.textContent ?? "";

  if (!content) {
    if (left.figure !== undefined) returnTo(overview, { figure: left.figure });
    return;
  }
  if (left.trial !== undefined && address.trial === undefined && returnTo(view, left)) return;
  const same = control ? view.querySelector(`[data-control="${control}"]`) : null;
  /** @type {HTMLElement | null} */ (same ?? view.querySelector("h1"))?.focus({ preventScroll: true });
  if (!control) scrollTo(0, 0);
}

addEventListener("hashchange", showAddress);
showAddress();

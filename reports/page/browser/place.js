// @ts-check

/** @typedef {{ href: string, top: number, lefts: number[], open: boolean[] }} Place */

const PLACE_KEY = "skillsec-place";

const scrollers = () => [...document.querySelectorAll(".scroll")];
const folds = () => [...document.querySelectorAll("details")];

/** A browser that is set to store nothing throws at any use, and the page works without. @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function savePlace() {
  /** @type {Place} */
  const place = {
    href: location.href,
    top: scrollY,
    lefts: scrollers().map(({ scrollLeft }) => scrollLeft),
    open: folds().map(({ open }) => open),
  };
  withStorage((storage) => storage.setItem(PLACE_KEY, JSON.stringify(place)));
}

/** After a reload, or Back from another page. The browser's own attempt comes before the view is there. */
export function restorePlace() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  withStorage((storage) => {
    /** @type {Place | null} */
    const place = JSON.parse(storage.getItem(PLACE_KEY) ?? "null");
    if (arrival?.type === "navigate" || place?.href !== location.href) return;
    for (const [nth, fold] of folds().entries()) fold.open = place.open[nth] ?? fold.open;
    for (const [nth, scroller] of scrollers().entries()) scroller.scrollLeft = place.lefts[nth] ?? 0;
    scrollTo(0, place.top);
  });
}

// Finds the language that an element is in, and tells it when that may have changed.

/** @type {Set<() => void>} These are called whenever a `lang` changes. */
export const watchers = new Set();

/** @type {MutationObserver | undefined} */
let observer;

/**
 * The code in the nearest `lang`, without its region. It looks through shadow roots, as a browser does.
 * @param {Element} element
 * @returns {string}
 */
export function codeOf(element) {
  const root = element.getRootNode();
  observer ??= new MutationObserver(() => {
    for (const watcher of watchers) watcher();
  });
  observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
  const lang = element.closest("[lang]")?.getAttribute("lang");
  if (lang == null && root instanceof ShadowRoot) return codeOf(root.host);
  return (lang ?? "").toLowerCase().replace(/[-_].*|\s/g, "");
}

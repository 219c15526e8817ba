// Finds the language that an element is in, and tells it when that may have changed.

/** @typedef {{language?: Language, translation?: Translation}} Spoken English has neither. */

/** How many milliseconds a figure waits for its language, before it starts in English. */
const PATIENCE = 8000;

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

/**
 * Gives a function that brings a figure into the language of its `lang`, unless it has been asked for
 * that one already. Its promise is settled once the language has come, has failed to, or is late.
 * @param {Element} figure
 * @param {(code: string) => Promise<Spoken>} fetchLanguage
 * @param {(spoken: Spoken) => void} speak
 */
export function languageFinder(figure, fetchLanguage, speak) {
  /** @type {string | undefined} */
  let asked;
  /** @type {Promise<void> | undefined} */
  let settled;
  return ({ afresh = false } = {}) => {
    const code = codeOf(figure);
    if (code === asked && !afresh) return settled;
    asked = code;
    settled = new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE);
      fetchLanguage(code)
        .catch(() => ({}))
        .then((spoken) => {
          clearTimeout(timer);
          if (code === asked) speak(spoken);
          resolve();
        });
    });
    return settled;
  };
}

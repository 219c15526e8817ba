// The reader's progress, in the browser's local storage. docs/progress.md describes the format.

export const KEY = "plainsight-progress";
const VERSION = 1;

/**
 * @typedef {object} Saved
 * @property {number} version
 * @property {string[]} solved the names of problems
 * @property {Record<string, string[]>} chapters the names of all the problems in each that was begun
 * @property {{level: string, side: string}} [practice] options of the board's Practice
 * @property {string} [method] the card magician's
 */

/** @type {Saved | undefined} What could not be stored, and so lasts only as long as the page. */
let unsaved;

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
const isRecord = (value) => value instanceof Object && !Array.isArray(value);

/** @param {unknown} list */
const strings = (list) => (Array.isArray(list) ? list.filter((it) => typeof it === "string") : []);

/** Whatever object is stored, of any version. */
function stored() {
  try {
    const value = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return isRecord(value) ? value : {};
  } catch {
    // Storage is forbidden, or holds something that is not JSON.
    return {};
  }
}

/**
 * A part that is damaged is dropped, and one that is unknown is kept.
 * @returns {Saved}
 */
export function load() {
  if (unsaved) return unsaved;
  const found = stored();
  const { solved, chapters, practice, method, ...rest } = found.version === VERSION ? found : {};
  const lists = Object.entries(isRecord(chapters) ? chapters : {});
  const { level, side } = isRecord(practice) ? practice : {};
  return {
    ...rest,
    version: VERSION,
    solved: strings(solved),
    chapters: Object.fromEntries(lists.map(([chapter, names]) => [chapter, strings(names)])),
    practice: typeof level === "string" && typeof side === "string" ? { level, side } : undefined,
    method: typeof method === "string" ? method : undefined,
  };
}

/** @param {Saved} progress */
export const isEmpty = ({ solved, practice, method }) => !(solved.length || practice || method);

/** @param {Saved} progress */
export function save(progress) {
  unsaved = progress;
  // A later release has been here, and an old copy of the book must not spoil what that stored.
  const { version } = stored();
  if (typeof version === "number" && version > VERSION) return;
  try {
    if (isEmpty(progress)) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify(progress));
    unsaved = undefined;
  } catch {
    // Storage is forbidden or full.
  }
}

export const clear = () => save({ version: VERSION, solved: [], chapters: {} });

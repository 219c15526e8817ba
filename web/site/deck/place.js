// Where the teacher is in the deck, as its address says.

/** @typedef {{slide: string, isShort: boolean, isNotes: boolean}} Place */

/** In the offline file, a page's own address comes after “#”. */
const isOffline = () => location.hash.startsWith("#/");

const address = () => new URL(isOffline() ? location.hash.slice(1) : location.href, location.href);

/** @returns {Place} */
export function readPlace() {
  const { hash, searchParams } = address();
  return {
    slide: hash.slice(1),
    isShort: searchParams.get("route") === "short",
    isNotes: searchParams.get("view") === "notes",
  };
}

/** @param {Place} place */
export function linkTo({ slide, isShort, isNotes }) {
  const query = [isShort && "route=short", isNotes && "view=notes"].filter(Boolean).join("&");
  const path = `${address().pathname}${query && `?${query}`}#${slide}`;
  return isOffline() ? `#${path}` : path;
}

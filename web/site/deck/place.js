// Where the teacher is in the deck, as its address says.

import { isOffline, pageAddress } from "../../loader/extras/page-address.js";

/** @typedef {{slide: string, isShort: boolean, isNotes: boolean}} Place */

/** @returns {Place} */
export function readPlace() {
  const { hash, searchParams } = pageAddress();
  return {
    slide: hash.slice(1),
    isShort: searchParams.get("route") === "short",
    isNotes: searchParams.get("view") === "notes",
  };
}

/** @param {Place} place */
export function linkTo({ slide, isShort, isNotes }) {
  const query = [isShort && "route=short", isNotes && "view=notes"].filter(Boolean).join("&");
  const path = `${pageAddress().pathname}${query && `?${query}`}#${slide}`;
  return isOffline() ? `#${path}` : path;
}

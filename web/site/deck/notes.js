// The teacher's notes, as a page to read or print. In a second window they follow the slides.
//
// The two windows talk by messages, since those pass even between copies of the offline file.

import { listenToClicker } from "../../loader/extras/clicker.js";
import { button, make } from "../../loader/extras/dom.js";
import { words } from "./en.ftl";
import { linkTo, readPlace } from "./place.js";
import { routeSwitch, takeRoute } from "./route.js";

/** @typedef {import("./place.js").Place} Place */

const MESSAGE = "plainsight:deck";

/** The notes call the slides this often, in milliseconds, so that they find them again after a reload. */
const CALL_EVERY = 1000;

/**
 * @param {(event: MessageEvent) => void} hear
 * @param {AbortSignal} signal
 */
function listen(hear, signal) {
  const isOurs = (/** @type {MessageEvent} */ { data, origin }) =>
    data?.type === MESSAGE && origin === window.origin;
  addEventListener("message", (event) => isOurs(event) && hear(event), { signal });
}

/**
 * The slides' end of the line. Gives the function that tells the notes of a new place.
 * @param {() => Place} place
 * @param {(way: number) => void} click
 * @param {AbortSignal} signal
 */
export function leadNotes(place, click, signal) {
  /** @type {Window | undefined} */
  let notes;
  const tell = () => notes?.postMessage({ type: MESSAGE, place: place() }, "*");
  listen(({ data, source }) => {
    notes = /** @type {Window} */ (source);
    if (data.way) click(Math.sign(data.way));
    else tell();
  }, signal);
  return tell;
}

/** @param {Place} place */
export const openNotes = (place) =>
  window.open(linkTo({ ...place, isNotes: true }), "plainsight-notes", "width=560,height=760");

/**
 * @param {HTMLElement} deck
 * @param {HTMLElement[]} sections
 * @param {AbortSignal} signal
 */
export function showNotes(deck, sections, signal) {
  let place = readPlace();
  const routes = routeSwitch(sections, (isShort) => show({ ...place, isShort }));
  const [toSlides, following] = [make("a", {}, words.toSlides()), make("p", { role: "status" })];
  const printer = button(words.printNotes(), () => print());
  const tools = make("div", { className: "opening" }, routes.element, printer, toSlides, following);
  sections[0]?.querySelector(".shown")?.after(tools);
  signal.addEventListener("abort", () => tools.remove());

  /** @param {Place} next */
  const show = (next) => {
    place = next;
    takeRoute(sections, place.isShort);
    routes.show(place.isShort);
    toSlides.href = linkTo({ ...place, isNotes: false });
    history.replaceState(history.state, "", linkTo(place));
  };
  show(place);

  const tell = (way = 0) => window.opener?.postMessage({ type: MESSAGE, way }, "*");
  listen(({ data }) => {
    if (!following.hasChildNodes()) {
      following.append(words.following());
      [routes.element.hidden, toSlides.hidden] = [true, true];
      listenToClicker(deck, tell, signal);
    }
    const current = sections.find(({ id }) => id === data.place.slide);
    if (current?.ariaCurrent && data.place.isShort === place.isShort) return;
    show({ ...data.place, isNotes: true });
    for (const section of sections) section.ariaCurrent = section === current ? "step" : null;
    current?.scrollIntoView();
  }, signal);
  tell();
  const timer = setInterval(() => tell(), CALL_EVERY);
  signal.addEventListener("abort", () => clearInterval(timer));
}

// The deck on a projector: one slide at a time, driven by a clicker.

import { listenToClicker } from "../../loader/extras/clicker.js";
import { button, make } from "../../loader/extras/dom.js";
import { makeBar } from "./bar.js";
import { words } from "./en.ftl";
import { leadNotes, openNotes } from "./notes.js";
import { linkTo, readPlace } from "./place.js";
import { routeSwitch, takeRoute } from "./route.js";
import { invitation, makeSlide } from "./slide.js";

/** @typedef {ReturnType<typeof makeSlide>} Slide */

/** @type {WeakMap<HTMLElement, Slide>} The offline file keeps a page that has been left, and shows it again. */
const made = new WeakMap();

/**
 * @param {HTMLElement} deck
 * @param {HTMLElement[]} sections
 * @param {AbortSignal} signal ends the show
 */
export function showSlides(deck, sections, signal) {
  const slides = sections.map((section) => {
    const slide = made.get(section) ?? makeSlide(section);
    made.set(section, slide);
    return slide;
  });
  const first = /** @type {Slide} */ (slides[0]);
  let [current, isShort] = [first, false];
  let filling = new AbortController();
  const route = () => slides.filter(({ section }) => !section.hidden);
  const place = () => ({ slide: current.section.id, isShort, isNotes: false });

  /** A reload finds the slide in the address, and how far it had got in the history. */
  const remember = () => {
    if (signal.aborted) return;
    const deck = { slide: current.section.id, progress: current.progress() };
    history.replaceState({ ...history.state, deck }, "", linkTo(place()));
    tellNotes();
  };

  /** @param {boolean} isShown */
  const showCode = (isShown) => {
    const problem = current.problem();
    deck.querySelector(".phones")?.remove();
    if (problem && isShown) current.section.append(invitation(problem));
    bar.code.hidden = !problem;
    bar.code.ariaPressed = String(isShown);
  };

  /** @param {Slide} slide */
  const show = (slide) => {
    current = slide;
    // A link may lead to a slide that the short route leaves out.
    isShort &&= slide === first || "short" in slide.section.dataset;
    takeRoute(sections, isShort);
    routes.show(isShort);
    for (const section of sections) section.classList.toggle("current", section === slide.section);
    const index = route().indexOf(slide);
    bar.show(route(), index);
    showCode("problem" in slide.section.dataset);
    filling.abort();
    filling = new AbortController();
    slide.fill(filling.signal);
    route()[index + 1]?.start();
  };

  /** @param {Slide | undefined} slide */
  const goTo = (slide) => {
    if (slide) show(slide);
    remember();
  };

  // Clicks that come while a figure is on its way are carried out in turn.
  let clicks = Promise.resolve();
  /** @param {number} way */
  const click = (way) => {
    clicks = clicks.then(async () => {
      const slide = current;
      const isDone = !(await slide.move(way)) && slide === current;
      goTo(isDone ? route()[route().indexOf(slide) + way] : undefined);
    });
  };

  const followAddress = () => {
    const wanted = readPlace();
    isShort = wanted.isShort;
    show(slides.find(({ section }) => section.id === wanted.slide) ?? first);
    const kept = history.state?.deck;
    if (kept?.slide === current.section.id) current.resume(kept.progress);
    tellNotes();
  };

  const bar = makeBar({
    click,
    goTo: (id) => goTo(slides.find(({ section }) => section.id === id)),
    toggleCode: () => showCode(bar.code.ariaPressed !== "true"),
    openNotes: () => openNotes(place()),
  });
  const routes = routeSwitch(sections, (wanted) => {
    isShort = wanted;
    goTo(first);
  });
  const opening = make(
    "div",
    { className: "opening" },
    routes.element,
    button(words.openNotes(), () => openNotes(place())),
    make("p", {}, words.howToDrive()),
  );
  const tellNotes = leadNotes(place, click, signal);

  // Each slide is all that there is on the screen, so its title is a heading of the first level.
  for (const { firstElementChild } of sections.slice(1)) {
    firstElementChild?.setAttribute("aria-level", "1");
  }
  first.section.querySelector(".shown")?.append(opening);
  deck.append(bar.element);
  deck.addEventListener("plainsight-change", remember, { signal });
  // In the offline file, the new address may be that of another page.
  addEventListener("hashchange", () => deck.isConnected && followAddress(), { signal });
  listenToClicker(deck, click, signal);
  signal.addEventListener("abort", () => {
    filling.abort();
    opening.remove();
    bar.element.remove();
  });
  followAddress();
}

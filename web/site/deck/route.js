// The two routes through the lesson: all of its slides, or a few of them.

import { button, make } from "../../loader/extras/dom.js";
import { words } from "./en.ftl";

/**
 * The minutes that a slide takes on a route.
 * @param {HTMLElement} slide
 * @param {boolean} isShort
 */
const minutesOf = ({ dataset }, isShort) => Number(dataset[isShort ? "short" : "minutes"] ?? 0);

/**
 * Leaves out the slides that are not on a route, and writes its times beside the others.
 * @param {HTMLElement[]} slides
 * @param {boolean} isShort
 */
export function takeRoute(slides, isShort) {
  let to = 0;
  for (const slide of slides.slice(1)) {
    const from = to;
    to += minutesOf(slide, isShort);
    slide.hidden = to === from;
    slide.querySelector(".minutes")?.remove();
    slide.firstElementChild?.after(
      make("p", { className: "minutes" }, words.minutes({ from, to })),
    );
  }
}

/**
 * A button for each route.
 * @param {HTMLElement[]} slides
 * @param {(isShort: boolean) => void} choose
 */
export function routeSwitch(slides, choose) {
  const buttons = [false, true].map((isShort) => {
    const minutes = slides.reduce((sum, slide) => sum + minutesOf(slide, isShort), 0);
    return button(words.routeLength({ minutes }), () => choose(isShort));
  });
  const element = make("span", { role: "group", ariaLabel: words.route() }, ...buttons);
  const show = (/** @type {boolean} */ isShort) => {
    for (const [index, it] of buttons.entries()) it.ariaPressed = String(index === Number(isShort));
  };
  return { element, show };
}

// Makes the language switch lead to the same place. Every language has the same anchors and queries.

/** A reader who stays this many milliseconds has stopped to read, and is not just scrolling past. */
const READING_PAUSE = 1500;

/** @type {string | undefined} The section that was last read. The switch itself is at the top of the page. */
let section;
let timer = 0;

function noteSection() {
  const isAbove = (/** @type {Element} */ it) => it.getBoundingClientRect().top < innerHeight / 3;
  section = [...document.querySelectorAll("main > h2[id]")].filter(isAbove).pop()?.id ?? section;
}

/** @param {Event} event */
function aimLink({ target }) {
  const link = target instanceof Element && target.closest(".languages a");
  if (link) Object.assign(link, { search: location.search, hash: section ?? location.hash });
}

export function keepPlaceOnSwitching() {
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(noteSection, READING_PAUSE);
  });
  addEventListener("hashchange", () => (section = undefined));
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, aimLink);
}

// What the figures of a page tell of the reader's progress, and how they are brought back to it.

import { words } from "../en.ftl";

/** @typedef {import("./store.js").Saved} Saved */

const PRACTICE_SELECTOR = "plainsight-board[data-problem][mode=practice]";

/** The figures for rehearsing and performing. The rest go with prose about one particular deck. */
const MAGICIAN_SELECTOR = "plainsight-cards:is([mode=perform], [mode=practice]:not([controls]))";

/** @type {WeakMap<Element, string>} Where each Practice stands, as JSON. One that is where it should be is left alone. */
const standings = new WeakMap();

/** @type {WeakMap<Element, string>} The method that the lesson gives each of the magician's figures. */
const lessonMethods = new WeakMap();

/** @param {string} selector */
const figures = (selector) =>
  /** @type {Widget[]} */ ([...document.querySelectorAll(`main > figure > ${selector}`)]);

/** @param {Element} figure */
const nameOf = (figure) => figure.getAttribute("data-problem");

/** The names of this page's problems. */
export const problems = () => [
  ...new Set(figures("[data-problem]").flatMap((it) => nameOf(it) ?? [])),
];

/**
 * Whether the change that has just been drawn ends a problem. Reveal gives the same options as a right
 * answer does, so only the figure's praise tells them apart.
 * @param {Widget} figure
 * @param {Options} before its options before the change
 */
function isSolved(figure, before) {
  const { mode, drill, step, rows, cols, answer } = figure.options;
  if (figure.matches(PRACTICE_SELECTOR)) {
    return mode === "practice" && Number(step) > Math.log2(Number(rows) * Number(cols));
  }
  const isAtEnd = figure.matches("[mode=practice]")
    ? drill !== "trick" || step === "5"
    : before.answer !== "shown" && answer === "shown";
  return isAtEnd && Boolean(figure.shadowRoot?.querySelector(".remark.right"));
}

/**
 * The progress after the reader has changed a figure.
 * @param {Saved} progress
 * @param {Widget} figure
 * @param {Options} before its options before the change
 * @returns {Saved}
 */
export function afterChange(progress, figure, before) {
  const [name, { options }, after] = [nameOf(figure), figure, { ...progress }];
  if (name && !progress.solved.includes(name) && isSolved(figure, before)) {
    after.solved = [...progress.solved, name];
  }
  if (figure.matches(PRACTICE_SELECTOR) && options.level) {
    const [level, side] = [options.level, options.side === "first" ? "first" : "second"];
    after.practice = level === "1" && side === "second" ? undefined : { level, side };
    standings.set(figure, JSON.stringify(after.practice));
  }
  if (figure.matches(MAGICIAN_SELECTOR)) {
    after.method = options.method === lessonMethods.get(figure) ? undefined : options.method;
  }
  return after;
}

/**
 * A figure is the judge of its own options, so a stored one that it refuses is taken back.
 * @param {Widget} figure
 * @param {() => void} takeBack
 */
function ifRefused(figure, takeBack) {
  figure.addEventListener("plainsight-error", (event) => {
    if (/** @type {CustomEvent} */ (event).detail.option) takeBack();
  });
}

/**
 * Practice goes on with a new problem, as if by the reader's own edits. Reset then starts again from level 1.
 * @param {Saved} progress
 */
export function resumePractice({ practice }) {
  for (const figure of figures(PRACTICE_SELECTOR)) {
    if (standings.get(figure) === JSON.stringify(practice)) continue;
    standings.set(figure, JSON.stringify(practice));
    ifRefused(figure, () => {
      figure.options = {};
    });
    figure.options = practice ? { ...practice, seed: String(Math.floor(Math.random() * 1e9)) } : {};
  }
}

/**
 * The method is set as an attribute, so that Reset does not change the deck in the magician's hands.
 * @param {Saved} progress
 */
export function followMethod({ method }) {
  for (const figure of figures(MAGICIAN_SELECTOR)) {
    const usual = lessonMethods.get(figure) ?? figure.getAttribute("method") ?? "pcr3";
    if (!lessonMethods.has(figure)) {
      lessonMethods.set(figure, usual);
      ifRefused(figure, () => {
        figure.setAttribute("method", usual);
        label(figure, []);
      });
    }
    if (figure.options.method !== (method ?? usual)) figure.setAttribute("method", method ?? usual);
  }
}

/**
 * Puts a quiet line under a figure, or takes it away.
 * @param {Widget} figure
 * @param {string[]} sentences
 * @param {boolean} [isTicked]
 */
function label(figure, sentences, isTicked) {
  figure.parentElement?.querySelector(":scope > .progress-note")?.remove();
  if (sentences.length === 0) return;
  const line = document.createElement("p");
  line.classList.add("progress-note");
  line.classList.toggle("solved", Boolean(isTicked));
  line.append(sentences.join(" · "));
  // A caption has to be the last thing in its figure.
  figure.after(line);
}

/** @param {Saved} progress */
export function labelFigures({ solved, method }) {
  for (const figure of figures(`:is([data-problem], ${MAGICIAN_SELECTOR})`)) {
    const isTicked = solved.some((name) => name === nameOf(figure));
    const tick = figure.matches("[mode=practice]") ? words.practised() : words.solved();
    const sentences = isTicked ? [tick] : [];
    if (method && figure.matches(MAGICIAN_SELECTOR) && figure.options.method === method) {
      sentences.push(words.yourMethod({ method }));
    }
    label(figure, sentences, isTicked);
  }
}

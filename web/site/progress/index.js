// Keeps the reader's progress on their own device. It belongs to the site, so a figure that is
// embedded anywhere else stores nothing.

import { words } from "../en.ftl";
import { folderOf, showButton, showTallies } from "./contents.js";
import { afterChange, followMethod, labelFigures, problems, resumePractice } from "./figures.js";
import { clear, isEmpty, KEY, load, save } from "./store.js";

/** @typedef {import("./store.js").Saved} Saved */

/** @type {Saved | undefined} What was last cleared, which can be brought back while the page lasts. */
let cleared;

/** The lesson's deck is shown to one class after another, and each should find it new. */
const isDeck = () => document.body.classList.contains("deck");

function forget() {
  cleared = load();
  clear();
  resume();
}

function remember() {
  if (cleared) save(cleared);
  resume();
}

function show() {
  const progress = load();
  showTallies(progress);
  if (!isEmpty(progress)) showButton({ label: words.clearProgress(), onclick: forget });
  else showButton(cleared && { label: words.restoreProgress(), onclick: remember });
  if (isDeck()) return;
  followMethod(progress);
  labelFigures(progress);
}

/**
 * Stores what a function makes of the progress, with this chapter's list of problems if it has been begun.
 * @param {(progress: Saved) => Saved} change
 * @returns {boolean} whether anything is different
 */
function update(change) {
  const [before, names] = [load(), problems()];
  const after = change(before);
  const isBegun = names.some((name) => after.solved.includes(name));
  const chapters = isBegun ? { ...after.chapters, [folderOf(location)]: names } : after.chapters;
  const isDifferent = JSON.stringify({ ...after, chapters }) !== JSON.stringify(before);
  if (isDifferent) save({ ...after, chapters });
  return isDifferent;
}

/** Brings the page into line with what is stored. */
function resume() {
  if (!isDeck()) {
    // The chapter may have gained or lost a problem since the last visit.
    update((progress) => progress);
    resumePractice(load());
  }
  show();
}

export function keepProgress() {
  resume();
  // The offline file turns a page by replacing what is in <main>.
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  new MutationObserver((changes) => {
    if (changes.some(({ removedNodes }) => removedNodes.length > 0)) resume();
  }).observe(main, { childList: true });

  /** @type {WeakMap<Widget, Options>} A figure tells of a change first, and then of its new view. */
  const views = new WeakMap();
  main.addEventListener("plainsight-view", ({ target }) => {
    const figure = /** @type {Widget} */ (target);
    views.set(figure, figure.options);
  });
  main.addEventListener("plainsight-change", ({ target }) => {
    if (isDeck()) return;
    const figure = /** @type {Widget} */ (target);
    const before = views.get(figure) ?? {};
    // A figure is redrawn just after it tells of a change.
    setTimeout(() => update((it) => afterChange(it, figure, before)) && show());
  });
  addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && show());
  addEventListener("pageshow", ({ persisted }) => persisted && show());
}

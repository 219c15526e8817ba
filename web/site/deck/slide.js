// One slide: what a click does to it, and how far it has got.

import { stepFigure } from "../../loader/extras/clicker.js";
import { make } from "../../loader/extras/dom.js";
import { project } from "../../loader/extras/projector.js";

/** @typedef {{click: number, answers: number, options: Options | undefined}} Progress */

/** The attributes that suit a figure to a slide, and that a pupil's phone does without. */
const FOR_THE_SCREEN = ["id", "show", "controls", "bare", "mark"];

/** @param {HTMLElement} section */
export function makeSlide(section) {
  const figure = /** @type {Widget | null} */ (section.querySelector("figure > :first-child"));
  const answers = [...section.querySelectorAll(".shown blockquote")];
  const clicks = [...section.querySelectorAll(".clicks li")].map((line) => ({
    options: Object.fromEntries(new URLSearchParams(line.getAttribute("data-set") ?? "")),
    sentence: line.textContent ?? "",
  }));
  let [click, shown] = [0, 0];
  /** @type {HTMLElement | undefined} */
  let note;

  /** @param {number} index */
  const narrate = (index) => {
    click = index;
    note?.remove();
    note = document.createElement("plainsight-note");
    note.hidden = true;
    note.append(clicks[index]?.sentence ?? "");
    if (note.textContent) figure?.append(note);
  };

  /** @param {number} count */
  const showAnswers = (count) => {
    shown = count;
    for (const [index, answer] of answers.entries()) answer.classList.toggle("told", index < count);
  };

  /**
   * Gives whether the figure had anywhere to go.
   * @param {Widget} widget
   * @param {number} way
   */
  const moveFigure = (widget, way) => {
    const before = widget.options;
    if (clicks.length > 0) {
      const next = clicks[click + way];
      if (!next) return false;
      widget.options = { ...before, ...next.options };
      narrate(click + way);
      return true;
    }
    stepFigure(widget, way);
    const held = widget.getAttribute("answer");
    if (held && way < 0 && widget.options.step === "0") {
      widget.options = { ...widget.options, answer: held };
    }
    return ["step", "answer"].some((name) => widget.options[name] !== before[name]);
  };

  /** @param {number} way */
  const moveAnswers = (way) => {
    if (!answers[way > 0 ? shown : shown - 1]) return false;
    showAnswers(shown + way);
    return true;
  };

  // The figure's own buttons may take it to another of the slide's clicks.
  figure?.addEventListener("plainsight-change", () => {
    const fits = (/** @type {(typeof clicks)[number] | undefined} */ it) =>
      Object.entries(it?.options ?? {}).every(([name, value]) => figure.options[name] === value);
    if (!fits(clicks[click]) && clicks.some(fits)) narrate(clicks.findIndex(fits));
  });
  narrate(0);

  /** The figure, once it works. If it cannot start, the lesson goes on with its still picture. */
  const started = () =>
    Promise.resolve(figure?.ready).then(
      () => (figure?.result ? figure : undefined),
      () => undefined,
    );

  return {
    section,
    title: section.firstElementChild?.textContent ?? "",
    start: started,

    /** The query that its QR code opens, if it sets the class a problem. */
    problem() {
      if (section.dataset.problem) return section.dataset.problem;
      if (!figure?.matches("[answer], [mode=invent]")) return undefined;
      const query = new URLSearchParams({ widget: figure.localName.replace("plainsight-", "") });
      for (const { name, value } of figure.attributes) {
        if (!FOR_THE_SCREEN.includes(name)) query.set(name, name === "answer" ? "ask" : value);
      }
      return String(query);
    },

    /**
     * Keeps its figure as large as the slide allows.
     * @param {AbortSignal} signal ends that
     */
    async fill(signal) {
      const widget = await started();
      const root = widget?.shadowRoot?.firstElementChild;
      if (widget && root instanceof HTMLElement) project(widget, root, widget, { signal });
    },

    /**
     * Carries out a click, and gives whether there was anything left to do that way.
     * @param {number} way
     */
    async move(way) {
      const widget = await started();
      const inFigure = () => Boolean(widget && moveFigure(widget, way));
      return way > 0 ? inFigure() || moveAnswers(way) : moveAnswers(way) || inFigure();
    },

    /** @returns {Progress} */
    progress: () => ({
      click,
      answers: shown,
      options: figure?.result ? figure.options : undefined,
    }),

    /** @param {Progress} progress */
    resume(progress) {
      if (figure && progress.options) figure.options = progress.options;
      narrate(progress.click);
      showAnswers(progress.answers);
    },
  };
}

/**
 * The QR code for a problem, or the form that says what one needs.
 * @param {string} query
 */
export function invitation(query) {
  const extra = document.createElement("plainsight-extra");
  extra.setAttribute("kind", "invite");
  extra.setAttribute("query", query);
  return make("div", { className: "phones" }, extra);
}

// Lays a figure out for a projector, as large as its spot allows. Present and the lesson's deck share this.

import { insideOf } from "../inside.js";

/** The width of the column that holds the sentence and the controls, when they are beside the picture. */
const COLUMN = 260;

const PROJECTED_CSS = `
.projected { position: absolute; top: 50%; left: 50%; translate: -50% -50% }
.projected .frame { box-shadow: none }
.projected .sheet { padding-block: 4px }
.projected .narration { font-size: 20px; line-height: 1.25; min-height: 2.5em }
@container (width < 400px) { .projected .narration { font-size: 17px } }
.projected .narration > span { height: auto; contain: none }
.projected .tools :is(.present, [part=share], plainsight-extra), .projected-lean .tools, .projected-lean .tools ~ * { display: none }
.projected-beside .sheet {
  display: grid;
  grid-template: auto 1fr repeat(6, auto) 1fr / minmax(0, 1fr) ${COLUMN}px;
  row-gap: 0;
  > :where(:not(.figure, .unseen)) { grid-column: 2; margin-block: 3px }
  > .figure { grid-area: 1 / 1 / -1; container-type: inline-size }
  > .narration { grid-row: 3; min-height: 7.5em }
  > .choices { grid-row: 4 }
  > .stepper { grid-row: 5 }
  > .offer { grid-row: 6; justify-self: center; white-space: normal }
  > .answer { grid-row: 7 }
  > .remark { grid-row: 8 }
  > .corner { grid-row: 9; align-self: end; margin: 0 }
  > .tools, > .appendix { grid-column: 1 / -1 }
}
.projected-beside .stepper { flex-wrap: wrap; gap: 0 }
.projected-beside .stepper :is(input, .place), .projected-beside .speed { display: none }
.projected-beside .answer label { flex-wrap: wrap; justify-content: center; text-align: center }
`;

/** The widths at which a picture is tried. */
const WIDTHS = [380, 460, 540, 580, 620, 660, 720, 800, 880, 1100];

/** Below this scale, words cannot be read from the back of a room. */
const LEGIBLE = 1.25;

/** Past this scale, larger words are no better. */
const AMPLE = 1.4;

/** A picture fills its spot if it takes this share of the width or of the height. */
const FULL = 0.82;

/**
 * The area that a picture's drawings and words cover, without the empty room on either side of them.
 * @param {HTMLElement} figure
 */
function drawnArea(figure) {
  const parts = [...figure.querySelectorAll(".picture :is(svg, table, button, span)")];
  const boxes = parts.map((it) => it.getBoundingClientRect()).filter(({ width }) => width > 1);
  /** @type {(from: "left" | "top", to: "right" | "bottom") => number} */
  const span = (from, to) =>
    Math.max(...boxes.map((it) => it[to])) - Math.min(...boxes.map((it) => it[from]));
  if (boxes.length === 0) return 1;
  // What scrolls inside the picture may be larger than the figure.
  return Math.min(span("left", "right"), figure.offsetWidth) * span("top", "bottom");
}

/**
 * Keeps a figure fitted to its spot.
 * @param {Widget} widget
 * @param {HTMLElement} figure the parent of its frame
 * @param {HTMLElement} spot a positioned box around that
 * @param {{signal: AbortSignal, hasTools?: boolean}} options The signal puts the figure back as it was.
 */
export function project(widget, figure, spot, { signal, hasTools }) {
  if (signal.aborted) return;
  insideOf(widget)?.addStyle(PROJECTED_CSS);

  const scale = () =>
    Math.min(spot.clientWidth / figure.offsetWidth, spot.clientHeight / figure.offsetHeight);

  /** @param {{classes: string, width: number}} layout */
  const apply = ({ classes, width }) => {
    figure.className = classes;
    figure.style.width = `${width}px`;
  };

  /** How good the present layout is. Legible type comes first, and then a large picture. */
  const merit = () => {
    if (figure.scrollWidth > figure.offsetWidth + 2) return 0;
    const picture = figure.querySelector(".picture")?.getBoundingClientRect() ?? new DOMRect();
    const share = Math.max(picture.width / spot.clientWidth, picture.height / spot.clientHeight);
    const [legibility, fullness] = [Math.min(scale(), LEGIBLE), Math.min(share * scale(), FULL)];
    const area = scale() ** 2 * drawnArea(figure);
    return legibility ** 8 * fullness ** 4 * Math.min(scale(), AMPLE) * area;
  };

  const layOut = () => {
    const classes = hasTools ? "projected" : "projected projected-lean";
    const layouts = [
      { classes, width: Math.min(spot.clientWidth, 600) },
      ...WIDTHS.map((width) => ({ classes, width })),
      ...WIDTHS.map((width) => ({ classes: `${classes} projected-beside`, width: width + COLUMN })),
    ];
    figure.style.scale = "";
    const merits = layouts.map((layout) => {
      apply(layout);
      return merit();
    });
    const best = layouts[merits.indexOf(Math.max(...merits))];
    if (best) apply(best);
  };

  // A step changes only the scale, so that nothing jumps, unless the figure has grown by much.
  let [request, laidOutFor, firstScale] = [0, "", 0];
  const fit = () => {
    if (!spot.clientHeight) return;
    const { mode, show } = widget.options;
    const now = [spot.clientWidth, spot.clientHeight, mode, show].join();
    if (now !== laidOutFor || scale() < 0.8 * firstScale) {
      layOut();
      [laidOutFor, firstScale] = [now, scale()];
    }
    figure.style.scale = String(scale());
  };
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(fit);
  });
  fit();
  observer.observe(spot);
  observer.observe(figure);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    cancelAnimationFrame(request);
    figure.className = "";
    figure.style.cssText = "";
  });
}

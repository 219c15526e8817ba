// A figure grows with the default font size that the reader has set in their browser. It takes no notice
// of the sizes that the host page sets.

/** A browser's usual default size, and the narrowest width at which figures are laid out, in pixels. */
const [USUAL_SIZE, NARROWEST] = [16, 320];

/**
 * How many times the usual size the reader's is. Ask before the figure is on the page, or it is laid out twice.
 * @param {ShadowRoot} shadow
 */
export function defaultFontScale(shadow) {
  const probe = shadow.appendChild(document.createElement("i"));
  probe.style.cssText = "display:none;font:medium serif";
  const size = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return size / USUAL_SIZE;
}

/**
 * The whole figure is zoomed, since most of its text is part of a picture.
 * @param {HTMLElement} root the parent of the figure's frame, once it is on the page
 * @param {number} wanted
 */
export function zoomToFit(root, wanted) {
  const frame = /** @type {HTMLElement} */ (root.firstElementChild);
  if (!(wanted > 1)) return;
  const fit = () => {
    frame.style.zoom = String(Math.max(1, Math.min(wanted, root.offsetWidth / NARROWEST)));
  };
  fit();
  // The zoom changes the height, which must not happen while sizes are being reported.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(root);
}

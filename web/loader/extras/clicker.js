// A presenter's clicker, which is a keyboard with two keys.

/** @type {Record<string, number>} The keys that clickers send, and which way each steps. */
const CLICKS = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/**
 * Whether a game between two players holds a secret that a change of step would show.
 * @param {Widget} widget
 */
export const isLocked = (widget) => Boolean(widget.shadowRoot?.querySelector(".frame.locked"));

/**
 * A press for the next step shows an answer that is held back, and then goes through its working.
 * @param {Widget} widget
 * @param {number} way 1 for forwards, or -1 for back
 */
export function stepFigure(widget, way) {
  if (isLocked(widget)) return;
  const { answer, step } = widget.options;
  if (way < 0) return widget.back();
  if (answer !== "shown") widget.options = { ...widget.options, answer: "shown" };
  if (answer === "shown" || step === "0") widget.next();
}

/**
 * The element that has the focus, even if it is inside a figure.
 * @param {DocumentOrShadowRoot} root
 * @returns {Element | null}
 */
function focusedIn({ activeElement }) {
  return (activeElement?.shadowRoot && focusedIn(activeElement.shadowRoot)) ?? activeElement;
}

/**
 * @param {HTMLElement} screen all that is on show
 * @param {(way: number) => void} click told 1 for forwards, or -1 for back
 * @param {AbortSignal} signal ends the listening
 */
export function listenToClicker(screen, click, signal) {
  // The arrows and the space bar belong to the controls for someone who is finding their way with
  // Tab, and to a field until what is in it has been sent.
  let [isTabbing, isSent] = [false, false];
  const options = { capture: true, signal };
  const onpointerdown = () => {
    [isTabbing, isSent] = [false, false];
  };
  const oninput = () => {
    isSent = false;
  };
  const onsubmit = () => {
    [isTabbing, isSent] = [false, true];
  };
  screen.addEventListener("pointerdown", onpointerdown, options);
  screen.addEventListener("input", oninput, options);
  screen.addEventListener("submit", onsubmit, options);

  // When the control that has the focus goes away, keys no longer pass through the screen.
  const page = screen.ownerDocument;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    isTabbing ||= event.key === "Tab";
    const [way, focused] = [CLICKS[event.key], focusedIn(page)];
    const isTyping = !isSent && focused?.matches(":is(textarea, [type=text]):read-write");
    const isOnControl = focused !== page.body && (isTabbing || isTyping);
    const isForControl = isOnControl && !event.key.startsWith("Page");
    if (!way || isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!screen.isConnected) return;
    event.preventDefault();
    event.stopPropagation();
    click(way);
  };
  page.addEventListener("keydown", onkeydown, options);
}

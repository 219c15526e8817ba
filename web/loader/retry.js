// Says why a download failed, and tries it again: when the browser is back online, when another
// download succeeds, when the reader presses a button, and after pauses that double.

import { words } from "./en.ftl";

/** In milliseconds. */
const FIRST_PAUSE = 2000;

const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** @type {((value?: unknown) => void)[]} Each lets one failed download go again. */
const waiting = [];

let pause = FIRST_PAUSE;
let timer = 0;

/** Tries every failed download again. */
export function retry(nextPause = FIRST_PAUSE) {
  clearTimeout(timer);
  [timer, pause] = [0, nextPause];
  for (const resume of waiting.splice(0)) resume();
}

globalThis.addEventListener?.("online", () => retry());

/** @param {Reason} reason */
const isDownload = (reason) => reason === "network" || reason === "missing";

/**
 * Logs why a bundle could not start, and gives the error for its elements.
 * @param {unknown} cause
 * @param {Reason} reason what to blame, unless no WebAssembly at all may run here
 */
export function failure(cause, reason) {
  try {
    new WebAssembly.Module(EMPTY_WASM);
  } catch {
    reason = globalThis.WebAssembly ? "policy" : "browser";
  }
  const advice = isDownload(reason) ? words.checkFolder() : words.failure({ reason });
  const error = new Error(words.couldNotStart({ cause: String(cause), advice }));
  console.error(error.message);
  return Object.assign(error, { reason });
}

/**
 * Gives the result of the first attempt that succeeds. Until then, a note tells the reader why.
 * @template Result
 * @param {ParentNode} holder where the note goes
 * @param {() => Promise<Result>} attempt
 * @param {() => Promise<Language | undefined> | undefined} [language] of the note, if it can be had
 */
export async function keepTrying(holder, attempt, language) {
  let own = words;
  const [note, button] = [document.createElement("p"), document.createElement("button")];
  const text = note.appendChild(new Text());
  note.part = note.className = "error";
  note.role = "status";
  button.part = "retry";
  button.style.cssText = "margin:4px 8px;font:inherit";
  const label = button.appendChild(new Text());
  button.onclick = () => {
    text.data = own.tryingAgain();
    retry();
  };
  for (;;) {
    try {
      const result = await attempt();
      note.remove();
      return result;
    } catch (error) {
      const { reason = "network" } = /** @type {{reason?: Reason}} */ (error);
      own = (await language?.()?.catch(() => {}))?.loader ?? words;
      [text.data, label.data] = [own.failure({ reason }), own.tryAgain()];
      // The note stays in place between attempts, so that its button keeps the focus.
      if (!note.parentNode) holder.append(note);
      if (!button.parentNode && isDownload(reason)) note.append(button);
      if (reason === "network") timer ||= setTimeout(retry, pause, pause * 2);
      await new Promise((resume) => isDownload(reason) && waiting.push(resume));
    }
  }
}

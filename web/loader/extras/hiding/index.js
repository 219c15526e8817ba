// The drawer of <plainsight-hamming> that saves a picture with the message in it, and reads one back.

import { button, make, save } from "../dom.js";
import { words } from "./en.ftl";
import { openPicture } from "./open.js";

/** @typedef {ReturnType<typeof makeDesk>} Desk */

/** @type {WeakMap<Widget, Desk>} A figure keeps its picture while the drawer or the tab is closed. */
const desks = new WeakMap();

/** Lets the browser draw before long work starts. */
const nextFrame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));

/** @param {Source} source */
function makeDesk(source) {
  let message = "";
  /** @type {import("./open.js").Opened | undefined} */
  let own;
  /** Each job waits for the one before, so a picture is never replaced while it is in use. */
  let queue = Promise.resolve();
  let isSaving = false;

  const [found, prospect] = [make("div", { className: "found" }), make("p")];
  const news = make("p", { role: "status" });
  const chooser = make("input", { type: "file", accept: "image/*", hidden: true });
  /** @param {"right" | "wrong"} [tone] */
  const tell = (text = "", tone = undefined) => {
    const className = tone ? `remark ${tone}` : "note";
    Object.assign(news, { className, textContent: text });
  };

  /** @param {(stego: Bundle) => Promise<void> | void} job */
  const run = (job) => {
    queue = queue.then(async () => {
      tell(words.working());
      const stego = await source.keepTrying(element, () => source.start("stego"));
      await nextFrame();
      try {
        await job(stego);
      } catch (error) {
        tell(/** @type {Error} */ (error).message, "wrong");
      }
    });
    return queue;
  };

  const showProspect = () => {
    const [changed, plain = 0] = own?.cover.changes(message) ?? [];
    const isTooSmall = own && changed === undefined;
    prospect.className = isTooSmall ? "remark" : "";
    saver.ariaDisabled = isTooSmall ? "true" : null;
    if (!own) return prospect.replaceChildren(words.changesSample({ message }));
    const [name, length] = [own.name, new TextEncoder().encode(message).length];
    prospect.replaceChildren(
      changed === undefined
        ? words.tooSmall({ name, room: own.cover.room(), length })
        : words.changes({ message, name, changed, plain }),
    );
  };

  /** @param {typeof own} picture */
  const use = (picture) => {
    own?.cover.free();
    own = picture;
    restorer.hidden = !own;
    found.replaceChildren();
    if (own) {
      const quotation = own.message
        ? [make("blockquote", { translate: false, dir: "auto" }, own.message)]
        : [];
      Object.assign(own.preview, { role: "img", ariaLabel: words.preview() });
      found.append(own.preview, make("div", {}, make("p", {}, own.finding), ...quotation));
    }
    tell();
    showProspect();
  };

  /** @param {Bundle} stego */
  const savePng = (stego) => {
    const cover = own?.cover ?? stego.Cover.sample();
    const png = cover.hide(message);
    if (!own) cover.free();
    if (!png) return tell();
    // The name gives no hint that anything is hidden.
    const name = own ? `${own.name.replace(/\.[^.]*$/, "")}-copy.png` : "lighthouse.png";
    save(name, new Blob([png], { type: "image/png" }));
    tell(words.saved({ name }), "right");
  };

  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    // Choosing the same file again is then a change too.
    chooser.value = "";
    if (file) run(async (stego) => use(await openPicture(stego, file)));
  };
  const saver = button(words.savePng(), async () => {
    if (isSaving || saver.ariaDisabled) return;
    isSaving = true;
    await run(savePng);
    isSaving = false;
  });
  const opener = button(words.openPicture(), () => chooser.click());
  const restorer = button(words.useSample(), () => {
    opener.focus();
    use(undefined);
  });
  [saver.className, restorer.hidden] = ["primary", true];
  const element = make(
    "div",
    { className: "hideout" },
    make("div", { className: "field" }, saver, opener, restorer, chooser),
    news,
    make("div", { ariaLive: "polite" }, found, prospect),
    make("p", { className: "note" }, words.staysHere()),
  );

  return {
    element,
    /** @param {string} text */
    setMessage(text) {
      if (text !== message) tell();
      message = text;
      showProspect();
    },
  };
}

/**
 * @param {HTMLElement} extra
 * @param {Widget} widget
 * @param {URLSearchParams} query which has the message
 * @param {Source} source
 */
export function hiding(extra, widget, query, source) {
  const desk = desks.get(widget) ?? makeDesk(source);
  desks.set(widget, desk);
  desk.setMessage(query.get("message") ?? "");
  if (desk.element.parentNode !== extra) extra.replaceChildren(desk.element);
}

// Defines the <plainsight-…> elements. Each starts its widget's bundle when it comes near the
// viewport. An element never writes to its own attributes or children: they belong to the page.

import { dropDoubleTaps } from "./double-tap.js";
import { words } from "./en.ftl";
import { fitFrames } from "./fit-frames.js";
import { keepInSight } from "./in-sight.js";
import { INSIDE } from "./inside.js";
import { codeOf, languageFinder, watchers } from "./lang.js";
import { keepTrying, retry } from "./retry.js";
import { defaultFontScale, zoomToFit } from "./text-size.js";

// A figure takes its width from its wrapper. Where the wrapper takes its own from its contents, as a
// float does, the empty grid asks for as much of 880 px as there is room for.
const HOST_CSS =
  ":host{display:block;box-sizing:border-box;width:100%;margin-inline:auto;align-content:center;" +
  "max-width:var(--plainsight-max-width,880px)}:host([hidden]){display:none!important}" +
  ":host::before{content:'';display:grid;grid-template-columns:minmax(0,880px)}" +
  "::slotted(plainsight-note){display:none}";

/** @type {Kit | undefined} It is fetched only by a page that has marks, notes, cues, values or followers. */
let kit;

/** @param {Source} source */
async function fetchKit(source) {
  kit = await source.kit();
  return kit;
}

/**
 * Hands an element to the kit. If that cannot be fetched, the reader has the page without it meanwhile.
 * @param {Source} source
 * @param {HTMLElement} element
 */
async function tellKit(source, element) {
  (kit ?? (await keepTrying(new DocumentFragment(), () => fetchKit(source)))).update(element);
}

/** @type {WeakMap<Document, Record<string, CSSStyleSheet>>} */
const sheets = new WeakMap();

/**
 * A constructed stylesheet, which one document's elements share. Unlike a <style> element, it is
 * allowed under a strict content security policy.
 * @param {typeof window} view
 * @param {string} css
 */
function sheet(view, css) {
  const made = sheets.get(view.document) ?? {};
  sheets.set(view.document, made);
  if (!made[css]) {
    made[css] = new view.CSSStyleSheet();
    // This query always holds. Dark Reader, which would spoil the pictures, leaves such rules alone.
    made[css].replaceSync(`@media print,only screen{${css}}`);
  }
  return made[css];
}

/**
 * @param {Source} source
 * @param {string} widget
 * @param {string[]} names of its options
 */
function elementFor(source, widget, names) {
  /** @param {(name: string) => unknown} read */
  const collect = (read) =>
    Object.fromEntries(
      names.filter((name) => read(name) != null).map((name) => [name, String(read(name))]),
    );

  return class Widget extends HTMLElement {
    static observedAttributes = [...names, "follows"];

    static #near = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) /** @type {Widget} */ (target).#start();
        }
      },
      // Only the newer margin works inside a box that scrolls. Given both, a browser adds them up.
      {
        ["scrollMargin" in IntersectionObserver.prototype ? "scrollMargin" : "rootMargin"]: "600px",
      },
    );

    static #seen = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const widget = /** @type {Widget} */ (target);
        widget.#isInView = isIntersecting;
        widget.#tellSeen();
      }
    });

    #shadow = this.attachShadow({ mode: "open" });
    #internals = this.attachInternals();
    #slot = document.createElement("slot");
    /** @type {Handle | undefined} */
    #handle;
    /** @type {Promise<void> | undefined} The latest attempt to start. */
    #ready;
    /** @type {Promise<void> | undefined} Set while mounted, and settled once drawn. */
    #drawn;
    /** @type {Promise<void> | undefined} Set while it waits for the code of a deferred view. */
    #completing;
    /** @type {AbortController | undefined} */
    #listening;
    /** @type {((handle: Handle) => void)[]} Calls that came before the bundle. */
    #waiting = [];
    /** @type {Options} What `options` was set to before the bundle came. */
    #early = {};
    #styles = new Set([HOST_CSS]);
    #isInView = false;
    #hasFailed = false;
    #lastError = "null";
    /** @type {Translation | undefined} */
    #translation;
    /** @type {string | undefined} The options of the last view that the page was told of. Until it is drawn, there are none. */
    #lastView;

    /** @type {Inside} */
    #inside = {
      handle: undefined,
      call: (change) => this.#call(change),
      addStyle: (css) => {
        this.#styles.add(css);
        this.#adoptStyles();
      },
    };

    #tellSeen = () => this.#handle?.setSeen(this.#isInView && !document.hidden);

    #findLanguage = languageFinder(
      this,
      async (code) => {
        const language = await source.language(code);
        // This shows only if the element has no children.
        if (!this.#hasFailed) this.#slot.replaceChildren((language?.loader ?? words).onItsWay());
        return { language, translation: await language?.translation(widget) };
      },
      ({ language, translation }) => {
        if (translation === this.#translation) return;
        [this.#inside.language, this.#translation] = [language, translation];
        if (this.#handle) this.#call((handle) => handle.setLanguage(translation));
      },
    );

    #language = () => source.language(codeOf(this));

    #followLang = () => this.#ready && this.#findLanguage();

    constructor() {
      super();
      Reflect.set(this, INSIDE, this.#inside);
      this.#adoptStyles();
      this.#shadow.append(this.#slot);
      // A page may have set `options` before this script ran, which would hide the accessor.
      if (Object.hasOwn(this, "options")) {
        const { options } = this;
        Reflect.deleteProperty(this, "options");
        this.options = options;
      }
    }

    connectedCallback() {
      Widget.#near.observe(this);
      Widget.#seen.observe(this);
      document.addEventListener("visibilitychange", this.#tellSeen);
      watchers.add(this.#followLang);
      this.#followLang();
      this.#startIfEager();
      this.#mount();
      kit?.update(this);
    }

    // A browser drops an element's stylesheets when it moves to another document, or a template.
    adoptedCallback() {
      this.#adoptStyles();
    }

    disconnectedCallback() {
      Widget.#near.unobserve(this);
      Widget.#seen.unobserve(this);
      document.removeEventListener("visibilitychange", this.#tellSeen);
      watchers.delete(this.#followLang);
      // An element that is only being moved is back within the task.
      setTimeout(() => {
        if (this.isConnected) return;
        this.#handle?.unmount();
        // Yew never lets go of its root, which must not keep this element alive.
        this.#listening?.abort();
        if (this.#handle) this.#shadow.replaceChildren(this.#slot);
        this.#drawn = undefined;
      });
    }

    /**
     * @param {string} name
     * @param {string | null} _old
     * @param {string | null} value
     */
    attributeChangedCallback(name, _old, value) {
      if (name === "follows" && this.#handle) tellKit(source, this);

      // The widget starts from the latest attributes, so only their order among calls needs keeping.
      if (this.#handle || this.#waiting.length > 0) {
        this.#call((handle) => handle.setAttribute(name, value));
      }
      this.#startIfEager();
    }

    get ready() {
      return this.#start();
    }

    /** @returns {Options} */
    get options() {
      return this.#handle?.options() ?? { ...this.#attributes(), ...this.#early };
    }

    set options(given) {
      const options = collect((name) => given?.[name]);
      this.#early = options;
      this.#call((handle) => handle.setOptions(options));
    }

    get result() {
      return this.#handle?.result() ?? null;
    }

    next() {
      this.#press("next");
    }

    back() {
      this.#press("back");
    }

    reset() {
      this.#press("reset");
    }

    /**
     * @param {string} type
     * @param {Progress} [onProgress]
     */
    async picture(type, onProgress) {
      await this.ready;
      const extras = await source.extras(this.#inside.language);
      return extras.picture(this, source, type, onProgress);
    }

    #adoptStyles() {
      const view = this.ownerDocument.defaultView;
      if (view) this.#shadow.adoptedStyleSheets = [...this.#styles].map((css) => sheet(view, css));
    }

    #attributes() {
      return collect((name) => this.getAttribute(name));
    }

    /** @param {"next" | "back" | "reset"} button */
    #press(button) {
      this.#call((handle) => handle.press(button) && this.#report(true));
    }

    /** @param {(handle: Handle) => void} call */
    #call(call) {
      if (this.#handle) {
        call(this.#handle);
        this.#report();
      } else {
        this.#waiting.push(call);
      }
    }

    #startIfEager() {
      if (this.isConnected && /eager/i.test(this.getAttribute("loading") ?? "")) this.#start();
    }

    #start() {
      if (!this.#ready) keepTrying(this.#shadow, () => this.#attempt(), this.#language);
      return /** @type {Promise<void>} */ (this.#ready);
    }

    #attempt() {
      const isFirst = !this.#ready;
      const needsKit = this.matches("[mark],[follows],:has(>plainsight-note)") || this.#early.mark;
      // Whatever stopped an earlier attempt may have stopped its language too.
      this.#findLanguage({ afresh: true });
      const parts = Promise.all([source.start(widget), needsKit && fetchKit(source)]);
      this.#ready = parts.then(async ([module]) => {
        await this.#findLanguage();
        if (!this.#handle) await this.#begin(module);
        if (this.#handle?.lacksCode()) await source.rest(widget);
        return this.#mount();
      });
      if (isFirst) this.#ready.catch((error) => this.#fail(error.message));
      return this.#ready;
    }

    /** @param {Bundle} module */
    async #begin(module) {
      const handle = module.create(this.#attributes(), widget);
      this.#handle = this.#inside.handle = handle;
      handle.setLanguage(this.#translation);
      this.#inside.addStyle(module.styles[widget] ?? "");
      for (const call of this.#waiting.splice(0)) call(handle);
      // A follower waits here for its leader.
      if (kit) await kit.update(this);
      this.#report();
      this.#tellSeen();
    }

    /**
     * Fetches the code that the present view lacks, and then draws it.
     * @param {Handle} handle
     */
    async #complete(handle) {
      // Until the figure is first drawn, the attempt to start it explains any failure.
      const holder = this.#shadow.querySelector(".frame") ?? new DocumentFragment();
      await keepTrying(
        holder,
        async () => handle.lacksCode() && source.rest(widget),
        this.#language,
      );
      this.#completing = undefined;
      // Waiting for a drawing is what causes one.
      handle.afterDrawing(() => {});
      this.#report();
    }

    #mount() {
      const handle = this.#handle;
      if (handle && this.isConnected) {
        this.#drawn ??= new Promise((resolve) => {
          // Drawn aside, so that the fallback gives way to a finished figure.
          const root = document.createElement("div");
          const drawn = () => {
            const scale = defaultFontScale(this.#shadow);
            this.#shadow.replaceChildren(root);
            zoomToFit(root, scale);
            this.#internals.states?.clear();
            this.#internals.states?.add("drawn");
            this.#lastView ??= "";
            this.#report();
            resolve();
          };
          this.#listening = new AbortController();
          dropDoubleTaps(root, () => handle.options(), this.#listening.signal);
          keepInSight(root);
          // A reader who touches the figure may soon want one of its other views.
          const prefetch = () => source.rest(widget).catch(() => {});
          for (const type of ["pointerdown", "focusin"])
            root.addEventListener(type, prefetch, { once: true, signal: this.#listening.signal });
          handle.mount(root, drawn, (isNews) => this.#report(isNews));
        });
      }
      return this.#drawn;
    }

    /** @param {string} message */
    #fail(message) {
      this.#hasFailed = true;
      this.#slot.replaceChildren();
      this.#internals.states?.add("failed");
      this.#emit("error", { option: null, message });
    }

    /** Tells the kit and the page whatever has changed. `isNews` is for a change that the page did not make. */
    #report(isNews = false) {
      if (this.#handle?.lacksCode()) this.#completing ??= this.#complete(this.#handle);
      // A reader who has gone back to another view need not hear that a download failed.
      else if (this.#completing) retry();

      const standing = this.#handle?.standing();
      if (kit) kit.changed(this);
      else if (standing?.mark) tellKit(source, this);
      if (isNews || (standing && this.#lastView !== undefined)) {
        const { options, result } = this;
        const view = JSON.stringify(options);
        const isNew = this.#lastView !== undefined && view !== this.#lastView;
        if (isNew) this.#lastView = view;
        if (result && isNews) this.#emit("change", { options, result });
        // A listener may have changed the view again, and has then been told of that one.
        if (result && isNew && view === this.#lastView) this.#emit("view", { options, result });
      }

      const error = this.#handle?.error() ?? null;
      const before = this.#lastError;
      this.#lastError = JSON.stringify(error);
      if (error) this.#lastView &&= "";
      if (error && this.#lastError !== before) this.#emit("error", error);
    }

    /**
     * @param {string} type
     * @param {object} detail
     */
    #emit(type, detail) {
      const init = { detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`plainsight-${type}`, init));
    }
  };
}

/**
 * A widget draws one of these where it wants something that is fetched on first use.
 * @param {Source} source
 */
function extraElement(source) {
  return class extends HTMLElement {
    static observedAttributes = ["query"];

    /** @type {Promise<Extras> | undefined} */
    #extras;

    attributeChangedCallback() {
      // Its `lang` can be found only once it is on the page, which it will be within this task.
      const language = async () => source.language(codeOf(await this))?.catch(() => undefined);
      this.#extras ??= keepTrying(this, async () => source.extras(await language()), language);
      this.#extras.then((extras) => this.isConnected && extras.show(this, source));
    }
  };
}

/**
 * A cue, a value or a note. All that it does is in the kit.
 * @param {Source} source
 */
function authorElement(source) {
  return class extends HTMLElement {
    static observedAttributes = ["for", "mark", "set", "of", "at", "step"];

    connectedCallback() {
      tellKit(source, this);
    }

    disconnectedCallback() {
      kit?.update(this);
    }

    attributeChangedCallback() {
      kit?.update(this);
    }
  };
}

/**
 * On a server there is nothing to define. Where a script is included twice, the first wins.
 * @param {Source} source
 */
export function define(source) {
  if (!globalThis.customElements || customElements.get("plainsight-extra")) return;
  customElements.define("plainsight-extra", extraElement(source));
  for (const [widget, options] of Object.entries(__OPTIONS__)) {
    const tag = `plainsight-${widget}`;
    if (!customElements.get(tag)) customElements.define(tag, elementFor(source, widget, options));
  }
  for (const name of ["cue", "value", "note"]) {
    customElements.define(`plainsight-${name}`, authorElement(source));
  }
  fitFrames();
}

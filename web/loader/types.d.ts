/** Option names and their values. */
type Options = Record<string, string>;

/** One element's state, inside its bundle. `web/src/frame/handle.rs` has the other side. */
interface Handle {
  mount(root: Element, drawn: () => void, changed: (isNews: boolean) => void): void;
  afterDrawing(callback: () => void): void;
  lacksCode(): boolean;
  unmount(): void;
  setSeen(isSeen: boolean): void;
  setAttribute(name: string, value: string | null): void;
  setLanguage(translation: Translation | undefined): void;
  setOptions(options: Options): void;
  press(button: "next" | "back" | "reset"): boolean;
  options(): Options;
  result(): object | null;
  error(): { option: string; message: string } | null;
  // These three give `null` during an error or long work.
  standing(): Standing | null;
  values(): Record<string, string> | null;
  handedOn(): Options | null;
  inherit(from: Options | string): void;
  edit(options: Options): void;
  undo(): void;
  narrate(sentence: string | undefined): void;
  checkTargets(names: string): string | undefined;
}

/** Where a figure stands. `web/src/frame/author.rs` describes the fields. */
interface Standing {
  step: string;
  lastStep: string | null;
  isPlayable: boolean;
  duration: number;
  isHeld: boolean;
  exerciseStep: string | null;
  mark: string;
}

/** What an element shares with the kit and the extras, and with nobody else. */
interface Inside {
  handle: Handle | undefined;
  /** The language that the figure speaks, unless that is English. */
  language?: Language;
  /** Changes the figure, and tells the page. */
  call(change: (handle: Handle) => void): void;
  addStyle(css: string): void;
  /** Draws the present marks and labels on a copy of the frame. The kit sets this. */
  annotate?(frame: HTMLElement): void;
}

/** The messages of one bundle in one language. `crates/words/src/language.rs` has the other side. */
interface Translation {
  message(key: number): string | undefined;
  plural(count: string): string;
}

/** A language other than English. `language/index.js` makes it. */
interface Language {
  loader: typeof import("./en.ftl").words;
  kit: typeof import("./kit/en.ftl").words;
  /** The words of `frame.html`, and the address and the title of each widget's chapter. */
  frame: { title: string; chapter: string; chapters: typeof __CHAPTERS__ };
  extras(): Promise<Extras>;
  /** How a target such as `square:d6` is read aloud. */
  thing(target: string): string;
  translation(bundle: string): Promise<Translation>;
}

/** What `language/index.js` exports. */
type LanguageScript = typeof import("./language/index.js");

type MessageFile = () => Promise<{ messages: Record<number, string> }>;

/** An author's note. Its step and target are as they were written, and may be blank. */
interface Note {
  step: string;
  at: string;
  text: string;
}

/** What `kit/index.js` exports. */
interface Kit {
  /** Called when a figure, a cue, a value or a note is added, removed or changed. */
  update(element: HTMLElement): Promise<void>;
  /** Called when anything about a figure's view may have changed. */
  changed(figure: Widget): void;
}

/** What wasm-bindgen makes of a binary in `web/src/bin`. */
interface Bundle {
  /** Each widget's stylesheet. The build adds this, since text packs better outside the wasm. */
  styles: Record<string, string>;
  create(attributes: Options, widget: string): Handle;
  // The `teach` bundle has this in its place. See crates/teach.
  qr(text: string): string | undefined;
  // A bundle that is split has this. See web/src/frame/deferred.rs.
  link(): void;
  // The `film` bundle has this. See crates/film.
  Film: new (
    width: number,
    height: number,
  ) => {
    add(rgba: Uint8ClampedArray, duration: number): void;
    finish(): Uint8Array<ArrayBuffer>;
  };
  // The `stego` bundle has these. See crates/stego.
  pictureHeader(
    file: Uint8Array,
  ): { width: number; height: number; isPng: boolean; limit: number } | undefined;
  Cover: {
    sample(): Cover;
    fromPng(file: Uint8Array): Cover | undefined;
    fromCanvas(rgba: Uint8ClampedArray, width: number, height: number): Cover;
  };
}

/** A picture in which a message is hidden, or can be. */
interface Cover {
  room(): number;
  read(): string | undefined;
  changes(message: string): Uint32Array | undefined;
  hide(message: string): Uint8Array<ArrayBuffer> | undefined;
  free(): void;
}

type Start = (from: { module_or_path: Response | ArrayBuffer }) => Promise<WebAssembly.Exports>;

/** A bundle's files, named so that a bundler can follow them. */
type BundleFiles = [
  script: () => Promise<Bundle & { default: Start }>,
  wasm: () => URL,
  rest?: () => URL,
];

/** Why a bundle could not start. A file is `missing` if the server says that it has no such thing. */
type Reason = "network" | "missing" | "policy" | "browser";

type Progress = (done: number, total: number) => void;

/** What `extras/index.js` exports. */
interface Extras {
  show(extra: HTMLElement, source: Source): void;
  picture(widget: Widget, source: Source, type: string, onProgress?: Progress): Promise<Blob>;
}

/** Where the elements get their code: from files beside the script, or from inside it. */
interface Source {
  /** The address of the folder that holds `frame.html`, if that is known. */
  folder: string | undefined;
  start(bundle: string): Promise<Bundle>;
  /** Brings in the code that a widget's bundle defers, if it defers any. */
  rest(widget: string): Promise<void>;
  /** Gives nothing if there is no such language, and fails if it cannot be fetched. */
  language(code: string): Promise<Language> | undefined;
  extras(language?: Language): Promise<Extras>;
  kit(): Promise<Kit>;
  /** The loader's own, so that one button or timer serves every failed download on the page. */
  keepTrying: typeof import("./retry.js").keepTrying;
}

/** A `<plainsight-…>` element. */
interface Widget extends HTMLElement {
  readonly ready: Promise<void>;
  readonly result: object | null;
  options: Options;
  next(): void;
  back(): void;
  reset(): void;
  picture(type: string, onProgress?: Progress): Promise<Blob>;
}

// The build fills these in.

/** Each widget's options, from the registry. */
declare const __OPTIONS__: Record<string, string[]>;
declare const __BUNDLES__: Record<string, BundleFiles> & { teach: BundleFiles };
/** The folders of the site's pages. */
declare const __PAGES__: string[];
/** The folder and the title of the chapter that explains each widget. */
declare const __CHAPTERS__: Record<string, [folder: string, title: string]>;
/** The site's whole address, if the build was told it. */
declare const __SITE__: string | null;
/** The elements, as the manifest declares them. */
declare const __DECLARATIONS__: unknown;
/** The widgets that share a chapter's bundle, each with that bundle's name. */
declare const __SHARED__: Record<string, string>;
/** The code of the language that this script is written for. */
declare const __LANGUAGE__: string;
declare const __LANGUAGES__: Record<string, () => Promise<LanguageScript>>;
/** The codes of the languages, apart from English. */
declare const __CODES__: string[];
/** One language's compiled messages: those that every bundle has, and each bundle's own. */
declare const __MESSAGES__: Record<number, string>;
declare const __BUNDLE_MESSAGES__: Record<string, MessageFile>;
declare const __FRAME__: Language["frame"];
declare const __EXTRAS__: () => Promise<Extras>;
declare const __KIT__: () => Promise<Kit>;
/** The bundle of every widget, and its wasm, gzipped and in base 64. */
declare const __ALL__: Bundle & Start;
declare const __ALL_WASM__: string;

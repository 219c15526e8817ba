/**
 * Loads the mathematics. Await it once before any other function. It works in browsers, bundlers
 * and Node. Bad input to any of them throws an `Error` whose message starts with the field at fault.
 *
 * `source` is for a bundler that leaves the WebAssembly behind, as esbuild does.
 */
export default function init(source?: WasmSource): Promise<void>;

/** The address or the bytes of `api/plainsight.wasm`. In Node, an address may be a path. */
export type WasmSource = Wasm | PromiseLike<Wasm>;

type Wasm = string | { href: string } | ArrayBuffer | ArrayBufferView;

/** A safe integer, a BigInt, or text such as `196`, `0xC4`, `0b11000100`, `1,000` or `10^18`. */
export type Integer = number | bigint | string;

/** One coin: `H` or `T`, `heads` or `tails`, 1 or 0, `true` or `false`. Heads is 1. */
export type Coin = string | number | bigint | boolean;

/** A board whose sides are powers of two, of 2 to 2^20 squares. */
export interface Board {
  /**
   * The coins, row by row from the top left: text such as `"HTTH/TTHT"`, an array of coins, or an
   * array of rows. Without `rows` and `cols`, two or more lines give the shape (a slash ends a line);
   * else it is the squarest, wider than tall.
   */
  coins: string | Uint8Array | readonly Coin[] | readonly (Uint8Array | readonly Coin[])[];
  rows?: Integer | undefined;
  cols?: Integer | undefined;
  /**
   * Patterns in place of the usual stripes, such as `"~XoXo ~XXoo"`: each has an `X` or an `o` for
   * every square, and a `~` in front if an even count picks X. One that cannot always work is refused.
   */
  rule?: string | readonly string[] | undefined;
}

export interface BoardToEncode extends Board {
  /** The square to name: its number, from 0 at the top left, or its chess name, such as `"d6"`. */
  magic: Integer;
}

export interface BoardDecoded {
  /** The number of the square that the coins name. */
  square: number;
  /** The heads on X for each pattern: in the rule's order, or else columns first. */
  counts: number[];
}

export interface BoardEncoded {
  /** The number of the square whose coin must be flipped. */
  flip: number;
  /** The heads on X for each pattern, in the same order, with the magic coin as if turned over. */
  counts: number[];
  /** The coins after the flip, as `H` and `T`. */
  coins: string;
}

/** Finds the square that a board names. */
export function boardDecode(board: Board): BoardDecoded;

/** Finds the one flip that makes a board name `magic`. */
export function boardEncode(board: BoardToEncode): BoardEncoded;

/** Dice on the squares of Z/a × Z/b × …, at most 2^20 of them. */
export interface Dice {
  /** How many faces each die has, from 2. */
  faces: Integer;
  /** The orders a, b, …, each of which divides `faces`: `[2, 4]` or `"2x4"`. */
  shape: string | readonly Integer[];
  /** One for each square, the last coordinate running fastest. One equal to `faces` counts as 0. */
  values:
    | string
    | Uint8Array
    | Uint16Array
    | Uint32Array
    | readonly Integer[]
    | readonly (readonly Integer[])[];
}

/** The number of the square that the dice name. */
export function moduleDecode(dice: Dice): number;

/**
 * The square whose die must be turned up by one for the dice to name `magic`, and the values
 * afterwards, from 0 to `faces` − 1.
 */
export function moduleEncode(dice: Dice & { magic: Integer | readonly Integer[] }): {
  turn: number;
  values: number[];
};

/** A shape with this many squares that works for such dice, or `null` if no strategy exists. */
export function moduleShape(puzzle: { faces: Integer; squares: Integer }): number[] | null;

export interface Jail {
  /** `[[cell, people], …]`, or text such as `"-3:2 5:1"`. A cell given twice holds both lots. */
  cells: string | readonly (readonly [Integer, Integer])[];
}

/** The cell that a jail names: the sum of each cell's number times its people. */
export function jailDecode(jail: Jail): bigint;

/** The cell to enter for the jail to name `target`. */
export function jailEncode(jail: Jail & { target: Integer }): bigint;

/** A number, which means its shortest decimal; a BigInt; or text such as `-2.5e3` or `1/3`. */
export type Real = number | bigint | string;

/** What is on a wire. Each list may have 65,536 pairs. */
export interface Signal {
  /** The noise, as `[[x, y], …]` from left to right. It is zero outside them. */
  points?: string | readonly (readonly [Real, Real])[] | undefined;
  /** `[[x, weight], …]`. */
  spikes?: string | readonly (readonly [Real, Real])[] | undefined;
}

/** The signal's torque about 0, exactly: a decimal where that ends, and else a fraction. */
export function wireDecode(signal: Signal): string;

/** Where a spike of weight 1 brings the torque to `message`, written likewise. */
export function wireEncode(signal: Signal & { message: Real }): string;

/**
 * What one step does. `fibonacci` shifts left and feeds in the XOR of the tapped cells; `galois`
 * multiplies the state by x; `galois-right` divides it by x; `fibonacci-right` is the mirror
 * image of `fibonacci`.
 */
export type Form = "fibonacci" | "galois" | "galois-right" | "fibonacci-right";

/** `xnor` feeds in the complement of the XOR, and needs a Fibonacci form. */
export type Feedback = "xor" | "xnor";

/** A shift register of up to 128 cells. Bit 0 of its state is cell 1. */
export interface Wiring {
  /** Such as `"x^8+x^6+x^5+x^4+1"` or `"prbs7"`, or its taps: `"8,6,5,4"` or `[8, 6, 5, 4]`. */
  polynomial: string | readonly Integer[];
  /** `fibonacci` by default. */
  form?: Form | undefined;
  /** `xor` by default. */
  feedback?: Feedback | undefined;
}

/** A shift register whose taps are given as a mask. */
export interface MaskWiring extends Omit<Wiring, "polynomial"> {
  /** Bit t − 1 is set for each tap t, as in `0xB400`. */
  mask: Integer;
}

/** A register in one state, as it is returned. The `lfsr` functions take it back. */
export interface Register {
  polynomial: string;
  form: Form;
  feedback: Feedback;
  state: bigint;
}

/** The state after any number of steps, which may be huge or negative. */
export function lfsrStep(
  register: (Wiring | MaskWiring) & { state: Integer; steps: Integer },
): bigint;

/** The fewest steps that bring a state back. */
export function lfsrPeriod(register: (Wiring | MaskWiring) & { state: Integer }): bigint;

/** The fewest steps from one state to another, or `null` if it never comes. At most 32 cells. */
export function lfsrIndex(
  register: (Wiring | MaskWiring) & { from: Integer; to: Integer },
): bigint | null;

/**
 * The shortest `fibonacci` register that gives these output bits, of which there may be 4,096,
 * oldest first. `taps` descend, and `length` may exceed them.
 */
export function lfsrRecover(output: {
  bits: string | Uint8Array | readonly (number | boolean)[];
}): { length: number; taps: number[] };

/** The arguments of `galois.FLFSR` or `galois.GLFSR`: `Poly.Degrees(degrees)`, and `state`. */
export interface GaloisArguments {
  degrees: number[];
  state: number[];
}

/**
 * One register in every spelling. `forms`, `scipy`, `flfsr` and `glfsr` all give its output, with one
 * more cell where XNOR has to become XOR. One that cannot is left out of `forms`, or is `null`.
 */
export function lfsrSpellings(register: (Wiring | MaskWiring) & { state: Integer }): {
  polynomial: string;
  taps: number[];
  reciprocal: string;
  mask: bigint;
  /** The states that a step leaves as they are. */
  stuck: bigint[];
  forms: Register[];
  /** The arguments of `max_len_seq`, which takes neither a lone tap nor a state of zeros. */
  scipy: { nbits: number; state: number[]; taps: number[] } | null;
  flfsr: GaloisArguments | null;
  glfsr: GaloisArguments | null;
  c: string;
  verilog: string;
};

/**
 * The registers that give some successive states or output bits, of which there may be 4,096. A fit
 * is `settled` if no other taps or width would do for its form and feedback. `unconfirmed` means
 * that fewer than 8 bits were left over to test the shortest register.
 */
export function lfsrIdentify(sample: { states: string | readonly Integer[] } | { bits: Bits }): {
  verdict: "found" | "unconfirmed" | "too-few" | "none";
  fits: { register: Register; settled: boolean }[];
};

export interface PitfallRoom {
  /** Screens to the right of the start, from 0 to 254. */
  index: number;
  byte: number;
  /** Bits 5 to 3. */
  scene: number;
  /** Bits 2 to 0, or `null` with crocodiles or a treasure. */
  object: number | null;
  /** Bits 7 and 6. */
  trees: number;
  vine: boolean;
  ladder: boolean;
  /** The side of the ladder on which the tunnel is blocked. */
  wall: "left" | "right" | null;
  scorpion: boolean;
  /** What its treasure is worth, or 0. */
  points: number;
}

/** One of the 255 rooms of Pitfall!, by its index or its byte. */
export function pitfallRoom(room: { index: Integer } | { byte: Integer }): PitfallRoom;

/**
 * A way to all 32 treasures through the fewest screens, from the surface of the room with index
 * `from`, 0 by default. `moves` has `L R` on the surface, `l r` in tunnels and `v ^` for ladders.
 */
export function pitfallRoute(start?: { from?: Integer | undefined }): {
  screens: number;
  moves: string;
};

/**
 * A game's random bytes after some steps, from 0 up. `repaired` is Plainsight's own reading of how
 * they should have been shifted.
 */
export function nesState(generator: {
  game: "donkey-kong" | "smb" | "zelda" | "smb3" | "tetris";
  steps: Integer;
  repaired?: boolean | undefined;
}): Uint8Array;

/** Symbols from 0 up: an array, a string over 0 to 9 and then a to z, or a list such as `"10, 11"`. */
export type Symbols = string | Uint8Array | readonly Integer[];

/** A way to build a de Bruijn sequence. All but the first two need `k` to be 2. */
export type Method =
  | "granddaddy"
  | "prefer-largest"
  | `pcr${1 | 2 | 3 | 4}`
  | `ccr${1 | 2 | 3}`
  | `prefer-${"smallest" | "same" | "opposite"}`
  | "lfsr";

/**
 * One period of a cycle in which each window of `n` symbols, from an alphabet of `k`, comes once.
 * It may have 2^28 symbols, or 2^22 by prefer-same and prefer-opposite. `granddaddy` by default.
 */
export function deBruijn(size: {
  k: Integer;
  n: Integer;
  method?: Method | undefined;
  /** An array to write at the start of. The result is then a view of it. */
  into?: Uint8Array | undefined;
}): Uint8Array;

/** Where a window starts in the Granddaddy, counted from 0, with no search. k^n may be 2^127. */
export function deBruijnRank(place: { k: Integer; window: Symbols }): bigint;

/** The window that starts at a position in the Granddaddy. */
export function deBruijnUnrank(place: { k: Integer; n: Integer; position: Integer }): Uint8Array;

export interface DeBruijnWindow {
  k: Integer;
  window: Symbols;
  /** `granddaddy` by default. */
  method?: Method | undefined;
}

/** The symbol after a window. */
export function deBruijnNext(place: DeBruijnWindow): number;

/** The symbol before a window. */
export function deBruijnPrevious(place: DeBruijnWindow): number;

/** A cycle of any length up to 2^22, whose windows of `n` all differ. `n` is the least that can do. */
export function cutDown(size: { k: Integer; length: Integer }): { n: number; symbols: Uint8Array };

/**
 * A binary cycle in which no window of `n`, from 5 to 23, comes twice even when read backwards. Up
 * to 13 it is a stored one of the greatest length.
 */
export function orientable(size: { n: Integer }): Uint8Array;

/**
 * A floor of at most 2^28 cells that wraps both ways, on which each window of `[rows, cols]` occurs
 * once. `cells` go row by row.
 */
export function torus(size: { k: Integer; window: string | readonly [Integer, Integer] }): {
  rows: number;
  cols: number;
  cells: Uint8Array;
};

/**
 * The fewest keys that try every code of length `n`, wraparound included. `alphabet` is any
 * characters, each once, with ranges such as `a-z`.
 */
export function lockSequence(lock: { alphabet: string; n: Integer }): string;

/** Where a code starts in those keys, counted from 0. */
export function lockFind(lock: { alphabet: string; code: string }): bigint;

/**
 * Whether every window of a sequence occurs exactly once. It is up to 100,000 symbols, with or
 * without its wraparound, or a hex constant. `alphabet` and `n` are found if they are left out.
 */
export function deBruijnCheck(given: {
  sequence: Symbols;
  n?: Integer | undefined;
  alphabet?: string | undefined;
}): {
  valid: boolean;
  k: number;
  n: number;
  wraparound: boolean;
  repeat: { window: string; first: number; second: number } | null;
  missing: string | null;
};

/** The bit that is sought. The last two multiply `v ^ (v - 1)`, and the highest bit alone. */
export type Scan = "lowest" | "highest" | "lowest-smeared" | "highest-isolated";

/**
 * The table of a bit scan, `lowest` by default, for a constant of 8, 16, 32 or 64 bits. It throws if
 * the constant sends two bits to one entry.
 */
export function bitScanTable(trick: { constant: Integer; scan?: Scan | undefined }): number[];

/** The pattern of pwntools' `cyclic`. */
export interface CyclicPattern {
  /** 4 by default. */
  n?: Integer | undefined;
  /** `a-z` by default. */
  alphabet?: string | undefined;
}

/** The start of the pattern, of up to 2^24 letters. */
export function cyclic(pattern: CyclicPattern & { length: Integer }): string;

/**
 * Where a value starts in the pattern. It is `n` letters, a number of `n` bytes, or a debugger's line
 * that holds one. It throws if the value has another width, or is not there.
 */
export function cyclicFind(
  sought: CyclicPattern & { value: Integer; endian?: "little" | "big" | undefined },
): bigint;

/** A value and a suit, such as `7D` or `AS`. */
export type Card = `${"A" | 2 | 3 | 4 | 5 | 6 | 7 | 8}${"C" | "S" | "D" | "H"}`;

/** Five of them: `10110`, with 1 for red; `RBRRB`; `red black red red black`; cards; or an array. */
export type Colours = string | Uint8Array | readonly (string | number | boolean)[];

/** The five cards that have these colours, in a deck stacked by `method`: `pcr3` by default. */
export function cardTrick(
  hand: ({ colours: Colours } | { colors: Colours }) & { method?: Method | undefined },
): [Card, Card, Card, Card, Card];

/** A position in the warden's game. Heads is 0, and a die's face f is f − 1. */
export interface WardenRow {
  k: Integer;
  row: Symbols;
}

/** The days that are left if both sides play their best. */
export function wardenDays(game: WardenRow): bigint;

/**
 * The best move, and the row after it; or `null` once the prisoner is free. The mover is the warden
 * if the piece is lowered, and otherwise he has passed.
 */
export function wardenMove(
  game: WardenRow,
): { mover: "warden" | "prisoner"; row: Uint8Array } | null;

/** A coin, or the face of a die from 0 to 19. */
export type PanopticonSymbol = "H" | "T" | `${number}`;

/**
 * The seven symbols that pass on a code of nine digits. `announced` is the days after which its
 * digits are announced, and `dice` is 15 (the default) or 14.
 */
export function panopticonSend(week: {
  code: Integer;
  announced: string | readonly Integer[];
  dice?: Integer | undefined;
}): PanopticonSymbol[];

/** The nine digits behind seven symbols, given the announcements of the sender's digits. */
export function panopticonReceive(week: {
  symbols: string | readonly Integer[];
  announcements: readonly { day: Integer; digit: Integer }[];
  dice?: Integer | undefined;
}): string;

/** Bits: text such as `"1011"`, or an array. */
export type Bits = string | Uint8Array | readonly (number | boolean)[];

/** The extended Hamming block, in 0s and 1s, for 4, 11, 26 or 57 bits, or as many as fill a larger one. */
export function hammingEncode(message: { data: Bits }): string;

/** What a block carries, once any single flipped bit has been corrected. */
export function hammingDecode(block: {
  bits: Bits;
}):
  | { status: "clean"; data: string; square: null }
  | { status: "corrected"; data: string; square: number }
  | { status: "double"; data: null; square: null };

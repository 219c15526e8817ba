// The bundle that writes worksheets and props.

/**
 * `crates/teach/src/lib.rs` describes these. Each that refuses its input throws an error that says why.
 * @typedef {object} Teach
 * @property {(topic: string, size: string, level: string, seed: string, number: number, folder?: string) => string[]} worksheet
 * @property {(kind: string, size: string) => string[]} props
 * @property {(rule: string, rows: string, cols: string) => string[]} ruleProps
 * @property {() => string} sheetStyles
 */

/**
 * @param {Source} source
 * @param {HTMLElement} holder where a failed download is explained
 */
export const startTeach = (source, holder) =>
  /** @type {Promise<Bundle & Teach>} */ (source.keepTrying(holder, () => source.start("teach")));

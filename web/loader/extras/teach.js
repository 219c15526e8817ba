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
 * @returns {Promise<Teach>}
 */
export async function startTeach(source, holder) {
  const language = () => source.language(__LANGUAGE__);
  const [bundle, translation] = await Promise.all([
    source.keepTrying(holder, () => source.start("teach"), language),
    language()
      ?.then((it) => it.translation("teach"))
      .catch(() => undefined),
  ]);
  const teach = /** @type {Bundle & Teach & Pick<Handle, "setLanguage">} */ (bundle);
  // A figure in another language may have used the bundle since the last call.
  const speaking = () => {
    teach.setLanguage(translation);
    return teach;
  };
  return {
    worksheet: (...choices) => speaking().worksheet(...choices),
    props: (...choices) => speaking().props(...choices),
    ruleProps: (...options) => speaking().ruleProps(...options),
    sheetStyles: teach.sheetStyles,
  };
}

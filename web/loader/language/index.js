// One language. The build writes this script for each, with every catalogue in it translated.

import { words as loader } from "../en.ftl";
import { words as kit } from "../kit/en.ftl";
import { words } from "./en.ftl";

/**
 * @param {<Module>(script: () => Promise<Module>) => Promise<Module>} load fetches one more script
 * @returns {Language}
 */
export function open(load) {
  const plurals = new Intl.PluralRules(__LANGUAGE__);
  const [common, bundles] = [__MESSAGES__, __BUNDLE_MESSAGES__];
  /** @type {Record<string, Translation>} */
  const opened = {};
  return {
    loader,
    kit,
    frame: __FRAME__,
    extras: __EXTRAS__,
    thing(target) {
      const [kind, ...which] = target.split(":");
      return words.thing({ kind: /** @type {"other"} */ (kind), which: which.join(":") });
    },
    async translation(bundle) {
      if (!opened[bundle]) {
        const { messages } = await load(/** @type {MessageFile} */ (bundles[bundle]));
        opened[bundle] = {
          message: (key) => messages[key] ?? common[key],
          plural: (count) => plurals.select(Number(count)),
        };
      }
      return opened[bundle];
    },
  };
}

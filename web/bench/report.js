/**
 * Prints one figure, and fails the run if it misses its target.
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 * @param {number} [target]
 * @param {string} [more]
 */
export function report(what, value, unit, target, more = "") {
  const isMissed = target !== undefined && value > target;
  const places = Math.abs(target ?? value) < 2 ? 2 : 1;
  const verdict =
    target !== undefined ? `${isMissed ? "MISSES" : "within"} ${target.toFixed(places)}` : "";
  console.log(
    `  ${what.padEnd(36)}${value.toFixed(places).padStart(7)} ${unit}  ${verdict.padEnd(13)} ${more}`,
  );
  if (isMissed) process.exitCode = 1;
}

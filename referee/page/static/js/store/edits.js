// Taking one edit back out of a document that may have been edited elsewhere since.

/**
 * Returns `now` with the values that an edit changed put back. A value that was changed again
 * afterwards, and every value that the edit did not touch, stays as it is.
 * @param {any} now
 * @param {{before: any, after: any}} edit The document on either side of the edit.
 * @returns {any}
 */
export function withoutEdit(now, { before, after }) {
  if (isEqual(before, after)) return now;
  if (isEqual(now, after)) return before;
  if (![now, before, after].every((value) => value && typeof value === "object")) return now;
  const merged = Array.isArray(now) ? [...now] : { ...now };
  for (const key of Object.keys(now)) {
    merged[key] = withoutEdit(now[key], { before: before[key], after: after[key] });
  }
  return merged;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isEqual(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

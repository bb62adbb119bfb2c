// A short text that stands for a document's contents.

/** @type {WeakMap<object, string>} */
const known = new WeakMap();

/**
 * Returns the 64-bit FNV-1a hash of a document's JSON. A page served over plain HTTP has no
 * crypto.subtle. Digests are stored, so the way of making them must not change.
 * @param {object} document It must not be changed afterwards, since its digest is remembered.
 */
export function digest(document) {
  const hash = known.get(document) ?? fnv1a(new TextEncoder().encode(JSON.stringify(document)));
  known.set(document, hash);
  return hash;
}

/**
 * Works on two 32-bit halves, because BigInt is too slow for a thousand games.
 * @param {Uint8Array} bytes
 */
function fnv1a(bytes) {
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (const byte of bytes) {
    low = (low ^ byte) >>> 0;
    // Multiply by FNV's prime, which is 2 ** 40 + 0x1b3.
    const product = low * 0x1b3;
    high = (high * 0x1b3 + low * 2 ** 8 + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return ((BigInt(high) << 32n) | BigInt(low)).toString(36);
}

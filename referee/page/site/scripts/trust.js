// The page's policy lets a worker start only from an address that a script has vouched for.

/** @param {string} address */
const unchanged = (address) => address;
const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("workers", {
  createScriptURL: unchanged,
});

/**
 * @param {string} path Relative to these scripts.
 * @returns {string}
 */
export function ownScript(path) {
  const address = new URL(path, import.meta.url).href;
  return policy?.createScriptURL(address) ?? address;
}

// The page's content security policy requires Trusted Types, so a worker cannot be started from a
// plain string. This turns the address of one of our own scripts into a trusted one.

/** @param {string} address */
const unchanged = (address) => address;
const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("workers", {
  createScriptURL: unchanged,
});

/**
 * @param {string} path Relative to these scripts.
 * @returns {string}
 */
export function trustedUrl(path) {
  const address = new URL(path, import.meta.url).href;
  return policy?.createScriptURL(address) ?? address;
}

// Reloads the page when one of its scripts or stylesheets has failed to download.
//
// A browser never asks for such a file again, so a moment without a network on the first visit
// would leave the page blank. This is no module, so that it runs before any of them can fail.

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement) reloadWhenAvailable(target.src);
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet") {
      reloadWhenAvailable(target.href);
    }
  },
  // A failed download does not bubble.
  { capture: true },
);

/**
 * Wait until the host has the file, since a reload without a network ends on an error page.
 * @param {string} address
 */
function reloadWhenAvailable(address) {
  const RETRY_MS = 3000;
  setTimeout(async () => {
    const response = await fetch(address, { cache: "reload" }).catch(() => null);
    if (response?.ok) location.reload();
    else reloadWhenAvailable(address);
  }, RETRY_MS);
}

// Which screen is showing. It lives in the address, so reloading and going back both work.

/** @typedef {"score" | "turn" | "dispute" | "practice" | "check" | "games" | "new"} Route */

/** @type {Route[]} */
const ROUTES = ["score", "turn", "dispute", "practice", "check", "games", "new"];

export function currentRoute() {
  return ROUTES.find((route) => location.hash === `#${route}`) ?? "score";
}

/** @param {Route} route */
export function goTo(route) {
  location.hash = route;
}

// Why a game can seem to have vanished.

import { h } from "../ui/dom.js";

export function addressHint() {
  return h(
    "p.hint.address",
    {},
    "Games are kept in this browser, for the address ",
    h("b", {}, location.host),
    " only. To carry one to another address or device, save it and open the file there under ",
    h("a", { href: "#games" }, "Games"),
    ".",
  );
}

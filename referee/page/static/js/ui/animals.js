// The picker's pad for Junior. One tap picks a card with one animal; a card with several is put
// together animal by animal.

import { capabilitiesOf } from "../referee/capabilities.js";
import { cardFace, cardName } from "./card.js";
import { h } from "./dom.js";
import { button, switcher } from "./parts.js";
import { redraw } from "./redraw.js";
import { say } from "./words.js";

/** @import {PadView} from "./picker.js" */

// The API accepts no card with more animals than this.
const MAX_ANIMALS = 3;

/** @returns {PadView} */
export function animalPad() {
  let several = false;
  /** @type {string[]} */
  let chosen = [];
  return (record, { picked, change }) => {
    const commit = () => {
      if (chosen.length > 0) change([...picked, chosen], true);
      chosen = [];
      several = false;
      return true;
    };

    /** @param {string} animal */
    const tap = (animal) => {
      const others = chosen.filter((other) => other !== animal);
      chosen = chosen.includes(animal) ? others : [...others, animal];
      if (!several || chosen.length === MAX_ANIMALS) commit();
      redraw();
    };

    const tiles = (capabilitiesOf(record)?.animals ?? []).map((animal) => {
      const attributes = {
        type: "button",
        "aria-label": cardName([animal]),
        "aria-pressed": several ? chosen.includes(animal) : null,
        onclick: () => tap(animal),
      };
      return h("button.card-button", attributes, cardFace([animal]));
    });
    const howMany = switcher(
      say("Animals on the card"),
      [
        ["one", say("One animal")],
        ["several", say("Several animals")],
      ],
      several ? "several" : "one",
      (value) => {
        several = value === "several";
        chosen = [];
        redraw();
      },
    );
    const add = button(say("Add this card"), commit, { disabled: chosen.length === 0 });
    return { cards: h("div.farm", {}, howMany, h("div", {}, tiles), several && add), commit };
  };
}

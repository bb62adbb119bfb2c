// The hint: the referee's advice on the player's hand, when they ask for it.

import { rankedCard } from "../turn/advice.js";
import { h } from "../ui/dom.js";
import { button, icon, panel } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { adviceIn } from "./match.js";
import { select, selectionIn } from "./selection.js";

/** @import {Controls} from "./controls.js" */
/** @import {Scene} from "./scene.js" */

/**
 * Returns the Hint button, and once it is pressed the best card with the reason for it.
 * @param {Scene} scene
 * @returns {Pick<Controls, "action" | "caption" | "advised">}
 */
export function hintControls(scene) {
  if (!scene.capabilities.hasAdvice || scene.options.length < 2) return {};
  const { wantsHint } = selectionIn(scene);
  const action = button(
    [icon("bulb"), say("Hint")],
    () => select(scene, { wantsHint: !wantsHint }),
    {
      key: "hint",
      "aria-pressed": wantsHint,
    },
  );
  if (!wantsHint) return { action };
  const { answer, faults } = adviceIn(scene.match, scene.game.player);
  const best = answer?.options[0];
  if (!best) {
    return { action, caption: h("p", {}, faults?.[0]?.message ?? say("Playing the round out…")) };
  }
  const advice = h("strong", {}, say("The referee would play the {card}.", { card: best.card }));
  return { action, advised: best.card, caption: h("p", {}, advice, " ", best.text) };
}

/**
 * Ranks the whole hand, once a hint has been asked for.
 * @param {Scene} scene
 */
export function hintPanel(scene) {
  const advice = selectionIn(scene).wantsHint && adviceIn(scene.match, scene.game.player).answer;
  if (!advice) return null;
  return panel(
    "advice",
    say("Which card?"),
    h("ol.ranking", { "aria-label": say("Best first") }, advice.options.map(rankedCard)),
    h("p.hint", {}, say("Expected points are an estimate for the rest of the round.")),
  );
}

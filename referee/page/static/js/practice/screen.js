// Practice: a whole game against the referee's bots.

import { capabilitiesOf } from "../referee/capabilities.js";
import { currentPractice } from "../store/practice.js";
import { h } from "../ui/dom.js";
import { button, notice, panel } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { board } from "./board.js";
import { currentMatch } from "./match.js";
import { result } from "./result.js";
import { sceneOf, wayOf } from "./scene.js";
import { isSetupOpen, openSetup, practiceSetup } from "./setup.js";

/** @import {Content} from "../ui/dom.js" */

export function practiceScreen() {
  const practice = currentPractice();
  const { game } = practice;
  if (!game || isSetupOpen()) return practiceSetup(practice);

  const { answer, isWaiting, faults, failed } = currentMatch(game);
  if (faults) {
    return withoutTable(
      !failed && h("p", {}, say("This practice game cannot be continued.")),
      notice("error", faults[0]?.message),
    );
  }
  const capabilities = capabilitiesOf(wayOf(game));
  if (!answer || !capabilities) {
    return withoutTable(h("p.hint", { role: "status" }, say("Waiting for the referee…")));
  }
  const scene = sceneOf(game, { answer, isWaiting }, capabilities);
  return scene.phase === "ended" && game.stage === "result" ? result(scene) : board(scene);
}

/** @param {Content[]} content */
function withoutTable(...content) {
  const newGame = button(say("New game"), openSetup);
  return h("div.narrow", {}, panel("no-table", say("Practice"), ...content, newGame));
}

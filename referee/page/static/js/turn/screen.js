// Settle a turn: the table, whichever stage the turn is at.

import { startDispute } from "../dispute/screen.js";
import { startingMarker } from "../referee/questions.js";
import { isDispute } from "../round/dispute.js";
import { waitingCorrectionNotice } from "../round/reopened.js";
import { sceneOf } from "../round/replay.js";
import { canReopen, clearTable, roundOnTable, showTurn, tableIsEmpty } from "../round/table.js";
import { openHowToPlay } from "../rules/how-to-play.js";
import { gameName } from "../rules/terms.js";
import { isJunior } from "../store/records.js";
import { h } from "../ui/dom.js";
import { bringIntoView, button, icon, menu, panel } from "../ui/parts.js";
import { focusOn } from "../ui/redraw.js";
import { tableRows } from "../ui/rows.js";
import { say } from "../ui/words.js";
import { advicePanel } from "./advice.js";
import { rowBadges, xRows } from "./beside.js";
import { laying, reopenAction } from "./laying.js";
import { changeTheCards, placing } from "./placing.js";
import { skipAhead } from "./playback.js";
import { seats } from "./seats.js";

/** @import {State, Step} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Content} from "../ui/dom.js" */
/** @import {Layout} from "../ui/rows.js" */

/**
 * @typedef {[label: string, act: () => void]} Action
 */

/**
 * What the screen shows while a turn's cards are entered, or while they are placed.
 * @typedef {object} Stage
 * @property {Layout} layout
 * @property {Step[]} steps Those that the layout shows.
 * @property {Content} caption What is happening, or what to do.
 * @property {State} [state] What lies beside the rows, if that has changed during the turn.
 * @property {State["scores"]} [scores] After the turn, once all of it is shown.
 * @property {Action} [action] The main button's.
 * @property {boolean} [isHalted] Whether no cards can be entered.
 * @property {Content} [above] Stands above the rows.
 * @property {Content} [story] The panel that explains each card.
 */

/**
 * @param {OpenGame} game
 * @param {Content} [heading] Stands in place of the round's number and its menus.
 */
export function turnScreen(game, heading) {
  const { record, table } = game;
  const scene = sceneOf(game);
  if (!scene) return withoutTable(game, h("p.hint", {}, say("Waiting for the referee…")));
  const { capabilities, players, turn } = scene;
  if (!capabilities.simultaneous && !isJunior(record)) return notForThisVariant(game, heading);

  const stage = turn.placed ? placing(scene) : laying(scene);
  const state = stage.state ?? scene.state;
  const isSetUp =
    capabilities.markerName && !table.midRound && state.rows.every((row) => row.length > 0);
  const marker =
    stage.layout.marker ??
    (isSetUp ? startingMarker({ ...record, players }, scene.state.rows) : null);
  const layout = {
    ...stage.layout,
    marker,
    badge: rowBadges(state, table),
    showsTakingPlace: true,
  };
  const canAdvise = !turn.placed && !stage.isHalted && !isDispute(game);
  return h(
    "div.columns.around-table",
    {},
    h(
      "section.board",
      { "aria-labelledby": "turn-title", class: turn.placed && "placing" },
      heading ?? roundHeading(scene),
      waitingCorrectionNotice(game, {
        offersUpdate: stage.action?.[0] !== say("Update the sheet"),
      }),
      stage.above,
      h(
        "div.cloth",
        { "--rows": layout.rows.length },
        tableRows(say("The table"), layout, capabilities),
      ),
      h("div.caption", { role: "status" }, stage.caption),
      !stage.isHalted && seats(scene, stage),
      !stage.isHalted && capabilities.hasXRows && xRows(scene, state),
      actionBar(scene, stage),
      !turn.placed && scrollAnchor(scene, stage),
    ),
    h("div.column", {}, stage.story, canAdvise && advicePanel(scene), rulesButton(game)),
  );
}

/**
 * Returns the button that opens the rules on a phone, where the table hides the masthead's.
 * @param {OpenGame} game
 */
function rulesButton({ record }) {
  return button([icon("book"), say("How to play")], () => openHowToPlay(record), {
    class: "rules-below-table",
  });
}

/**
 * @param {OpenGame} game
 * @param {Content} content
 */
function withoutTable(game, content) {
  return h("div.narrow", {}, panel("turn", title(game), content));
}

/** @param {OpenGame} game */
function title(game) {
  if (isDispute(game)) return say("Dispute");
  if (isJunior(game.record)) return gameName(game.record);
  return say("Round {number}", { number: roundOnTable(game) + 1 });
}

/** @param {Scene} scene */
function roundHeading({ game, index, lastIndex }) {
  /** @type {[number, string][]} */
  const turns = Array.from({ length: lastIndex + 1 }, (_, one) => [
    one,
    say("Turn {number}", { number: one + 1 }),
  ]);
  const choose = (/** @type {string} */ one) => goToTurn(game, Number(one));
  const canClear = !tableIsEmpty(game) || game.table.round !== null;
  // Beside the other controls, there is room only for its icon.
  const dispute = {
    class: canClear && "square plain",
    "aria-label": say("Settle a dispute"),
    title: say("Settle a dispute"),
  };
  const clear = { class: "square plain", "aria-label": say("Clear the table") };
  return h(
    "div.board-head",
    {},
    h("h2", { id: "turn-title" }, title(game)),
    button([icon("flag"), !canClear && say("Dispute")], () => startDispute(game.record), dispute),
    lastIndex > 0 && menu(turns, index, choose, { "aria-label": say("Go to a turn") }),
    canClear &&
      button(icon("bin"), () => clearTable(game), { ...clear, title: clear["aria-label"] }),
  );
}

/**
 * @param {OpenGame} game
 * @param {number} index
 */
function goToTurn(game, index) {
  skipAhead();
  showTurn(game, index);
}

/**
 * @param {Scene} scene
 * @param {Stage} stage
 */
function actionBar(scene, stage) {
  const { action } = stage;
  return h(
    "div.buttons.action-bar",
    {},
    backButton(scene),
    sideButton(scene, stage),
    action && button(...action, { key: "main", class: "primary", "data-next": true }),
  );
}

/**
 * Returns an invisible element that scrolls each new main button into view, for tables that are
 * taller than the screen.
 * @param {Scene} scene
 * @param {Stage} stage
 */
function scrollAnchor({ turn }, { action }) {
  return h("span.foot", { key: `${action?.[0]} ${turn.choices.length}`, mounted: bringIntoView });
}

/** @param {Scene} scene */
function backButton(scene) {
  const { game, turn, index } = scene;
  if (!turn.placed && index === 0) return null;
  /** @type {Action} */
  const [label, act] = turn.placed
    ? changeTheCards(scene)
    : [say("Previous turn"), () => goToTurn(game, index - 1)];
  return button(icon("undo"), act, {
    key: "back",
    class: "square",
    "aria-label": label,
    title: label,
  });
}

/**
 * Returns the second button. It reopens the last round, or scrolls to the panel that a phone shows
 * below the table.
 * @param {Scene} scene
 * @param {Stage} stage
 */
function sideButton({ game, capabilities, turn }, { story, isHalted }) {
  // The caption already says all there is to say about a single disputed card.
  if (isDispute(game) && (!story || turn.plays.length === 1)) return null;
  const last = game.record.rounds.length - 1;
  if (!isHalted && canReopen(game, last)) return button(...reopenAction(game, last));
  if (isHalted || (!story && !capabilities.hasAdvice)) return null;
  const [label, id] = story ? [say("Card by card"), "story"] : [say("Which card?"), "advice"];
  const jump = () => {
    focusOn(`${id}-title`);
    document.getElementById(`${id}-title`)?.scrollIntoView();
  };
  return button(label, jump, { key: "jump", class: "jump" });
}

/**
 * @param {OpenGame} game
 * @param {Content} heading
 */
function notForThisVariant(game, heading) {
  const why = say(
    "{game}: the players show their cards one after the other, but this screen can settle only cards that are revealed together.",
    { game: gameName(game.record) },
  );
  const link = h("a", { href: "#score" }, say("You can still keep score."));
  return h(
    "div.narrow",
    {},
    heading,
    panel("unsupported", say("Not for this variant"), h("p", {}, why), link),
  );
}

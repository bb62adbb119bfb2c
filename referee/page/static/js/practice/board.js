// The practice table: the seats, the rows, what has just happened, and the player's hand.

import { catalogue } from "../referee/capabilities.js";
import { entryFor } from "../referee/types.js";
import { openHowToPlay } from "../rules/how-to-play.js";
import { gameName, partsOf } from "../rules/terms.js";
import { isJunior } from "../store/records.js";
import { rowBadges } from "../turn/beside.js";
import { story } from "../turn/placing.js";
import { flyIn } from "../turn/playback.js";
import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/parts.js";
import { playerName } from "../ui/players.js";
import { prefersReducedMotion } from "../ui/redraw.js";
import { tableRows } from "../ui/rows.js";
import { say } from "../ui/words.js";
import { controlsFor } from "./controls.js";
import { draftCards, draftPicks } from "./draft.js";
import { handOf, specialCardsOf } from "./hand.js";
import { hintPanel } from "./hint.js";
import { isDraft } from "./scene.js";
import { seats } from "./seats.js";
import { selectionIn } from "./selection.js";
import { openSetup } from "./setup.js";

/** @import {Card} from "../referee/types.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Scene} from "./scene.js" */

/** @param {Scene} scene */
export function board(scene) {
  const controls = controlsFor(scene);
  const table = isDraft(scene)
    ? [draftCards(scene)]
    : [seats(scene), rows(scene, controls), xRows(scene), caption(scene, controls)];
  const aside = isDraft(scene)
    ? draftPicks(scene)
    : [hintPanel(scene), story(scene.told, scene.placed.length)];
  return h(
    "div.columns.around-table.practice",
    {},
    h(
      "section.board",
      { "aria-labelledby": "practice-title", "data-phase": scene.phase },
      head(scene),
      table,
      dock(scene, controls),
    ),
    h("div.column", {}, aside),
  );
}

/** @param {Scene} scene */
function head(scene) {
  return h(
    "div.board-head",
    {},
    h("h2", { id: "practice-title" }, title(scene), " ", h("small", {}, gameName(scene.way))),
    iconButton("book", say("How to play"), () => openHowToPlay(scene.way)),
    iconButton("plus", say("New game"), openSetup),
  );
}

/**
 * @param {string} drawing
 * @param {string} label
 * @param {() => void} act
 */
function iconButton(drawing, label, act) {
  const attributes = { key: drawing, class: "square plain", "aria-label": label, title: label };
  return button(icon(drawing), act, attributes);
}

/** @param {Scene} scene */
function title(scene) {
  const { way, view, phase, steps, placed } = scene;
  const step = phase === "placing" || phase === "ended" ? (placed.at(-1) ?? steps[0]) : undefined;
  const round = step?.round ?? view.round;
  const turn = step?.turn ?? view.turns_played + 1;
  if (isJunior(way)) return say("Turn {number}", { number: turn });
  if (isDraft(scene)) return say("Round {number}", { number: round });
  return say("Round {round}, turn {turn}", { round, turn });
}

/**
 * @param {Scene} scene
 * @param {Controls} controls
 */
function rows({ table, placed, capabilities }, { rowButton }) {
  const latest = placed.at(-1);
  /**
   * @param {Card} card
   * @param {number} row
   */
  const cardAttributes = (card, row) => {
    if (row !== latest?.row) return {};
    // Junior has many cards alike, but the new one is always the last in its row.
    const arrival = typeof card === "number" ? latest.card : table.rows[row - 1]?.at(-1);
    const mounted = (/** @type {Element} */ face) => flyIn(face, card);
    return card === arrival ? { class: "arrived", mounted } : {};
  };
  const layout = {
    rows: table.rows,
    marker: table.marker,
    badge: rowBadges(table),
    showsTakingPlace: true,
    marked: latest?.taken.length && !rowButton ? [latest.row] : [],
    action: rowButton,
    cardAttributes,
  };
  return h(
    "div.cloth",
    { "--rows": table.rows.length },
    tableRows(say("The table"), layout, capabilities),
  );
}

/** @param {Scene} scene */
function xRows({ match, table, capabilities }) {
  if (!capabilities.hasXRows) return null;
  const items = match.players.map((player) =>
    h(
      "div",
      { role: "group", "aria-label": say("{player}'s X row", { player }) },
      h("b", {}, "X"),
      playerName(player),
      (entryFor(table.x_rows, player) ?? []).map((card) => cardFace(card)),
    ),
  );
  return h("div.x-rows", {}, items);
}

/**
 * @param {Scene} scene
 * @param {Controls} controls
 */
function caption(scene, { caption: override, question }) {
  const { phase, view, way } = scene;
  const notes = phase === "choosing" ? view.notes.filter(({ code }) => code !== "round_over") : [];
  const step = stepToExplain(scene);
  const lines = [
    step && h("p", {}, step.text),
    question && h("p", {}, h("strong", {}, question)),
    ...notes.map(({ message }) => h("p", {}, message)),
  ].filter(Boolean);
  // Before anything has happened, there is room for a reminder of what is being played.
  const parts = partsOf(way).length > 0 ? partsOf(way) : [catalogue()?.classic];
  const reminder = h("p", {}, parts.map((part) => part?.summary).join(" "));
  const content = override ?? (lines.length > 0 ? lines : reminder);
  return h("div.caption", { role: "status" }, content);
}

/**
 * Returns the latest step. Where all cards are placed at once, a row that the player had to take
 * matters more to them.
 * @param {Scene} scene
 */
function stepToExplain({ game, phase, placed }) {
  const ownTake = placed.find(({ player, taken }) => player === game.player && taken.length > 0);
  return (prefersReducedMotion() && phase !== "placing" && ownTake) || placed.at(-1);
}

/**
 * Draws what the player acts on. Where the table is taller than the screen, each new thing to do
 * is scrolled into view.
 * @param {Scene} scene
 * @param {Controls} controls
 */
function dock(scene, controls) {
  const { prompt, action, options, advised } = controls;
  // A hint or an open special card makes the caption longer, and so moves the hand.
  const key = `${scene.view.prompt} ${selectionIn(scene).specialCard} ${advised}`;
  // Unlike "nearest", this also scrolls back up when the table has become shorter.
  const mounted = (/** @type {Element} */ foot) => foot.scrollIntoView({ block: "end" });
  const isDue = scene.phase === "choosing" || scene.phase === "ended";
  return h(
    "div.dock",
    {},
    h("div.prompt", {}, h("p", { role: "status" }, prompt), action),
    specialCardsOf(scene),
    options,
    handOf(scene, controls),
    isDue && !isDraft(scene) && h("span.foot", { key, mounted }),
  );
}

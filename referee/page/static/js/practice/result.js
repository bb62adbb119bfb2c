// The end of a round or of the game: the standings, the way onward, and the review.

import { blankReport } from "../referee/questions.js";
import { entryFor } from "../referee/types.js";
import { rulesSummary, whoWins } from "../rules/terms.js";
import { h } from "../ui/dom.js";
import { button, icon, unseen } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { listing, plural, say } from "../ui/words.js";
import { showNextRound } from "./match.js";
import { review } from "./review.js";
import { openSetup, startLabel, startPractice } from "./setup.js";

/** @import {Scene} from "./scene.js" */

const CONFETTI = 14;

/** @param {Scene} scene */
export function result(scene) {
  const { game, view, way, match } = scene;
  const report = blankReport(way, match.players.length);
  const hasWon = view.winners.includes(game.player);
  const standings = h(
    "section.panel.standings",
    { "aria-label": say("Standings"), class: view.game_over && "won" },
    h(
      "div.headline",
      {},
      hasWon && confetti(),
      view.game_over && icon("crown"),
      h("h2", { id: "headline", tabindex: -1, "data-next": true }, headline(scene)),
      h("p.hint", {}, rulesSummary(way, report), " · ", report && whoWins(way, report)),
    ),
    places(scene, report?.target),
    h("div.buttons", {}, onwardButtons(scene)),
  );
  const reviewPanel = review(scene);
  return h(
    "div.columns.practice-result",
    {},
    h("div.column", {}, standings),
    reviewPanel && h("div.column", {}, reviewPanel),
  );
}

/** @param {Scene} scene */
function headline({ game, view }) {
  const { winners, round_ended } = view;
  if (!view.game_over) {
    return say("Round {number} is over", { number: round_ended?.round ?? view.round });
  }
  if (winners.length === 1 && winners[0] === game.player) return say("You win!");
  return plural("{players} wins", "{players} share the win", winners.length, {
    players: listing(winners),
  });
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) =>
    h("span", { "data-seat": index % 10, "--index": index }, icon("bull")),
  );
  return h("span.confetti", { "--pieces": CONFETTI }, pieces);
}

/**
 * Lists the players, best first, with their points in the round that has just ended.
 * @param {Scene} scene
 * @param {number | null} [target]
 */
function places({ match, view }, target) {
  const fullBar = target ?? Math.max(1, ...view.standings.map(({ score }) => score));
  // After the first round, its points are the totals.
  const roundPoints = view.round_ended?.round === 1 ? undefined : view.round_ended?.points;
  const items = view.standings.map(({ player, score, place }) => {
    const seat = match.players.indexOf(player);
    const points = entryFor(roundPoints, player);
    return h(
      "li",
      { key: player, "data-seat": seat % 10, class: place === 1 && "first" },
      h("span.rank", {}, unseen(say("Place")), " ", place),
      token(match.players, seat),
      playerName(player),
      h("span.gap", {}, points !== undefined && `+${points}`),
      h("span.score", {}, unseen(say("Total")), " ", score),
      h("span.bar", { "--share": Math.min(1, score / fullBar) }),
    );
  });
  return h("ol.places", {}, items);
}

/** @param {Scene} scene */
function onwardButtons({ game, view, way, match }) {
  if (!view.game_over) {
    return [button(say("Next round"), () => showNextRound(game), { class: "primary wide" })];
  }
  const playAgain = () => startPractice(way, game.player, match.bots);
  return [
    button(startLabel(say("Play again")), playAgain, { class: "primary wide" }),
    button(say("Change opponents or rules"), openSetup),
  ];
}

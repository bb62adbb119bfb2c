// Getting the result of every stored game from the referee, many games to a request.

import { pause } from "../../referee/connection.js";
import { auditNow, checkFile } from "../../referee/questions.js";
import { archiveOf } from "../../store/archive.js";
import { digest } from "../../store/digest.js";
import { allGames } from "../../store/games.js";
import { loadResults, saveResults } from "../../store/results.js";
import { redraw } from "../../ui/redraw.js";

/** @import {Report} from "../../referee/types.js" */
/** @import {Game} from "../../store/format.js" */
/** @import {Result} from "../../store/results.js" */

const BATCH_SIZE = 100;
const RETRY_MS = 4000;

/** @type {Map<string, Result> | undefined} */
let cache;
/** @type {Promise<void> | null} */
let fetching = null;

/**
 * Returns a game's result, or undefined until `fetchResults` has got it.
 * @param {Game} game
 */
export function resultOf({ record }) {
  return results().get(digest(record));
}

/** Asks for the results that are missing. It resolves, and redraws, when every game has one. */
export function fetchResults() {
  fetching ??= fetchMissing().then(() => {
    fetching = null;
    redraw();
  });
  return fetching;
}

function results() {
  cache ??= loadResults();
  return cache;
}

async function fetchMissing() {
  for (let batch = nextBatch(); batch.length > 0; batch = nextBatch()) {
    const { answer } = await checkFile(JSON.stringify(archiveOf(batch)));
    // If the referee passed over a game, the reports no longer line up with the games.
    const reports = answer?.games.length === batch.length ? answer.games : [];
    for (const [index, game] of batch.entries()) {
      const report = reports[index];
      // The games of a file share one budget for searching, so one alone may get further.
      if (report?.standings) remember(game, report);
      else await auditAlone(game);
    }
    redraw();
  }
  const present = new Set(allGames().map(({ record }) => digest(record)));
  saveResults(new Map([...results()].filter(([key]) => present.has(key))));
}

function nextBatch() {
  return allGames()
    .filter((game) => !resultOf(game))
    .slice(0, BATCH_SIZE);
}

/** @param {Game} game */
async function auditAlone(game) {
  const { answer, failed } = await auditNow(game.record);
  if (failed) await pause(RETRY_MS);
  else remember(game, answer);
}

/**
 * @param {Game} game
 * @param {Report | undefined} report Undefined if the record was refused.
 */
function remember({ record }, report) {
  results().set(digest(record), {
    standings: report?.standings ?? null,
    left: report?.left ?? [],
    isOver: Boolean(report?.game_over),
  });
}

// Saving games to files, and opening them again.

import { checkFiles } from "../check/checking.js";
import { checkFile, sheetAsCsv } from "../referee/questions.js";
import { located } from "../rules/terms.js";
import { archive, damaged, gamesIn, restore } from "../store/archive.js";
import { download, downloadJson, readFile } from "../store/files.js";
import { published } from "../store/records.js";
import { redraw } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { plural, say } from "../ui/words.js";
import { openRecord, recordOf } from "./opening.js";

/** @import {Game} from "../store/format.js" */

/**
 * What came of the last file. Leaving the screen gives up one that is still being opened.
 * @type {{news?: string, objections?: string[]}}
 */
let outcome = {};
addEventListener("hashchange", () => report({}));

export function fileOutcome() {
  return outcome;
}

/** @param {typeof outcome} latest */
function report(latest) {
  outcome = latest;
  redraw();
  return latest;
}

/** @param {number} moment */
function stamp(moment) {
  const local = new Date(moment - new Date(moment).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
}

/** @param {Game} game */
export function saveGame({ started, record }) {
  downloadJson(`6-nimmt-${stamp(started)}`, published(record));
}

export function saveAllGames() {
  downloadJson(`6-nimmt-all-${stamp(Date.now())}`, archive());
}

/** @param {Game} game */
export async function exportCsv({ started, record }) {
  const { answer, faults = [] } = await sheetAsCsv(record);
  if (answer) download(`6-nimmt-${stamp(started)}.csv`, answer);
  report({ objections: faults.map(({ message }) => message) });
}

/** @param {File[]} files */
export async function openGames([chosen]) {
  if (!chosen) return;
  const opening = report({ news: say("Opening {file}…", { file: chosen.name }) });
  const refuse = (/** @type {string[]} */ why) =>
    report({ objections: [say("{file} cannot be opened.", { file: chosen.name }), ...why] });
  const file = await readFile(chosen);
  if (file.refusal) return refuse([file.refusal]);
  const archived = gamesIn(file.json);
  if (archived) return report(restored(archived));

  const { answer, faults = [] } = await checkFile(file.bytes);
  if (outcome !== opening) return;
  if (!answer) return refuse(faults.map(located));
  report({});
  const [game] = answer.games;
  const record = answer.games.length === 1 && game?.record && recordOf(game, file);
  if (record) return openRecord(record);
  // How anything else was read must be seen before it is taken over.
  checkFiles([file]);
  goTo("check");
}

/** @param {(Game | null)[]} games */
function restored(games) {
  const readable = games.filter((game) => game !== null);
  const added = restore(readable);
  const unread = games.length - readable.length;
  return {
    news:
      added === 0 && unread === 0
        ? say("Every game in the file is already here.")
        : plural("{count} game was added.", "{count} games were added.", added),
    objections: unread > 0 ? [damaged(unread)] : [],
  };
}

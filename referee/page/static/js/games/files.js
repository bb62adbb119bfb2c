// Saving games to files, and opening them again.

import { checkFiles } from "../check/checking.js";
import { checkFile, sheetAsCsv } from "../referee/questions.js";
import { located } from "../rules/terms.js";
import { archive, damaged, gamesIn, restore } from "../store/archive.js";
import { download, downloadJson, readFile } from "../store/files.js";
import { published, withId } from "../store/records.js";
import { redraw } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { plural, say } from "../ui/words.js";
import { openRecord, recordOf } from "./opening.js";
import { localTime } from "./when.js";

/** @import {Difference} from "../store/archive.js" */
/** @import {Game} from "../store/format.js" */

/** @typedef {{news?: string, objections?: string[], differences?: Difference[]}} Outcome */

/**
 * What came of the last file. Leaving the screen cancels a file that is still being opened.
 * @type {Outcome}
 */
let outcome = {};
addEventListener("hashchange", () => showOutcome({}));

export function fileOutcome() {
  return outcome;
}

/** @param {Outcome} latest */
function showOutcome(latest) {
  outcome = latest;
  redraw();
  return latest;
}

/**
 * Returns a file's name without its ending, such as "6-nimmt-2026-01-09-1930".
 * @param {number} moment
 */
export function fileName(moment, kind = "6-nimmt") {
  return `${kind}-${localTime(new Date(moment)).slice(0, 16).replace(" ", "-").replace(":", "")}`;
}

/** @param {Game} game */
export function saveGame({ id, started, record }) {
  downloadJson(fileName(started), published(withId(record, id)));
}

export function saveAllGames() {
  downloadJson(fileName(Date.now(), "6-nimmt-all"), archive());
}

/** @param {Game} game */
export async function exportCsv({ started, record }) {
  const { answer, faults = [] } = await sheetAsCsv(record);
  if (answer) download(`${fileName(started)}.csv`, answer);
  showOutcome({ objections: faults.map(({ message }) => message) });
}

/**
 * Opens a saved game, or a file of all games. Any other file goes to the Check screen.
 * @param {File[]} files
 */
export async function openGames([chosen]) {
  if (!chosen) return;
  const opening = showOutcome({ news: say("Opening {file}…", { file: chosen.name }) });
  const refuse = (/** @type {string[]} */ why) =>
    showOutcome({ objections: [say("{file} cannot be opened.", { file: chosen.name }), ...why] });
  const file = await readFile(chosen);
  if (file.refusal) return refuse([file.refusal]);
  const archived = gamesIn(file.json);
  if (archived) return showOutcome(restoreAll(archived, file.json.aliases));

  const { answer, faults = [] } = await checkFile(file.bytes);
  if (outcome !== opening) return;
  if (!answer) return refuse(faults.map(located));
  showOutcome({});
  const [game] = answer.games;
  const record = answer.games.length === 1 && game?.record && recordOf(game, file);
  if (record) return openRecord(record);
  // The user must see how any other file was read before its games are taken over.
  checkFiles([file]);
  goTo("check");
}

/**
 * Adds what is missing from a file of all games, and returns what to say about it.
 * @param {(Game | null)[]} games
 * @param {unknown} aliases
 * @returns {Outcome}
 */
function restoreAll(games, aliases) {
  const readable = games.filter((game) => game !== null);
  const { added, differences } = restore(readable, aliases);
  const unread = games.length - readable.length;
  return {
    news:
      added === 0 && unread === 0
        ? say("Every game in the file is already here.")
        : plural("{count} game was added.", "{count} games were added.", added),
    objections: unread > 0 ? [damaged(unread)] : [],
    differences,
  };
}

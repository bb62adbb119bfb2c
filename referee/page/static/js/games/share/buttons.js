// Passing a game's result on. Nothing leaves the device until one of these is tapped.

import { download } from "../../store/files.js";
import { closeDialog, dialogTitle, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { button, icon } from "../../ui/parts.js";
import { redraw } from "../../ui/redraw.js";
import { say } from "../../ui/words.js";
import { fileName } from "../files.js";
import { bgStatsLink } from "./bg-stats.js";
import { drawPicture, pictureFile } from "./picture.js";
import { asText, summaryOf } from "./summary.js";

/** @import {Report} from "../../referee/types.js" */
/** @import {Game} from "../../store/format.js" */
/** @import {Summary} from "./summary.js" */

/**
 * Returns Share and Send to BG Stats, or null while the totals are not known.
 * @param {Game} game
 * @param {(Report & {isAsWritten?: true}) | undefined} report
 */
export function shareButtons(game, report) {
  if (!report?.standings) return null;
  const link = { href: bgStatsLink(game, report), target: "_blank", rel: "noreferrer" };
  return h(
    "div.buttons.sharing",
    {},
    button([icon("share"), say("Share")], () => share(game, report)),
    h("a.button", link, say("Send to BG Stats")),
  );
}

/**
 * Opens the device's share sheet, or copies the result where there is none.
 * @param {Game} game
 * @param {Report} report
 */
async function share(game, report) {
  const summary = summaryOf(game, report);
  const picture = pictureFile(summary, `${fileName(game.started)}.png`);
  // Browsers offer no share sheet over plain HTTP.
  if (!navigator.share) return copyInstead(summary, picture);
  const files = [picture];
  try {
    await navigator.share({
      text: asText(summary),
      ...(navigator.canShare?.({ files }) && { files }),
    });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) copyInstead(summary, picture);
  }
}

/**
 * Copies the text, and shows it with the picture.
 * @param {Summary} summary
 * @param {File} picture
 */
function copyInstead(summary, picture) {
  const text = asText(summary);
  let status = "";
  const copyField = async (/** @type {HTMLTextAreaElement} */ field) => {
    status = (await copy(field))
      ? say("The text is copied. Paste it into a message.")
      : say("Copy this text, and paste it into a message.");
    redraw();
  };
  const draw = (/** @type {HTMLCanvasElement} */ canvas) => drawPicture(canvas, summary);
  openDialog(() =>
    h(
      "div.dialog-body",
      {},
      dialogTitle(say("Share the result")),
      h("p", { role: "status" }, status),
      h("textarea.shared", {
        "aria-label": say("The result as text"),
        readonly: true,
        rows: text.split("\n").length,
        value: text,
        mounted: copyField,
      }),
      h("canvas.shared", {
        role: "img",
        "aria-label": say("The result as a picture"),
        mounted: draw,
      }),
      h(
        "div.buttons",
        {},
        button([icon("save"), say("Save the picture")], () => download(picture.name, picture)),
        button(say("Close"), closeDialog, { class: "primary" }),
      ),
    ),
  );
}

/**
 * Copies a field's text, and returns whether that worked.
 * @param {HTMLTextAreaElement} field
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no navigator.clipboard, but the older command still works.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

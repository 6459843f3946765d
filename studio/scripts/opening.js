// Opening a job file, or the archive in which the studio has saved one.
import { openDialog, tell } from "./dialog.js";
import { button, make } from "./dom.js";
import { EngineFailure } from "./engine/failure.js";
import { messageElement } from "./messages.js";
import { tileFor, withTopic } from "./model/job-file.js";
import { say, tileWords } from "./words.js";

/** @import { Attachment, Kind, Reply, Settings, Tile } from "./types.js" */
/** @import { Engine } from "./engine/engine.js" */

/**
 * @param {Attachment[]} dropped
 * @param {Engine} engine
 * @param {Tile[]} tiles
 * @param {Kind[]} kinds
 * @param {(tile: Tile, settings: Settings, files: Attachment[]) => void} open Called with the document that is wanted.
 */
export async function openJobFile(dropped, engine, tiles, kinds, open) {
  /** @type {Reply<{ jobs: Record<string, Settings[string] | null>[] }>} */
  let reply;
  try {
    reply = await engine.ask({ for: "open-job" }, { files: dropped });
  } catch (failure) {
    if (failure instanceof EngineFailure) tell(say(failure.words));
    return;
  }
  if (reply.refused) {
    openDialog(
      say("open-failed"),
      reply.refused.map((message) => messageElement(message, null)),
    );
    return;
  }

  // Each gets a buffer of its own, or keeping one file would keep the whole reply, class list and all.
  const files = reply.files.map(({ name, bytes }) => ({ name, bytes: bytes.slice() }));
  const documents = reply.done.jobs.map((job) => {
    const stated = /** @type {Settings} */ (
      Object.fromEntries(Object.entries(job).filter(([, value]) => value !== null))
    );
    const settings = withTopic(stated, kinds);
    return { settings, tile: tileFor(tiles, settings) };
  });
  if (documents.length === 1) return open(documents[0].tile, documents[0].settings, files);

  /** @param {(typeof documents)[number]} document */
  const choice = ({ tile, settings }) => {
    const file = [settings.output, settings.format].filter(Boolean).join(".");
    const text = [tileWords(tile.id).name, settings.title, file].filter(Boolean).join(" · ");
    const choose = () => {
      dialog.close();
      open(tile, settings, files);
    };
    return make("li", {}, button(text, choose));
  };
  const list = make("ul", { class: "documents" }, ...documents.map(choice));
  const dialog = openDialog(say("open"), [make("p", {}, say("open-which")), list], { closing: say("cancel") });
}

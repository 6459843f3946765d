// Starts the studio, and shows the screen that the address names.
import { tell } from "./dialog.js";
import { fill, make, offer } from "./dom.js";
import { Engine } from "./engine/engine.js";
import { serverLink, watchTemplates } from "./engine/server-link.js";
import { WorkerLink } from "./engine/worker-link.js";
import { takeDrops } from "./form/picking.js";
import { ClassStore } from "./model/class-store.js";
import { kindOf } from "./model/files.js";
import { fillFrom } from "./model/job-file.js";
import { Job } from "./model/job.js";
import { follow, readHash, restorePrivate } from "./model/link.js";
import { placeFiles } from "./model/placing.js";
import { loadValue, saveValue } from "./model/storage.js";
import { Store } from "./model/store.js";
import { openJobFile } from "./opening.js";
import { startScreen } from "./start.js";
import { fetchJson, language, LANGUAGES, questionKinds, say, speak, tileWords } from "./words.js";
import { Workbench } from "./workbench.js";

/** @import { Attachment, Catalogue, Reply, Tile } from "./types.js" */

/** The rest of the site is fetched for use offline after the first preview, or after this long without one. */
const IDLE_MILLISECONDS = 10_000;

/** @type {import("./model/job.js").Shared} */
const shared = { classList: new ClassStore(), device: new Store("device"), revision: "" };
/** @type {[Catalogue, Tile[], ...unknown[]]} */
const [catalogue, tiles] = await Promise.all([
  fetchJson("catalogue.json"),
  fetchJson("jobs.json"),
  speak([loadValue("language") ?? "", ...navigator.languages]),
  shared.classList.load(),
  shared.device.load(),
]);
const isServed = catalogue.is_served;
const engine = new Engine(isServed ? serverLink : new WorkerLink());
/** @type {Map<Tile, Promise<Job>>} */
const jobs = new Map();
/** @type {Workbench | null} */
let workbench = null;
/** Dialogs stand beside this, and so outlast a change of screen. */
const screen = make("div");

/** @param {Tile} tile */
function jobOf(tile) {
  const job = jobs.get(tile) ?? new Job(tile, catalogue.commands[tile.command], shared).load();
  jobs.set(tile, job);
  return job;
}

/** @param {string} [focus] What takes the focus, so that a screen reader tells of the new screen. */
async function showScreen(focus) {
  const { hash } = location;
  const { id, query } = readHash(hash);
  const tile = tiles.find((candidate) => candidate.id === id);
  const job = tile && (await jobOf(tile));
  if (location.hash !== hash) return;

  workbench?.close();
  if (job && query.size > 0) follow(job, query);
  if (job && screen.childElementCount === 0) restorePrivate(job, history.state);
  workbench = job ? new Workbench(job, engine, { isServed, onPreview: keepForOffline }) : null;
  document.title = tile ? `${tileWords(tile.id).name} · ${say("studio")}` : say("studio");
  fill(screen, masthead(), workbench?.element ?? startScreen(tiles, isServed, open));
  if (focus) /** @type {HTMLElement | null} */ (document.querySelector(focus))?.focus();
}

function masthead() {
  const change = async () => {
    saveValue("language", select.value);
    await speak([select.value]).catch(() => tell(say(isServed ? "engine-unreachable" : "engine-not-loaded")));
    await showScreen("#language");
  };
  const select = make("select", { id: "language", "aria-label": say("language"), change });
  offer(select, Object.entries(LANGUAGES), language);
  const brand = make("a", { href: "#", class: "brand" }, make("img", { src: "icon.svg", alt: "" }), say("studio"));
  return make("header", { class: "masthead" }, brand, select);
}

/** @param {Tile} tile */
function goTo(tile) {
  if (workbench?.job.tile !== tile) location.hash = tile.id;
}

/** @type {import("./form/picking.js").Receiver} */
async function open(dropped) {
  await openJobFile(dropped, engine, tiles, questionKinds, async (tile, settings, files) => {
    fillFrom(await jobOf(tile), settings, files);
    goTo(tile);
  });
  return [];
}

/**
 * Only its contents tell a mark book from a class list. A form that reads any list takes it as it is.
 * @param {Attachment[]} files
 */
async function markBookAmong(files) {
  const lists = files.filter((file) => kindOf(file) === "list");
  if (lists.length === 0 || workbench?.job.fields.has("file")) return undefined;
  /** @type {Reply<number | null> | null} */
  const reply = await engine.ask({ for: "find-mark-book" }, { files: lists }).catch(() => null);
  return reply && !reply.refused && reply.done !== null ? lists[reply.done] : undefined;
}

/** For files that are dropped beside every field. @param {Attachment[]} files */
async function place(files) {
  const kinds = files.map(kindOf);
  if (kinds.includes("job")) return open(files);
  const book = await markBookAmong(files);
  if (book) {
    const job = await jobOf(tiles.find(({ command }) => command === "mark") ?? tiles[0]);
    const unused = [...placeFiles(job, [book]), ...files.filter((file) => file !== book)];
    goTo(job.tile);
    return unused;
  }
  const wanted = kinds.includes("picture") ? "cards" : "worksheet";
  const likeliest = tiles.find(({ command, settings }) => command === wanted && !settings);
  const job = workbench?.job ?? (await jobOf(likeliest ?? tiles[0]));
  const unused = placeFiles(job, files);
  goTo(job.tile);
  return unused;
}

let isKeptForOffline = isServed;

/** Browsers allow this only over HTTPS, or from the same computer. */
function keepForOffline() {
  if (isKeptForOffline) return;
  isKeptForOffline = true;
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

addEventListener("hashchange", () => showScreen("h1"));
takeDrops(document.documentElement, place);
if (catalogue.has_templates) {
  watchTemplates((revision) => {
    shared.revision = revision;
    workbench?.refresh();
  });
}
await showScreen();
fill(document.body, screen);
await engine.warmUp();
setTimeout(keepForOffline, IDLE_MILLISECONDS);

// The engine's messages as sentences of a form: in the user's language, with fields in place of settings.
import { button, make } from "./dom.js";
import { fileName } from "./model/files.js";
import { choiceName, FURTHER_FILES, language, questionKinds, rephrase, say, settingWords } from "./words.js";

/** @import { Kind, Message } from "./types.js" */
/** @import { Job } from "./model/job.js" */

/**
 * The form that a message speaks of.
 * @typedef {{ job: Job, reveal: (key: string) => void }} Surface
 */

/** The marks of src/studio/message.rs, around a setting's key and before any value. */
const [START, VALUE, END] = ["\u0001", "\u0002", "\u0003"];
/** A suggestion for one of these adds to what it holds. */
const CUMULATIVE = ["keep-lines", "omit-lines"];
/** A message about one of these may name a kind of question. */
const NAME_KINDS = ["kinds", "questions", "follow-up"];

/**
 * @param {Message} message
 * @param {Surface | null} surface
 */
export function messageElement({ severity, text, hint, setting, file, line }, surface) {
  // Most warnings name their place themselves.
  const isPlaced = file !== null && !text.includes(file);
  const isTyped = surface?.job.stores.some(({ files }) => files.some((other) => other.isTyped && other.name === file));
  // What was pasted is a file only to the engine.
  const typedName = setting === "extra" ? settingWords("worksheet", setting).label : say("list-typed");
  const name = isTyped ? typedName : fileName(file ?? "");
  const place = isPlaced && (line === null ? name : say("at-line", { file: name, line }));
  const named = (/** @type {string} */ english) => (file && isTyped ? english.replace(file, name) : english);
  const kinds = NAME_KINDS.includes(setting ?? "") ? questionKinds : [];
  return make(
    "p",
    { class: `message ${severity}` },
    place && make("span", { class: "place" }, place),
    sentence(named(text), file, kinds, surface),
    hint && " ",
    hint && sentence(hint, file, kinds, surface),
  );
}

/**
 * @param {string} english
 * @param {string | null} file
 * @param {Kind[]} kinds Those that it may name, which the form knows only by their titles.
 * @param {Surface | null} surface
 */
function sentence(english, file, kinds, surface) {
  const rephrased = rephrase(english);
  let text = (rephrased ?? english).replace(/\b[a-z]+-[a-z]+\b/g, (word) => {
    const title = kinds.find(({ kind }) => kind === word)?.title;
    return title ? say("quoted", { text: title }) : word;
  });
  // A file's name keeps its letter case.
  if (!(file && text.startsWith(file)))
    text = text.replace(/^[¿¡]?\p{Ll}(?![\w-]*\.\w)/u, (start) => start.toUpperCase());
  if (!/[.!?…]$/.test(text)) text += ".";
  const [first, ...rest] = text.split(START);
  const parts = rest.flatMap((part) => {
    const [mention, ...after] = part.split(END);
    const [key, value] = mention.split(VALUE);
    return [mentionElement(key, value, surface), after.join("")];
  });
  return make("span", { lang: rephrased === null && language !== "en" && "en" }, first, ...parts);
}

/**
 * A field's name leads to the field, and a value that is suggested can be taken with a click.
 * @param {string} key
 * @param {string | undefined} value
 * @param {Surface | null} surface
 */
function mentionElement(key, value, surface) {
  const command = surface?.job.command ?? "";
  const { label } = settingWords(command, key);
  const quoted = say("quoted", { text: label });
  const field = surface?.job.fields.get(key);
  if (!surface || !field) return quoted;
  const isPlaceholder =
    value === undefined || /^[A-Z][A-Z,]*$/.test(value) || ["output", ...FURTHER_FILES].includes(key);
  if (isPlaceholder || field.kind.startsWith("file"))
    return button(quoted, () => surface.reveal(key), { class: "mention" });

  const { job } = surface;
  const take = () => {
    if (field.kind === "values") job.set(key, [...job.values(key), value]);
    else job.set(key, CUMULATIVE.includes(key) ? [job.text(key), value].filter(Boolean).join(",") : value);
    surface.reveal(key);
  };
  const isColumnNumber = key.endsWith("-column") && /^\d+$/.test(value);
  const name = isColumnNumber ? say("list-column", { number: value }) : choiceName(command, key, value);
  const text = say("suggestion", { label, value: name });
  return job.text(key) === value ? say("quoted", { text }) : button(text, take, { class: "suggestion" });
}

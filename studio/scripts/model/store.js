// Some settings, with the files that they name.
import { loadFiles, loadValue, saveFiles, saveValue } from "./storage.js";

/** @import { Attachment, Settings, Value } from "../types.js" */

/**
 * `owner` is the setting that brought the file, and `isTyped` marks a list that came from a text box.
 * @typedef {Attachment & { owner: string, isTyped?: boolean }} StoredFile
 */

/** What is given to be checked may be a class list, and those are only kept on request. */
const NEVER_KEPT = "file";

/** Tells of a `change`, and that files were `not-kept`. */
export class Store extends EventTarget {
  /** @type {Settings} */
  settings = {};
  /** @type {StoredFile[]} */
  files = [];
  #name;

  /** @param {string} name Under which the browser keeps it. */
  constructor(name) {
    super();
    this.#name = name;
  }

  /** Tells whether the browser had kept anything. */
  async load() {
    const settings = loadValue(this.#name);
    if (settings === null) return false;
    this.files = await loadFiles(this.#name);
    this.settings = settings;
    return true;
  }

  /**
   * @param {string} key
   * @param {Value | undefined} value Nothing, no text or an empty list takes the setting back.
   */
  set(key, value) {
    this.#assign(key, value);
    this.#changed(false);
  }

  /**
   * Gives a setting its value together with all of its files.
   * @param {string} key
   * @param {Value | undefined} value
   * @param {(Attachment & { isTyped?: boolean })[]} files
   */
  setFiles(key, value, files) {
    this.#assign(key, value);
    this.files = [
      ...this.files.filter(({ owner }) => owner !== key),
      ...files.map((file) => ({ ...file, owner: key })),
    ];
    this.#changed(true);
  }

  /** @param {string} key */
  filesOf(key) {
    return this.files.filter(({ owner }) => owner === key);
  }

  /**
   * @param {Settings} settings
   * @param {StoredFile[]} files
   */
  replace(settings, files) {
    this.settings = { ...settings };
    this.files = files;
    this.#changed(true);
  }

  /**
   * @param {string} key
   * @param {Value | undefined} value
   */
  #assign(key, value) {
    if (value === undefined || (value !== true && value.length === 0)) delete this.settings[key];
    else this.settings[key] = value;
  }

  /** @param {boolean} withFiles */
  #changed(withFiles) {
    this.save(withFiles);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @protected
   * @param {boolean} withFiles
   */
  save(withFiles) {
    saveValue(this.#name, { ...this.settings, [NEVER_KEPT]: undefined });
    if (!withFiles) return;
    const files = this.files.filter(({ owner }) => owner !== NEVER_KEPT);
    saveFiles(this.#name, files).then((isSaved) => isSaved || this.dispatchEvent(new Event("not-kept")));
  }
}

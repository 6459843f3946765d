// The class list, which the browser only keeps if the user asks.
import { typedText } from "./files.js";
import { markTab, saveFiles, saveValue, whenRemoved } from "./storage.js";
import { Store } from "./store.js";

const NAME = "class-list";

export class ClassStore extends Store {
  isKept = false;
  /** Whether this tab had a list that a reload has taken, and has been given none since. */
  wasLost = false;
  /** The list that the present one has replaced. @type {Pick<Store, "settings" | "files"> | null} */
  previous = null;

  constructor() {
    super(NAME);
    // What was forgotten in another tab must not be written back from this one.
    whenRemoved(NAME, () => this.stopKeeping());
  }

  async load() {
    this.isKept = await super.load();
    this.wasLost = markTab(NAME, false) && !this.isKept;
    return this.isKept;
  }

  /**
   * Replaces the list, in a way that can be taken back.
   * @param {Store["settings"]} settings
   * @param {Store["files"]} files
   */
  exchange(settings, files) {
    // A few letters that were typed and deleted are not worth bringing back.
    const isWorthIt = this.files.some((file) => !file.isTyped || typedText(file).trim().includes("\n"));
    if (isWorthIt) this.previous = { settings: this.settings, files: this.files };
    this.replace(settings, files);
  }

  takePrevious() {
    const { settings, files } = this.previous ?? this;
    this.previous = null;
    this.replace(settings, files);
  }

  keep() {
    this.isKept = true;
    this.replace(this.settings, this.files);
  }

  /** What the browser has kept so far stays there. */
  stopKeeping() {
    this.isKept = false;
    this.replace(this.settings, this.files);
  }

  /** Takes the list out of the browser's storage, but not off the page. */
  erase() {
    saveValue(NAME, null);
    saveFiles(NAME, []);
    this.stopKeeping();
  }

  /** Always with the file, or the changes that one tab makes to its rows could meet another tab's list. */
  save() {
    this.wasLost = false;
    markTab(NAME, "roster" in this.settings);
    if (this.isKept) super.save(true);
  }
}

// The class list's field: where it is pasted or dropped, its table, and whether it is kept.
import { confirmFirst } from "../dialog.js";
import { button, make, offer } from "../dom.js";
import { ROW_EDITS, WITH_CLASS_LIST } from "../model/job.js";
import { typedFile, typedText } from "../model/files.js";
import { setClassList } from "../model/placing.js";
import { followRows, isSameList } from "../model/rows.js";
import { say, settingWords } from "../words.js";
import { ClassTable } from "./class-table.js";
import { listSource } from "./file-controls.js";
import { footOf, inputOf } from "./frame.js";
import { takeDrops } from "./picking.js";
import { NO_SURVEY } from "./surveyor.js";

/** @import { Survey } from "../types.js" */
/** @import { Job } from "../model/job.js" */

const KEY = "roster";

export class ClassListControl {
  #job;
  #list;
  #survey = NO_SURVEY;
  #source;
  #use = make("input", {
    type: "checkbox",
    change: () => this.#job.own.set(WITH_CLASS_LIST, this.#use.checked || undefined),
  });
  #keep = make("input", {
    type: "checkbox",
    change: () => (this.#keep.checked ? this.#list.keep() : this.#list.erase()),
  });
  #sheet = make("select", { change: () => this.#chooseSheet() });
  #firstColumn = make("select", { change: () => this.#chooseColumns() });
  #secondColumn = make("select", { change: () => this.#chooseColumns() });
  #parts;
  /** The form puts the settings that say how a list is read in here. */
  readingOptions = make("div", { class: "fields" });

  /** @param {Job} job */
  constructor(job) {
    this.#job = job;
    this.#list = job.shared.classList;
    this.table = new ClassTable(job, () => this.#keep.focus());
    const { label } = settingWords(job.command, KEY);
    /** @type {import("./picking.js").Receiver} */
    const receive = (files) => setClassList(job, files);
    this.#source = listSource({
      key: KEY,
      label,
      placeholder: say("list-paste"),
      type: (text) => this.#type(text),
      receive,
    });

    const named = (/** @type {string} */ text, /** @type {Node} */ select) => make("label", {}, text, select);
    const parts = {
      use: make("label", { class: "tick" }, this.#use, say("list-use")),
      sheet: named(settingWords(job.command, "sheet").label, this.#sheet),
      firstColumn: named(settingWords(job.command, "name-column").label, this.#firstColumn),
      secondColumn: named(say("list-column-next"), this.#secondColumn),
      lost: make("p", { class: "message warning" }, say("list-lost")),
      previous: button(say("list-previous"), () => this.#takePrevious(), { class: "quiet" }),
      given: make("div", { class: "fields" }),
    };
    this.#parts = parts;
    const forgetOrAsk = () => {
      // The names can be pasted again, but not what was changed for single pupils.
      if (ROW_EDITS.some((key) => key in this.#list.settings))
        confirmFirst(say("list-forget"), say("list-forget-ask"), () => this.#forget());
      else this.#forget();
    };
    const forget = button(say("list-forget"), forgetOrAsk, { class: "quiet" });
    parts.given.append(
      make("div", { class: "list-choosers" }, parts.sheet, parts.firstColumn, parts.secondColumn),
      this.table.element,
      make(
        "div",
        { class: "list-keeping" },
        make("label", { class: "tick" }, this.#keep, say("list-keep")),
        forget,
        make("p", { class: "help" }, say("list-keep-help")),
      ),
      make("details", {}, make("summary", {}, say("more-lists")), this.readingOptions),
    );
    const attributes = { class: "field class-list", "data-setting": KEY, ...inputOf(KEY) };
    const legend = make("legend", { class: "label" }, label);
    // Among the first choices the tick box only appears with a list, and must not push the text box away.
    const source = [parts.lost, this.#source.element, ...footOf(KEY, ""), parts.previous];
    const top = job.tile.first.includes(KEY) ? [...source, parts.use] : [parts.use, ...source];
    this.element = takeDrops(make("fieldset", attributes, legend, ...top, parts.given), receive);
  }

  /** @param {Survey} survey */
  showSurvey(survey) {
    this.#survey = survey;
    this.table.showRows(survey.rows);
    this.update();
  }

  update() {
    const isUsed = WITH_CLASS_LIST in this.#job.own.settings;
    const path = String(this.#list.settings[KEY] ?? "");
    this.#use.checked = isUsed;
    this.#parts.use.hidden = isUsed && path === "" && this.#job.tile.first.includes(KEY);
    this.#parts.lost.hidden = !isUsed || !this.#list.wasLost;
    this.#parts.previous.hidden = !isUsed || this.#list.previous === null;
    this.#source.element.hidden = !isUsed;
    this.#source.show(path, this.#list.files[0]);
    this.#parts.given.hidden = !this.#job.hasClassList;
    this.#keep.checked = this.#list.isKept;
    this.#updateChoosers();
    this.table.update();
  }

  #updateChoosers() {
    const { sheets, columns } = this.#survey;
    /** @type {[string, string][]} */
    const sheetOptions = sheets.map((name) => [name, name]);
    offer(this.#sheet, [["", say("automatic")], ...sheetOptions], String(this.#list.settings.sheet ?? ""));
    this.#parts.sheet.hidden = sheets.length < 2;

    const heading = (/** @type {Survey["columns"][number]} */ column) =>
      column.heading || say("list-column", { number: column.number });
    /** @type {[string, string][]} */
    const options = columns.map((column) => [
      String(column.number),
      say("list-column-example", { example: column.example, heading: heading(column) }),
    ]);
    const given = String(this.#list.settings["name-column"] ?? "");
    const found = given
      ? ""
      : columns
          .filter((column) => column.holds_names)
          .map(heading)
          .join(" + ");
    // A job file may name a column by its heading.
    const numbered = (/** @type {string} */ name) =>
      String(columns.find((column) => column.heading === name)?.number ?? name);
    const [first = "", second = ""] = given.split(",").map((name) => name && numbered(name.trim()));
    offer(
      this.#firstColumn,
      [["", found ? say("list-column-automatic", { columns: found }) : say("automatic")], ...options],
      first,
    );
    offer(
      this.#secondColumn,
      [["", say("list-column-none")], ...options.filter(([number]) => number !== first)],
      second,
    );
    this.#parts.firstColumn.hidden = columns.length < 2 && given === "";
    this.#parts.secondColumn.hidden = columns.length < 2 || given === "";
  }

  #chooseColumns() {
    const [first, second] = [this.#firstColumn.value, this.#secondColumn.value];
    this.#list.set("name-column", first && second && second !== first ? `${first},${second}` : first);
  }

  /** Another sheet is another list. */
  #chooseSheet() {
    const sheet = this.#sheet.value;
    this.#list.replace({ [KEY]: this.#list.settings[KEY], ...(sheet && { sheet }) }, this.#list.files);
  }

  /** @param {string} text */
  #type(text) {
    if (text === "") return this.#list.exchange({}, []);
    const before = typedText(this.#list.files[0]);
    const name = say("list-pasted");
    if (isSameList(before, text)) {
      this.#list.setFiles(KEY, name, [typedFile(name, text)]);
      followRows(this.#list, before, text);
    } else {
      setClassList(this.#job, [typedFile(name, text)]);
    }
  }

  #takePrevious() {
    this.#list.takePrevious();
    // The focus must not be lost with its button.
    this.#use.focus();
  }

  #forget() {
    this.#list.previous = null;
    this.#list.replace({}, []);
    this.#list.erase();
    this.#source.element.querySelector("textarea")?.focus();
  }
}

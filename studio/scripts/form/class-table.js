// The class list as a table: whom to include, and each pupil's level, language and size of print.
import { button, fill, make, offer } from "../dom.js";
import { rowValues, setRowValue } from "../model/rows.js";
import { addFiles } from "../model/placing.js";
import { say } from "../words.js";
import { FONTS, pickButton } from "./picking.js";

/** @import { Message, SurveyedRow } from "../types.js" */
/** @import { Job } from "../model/job.js" */

/** A whole school's rows would make the page slow, so more come on request. */
const ROWS_AT_A_TIME = 100;

/** The settings that a row can change: for the class, for single rows, and the words of the column. */
const OWN_COLUMNS = /** @type {const} */ ([
  ["level", "line-levels", "list-level"],
  ["lang", "line-langs", "list-language"],
]);
const OWN_LARGE_PRINT = "line-large-print";

/** A small letter and a large one stand for the words, which would leave a phone no room for the names. */
function largePrintHeading() {
  const words = say("list-large-print");
  const sign = make("span", { "aria-hidden": "true" }, make("small", {}, "A"), "A");
  return make(
    "th",
    { scope: "col", class: "large-print", title: words },
    sign,
    make("span", { class: "unseen" }, words),
  );
}

export class ClassTable {
  #job;
  #columns;
  /** @type {SurveyedRow[]} */
  #rows = [];
  #shownCount = ROWS_AT_A_TIME;
  /** @type {{ line: number, element: HTMLElement, update: () => void }[]} */
  #shown = [];
  #body = make("tbody");
  #count = make("th", { scope: "col" });
  #more = button(say("list-show-more"), () => this.#showMore(), { class: "quiet" });

  /**
   * @param {Job} job
   * @param {() => void} skip Moves the focus past the table, which has several stops for each pupil.
   */
  constructor(job, skip) {
    this.#job = job;
    this.#columns = OWN_COLUMNS.filter(([, key]) => job.fields.has(key));
    const tick = make("th", { scope: "col" }, make("span", { class: "unseen" }, say("list-include")));
    const head = make(
      "tr",
      {},
      tick,
      this.#count,
      ...this.#columns.map(([, , words]) => make("th", { scope: "col" }, say(words))),
      job.fields.has(OWN_LARGE_PRINT) && largePrintHeading(),
    );
    this.element = make(
      "div",
      { class: "class-table", hidden: true },
      button(say("list-skip"), skip, { class: "skip" }),
      make("table", {}, make("thead", {}, head), this.#body),
      this.#more,
    );
  }

  /** @param {SurveyedRow[]} rows */
  showRows(rows) {
    this.#rows = rows;
    const focused = this.element.contains(document.activeElement) ? document.activeElement?.id : null;
    // A name that needs a font is shown wherever it stands.
    const visible = rows
      .filter((row, index) => index < this.#shownCount || row.lacks_font)
      .slice(0, 2 * this.#shownCount);
    this.#shown = visible.map((row) => this.#makeRow(row));
    fill(this.#body, ...this.#shown.map(({ element }) => element));
    this.#more.hidden = rows.length <= this.#shownCount;
    this.element.hidden = rows.length === 0;
    this.update();
    if (focused) document.getElementById(focused)?.focus();
  }

  update() {
    const omitted = rowValues(this.#job.shared.classList, "omit-lines");
    const count = this.#rows.filter(({ why, line }) => why === null && !omitted.has(line)).length;
    this.#count.textContent = say("list-count", { count });
    this.#shown.forEach((row) => row.update());
  }

  /** Of the pupils who get a sheet. */
  levels() {
    const job = this.#job;
    if (!job.hasClassList) return [];
    const omitted = rowValues(job.shared.classList, "omit-lines");
    const own = rowValues(job.shared.classList, "line-levels");
    const usual = job.text("level") || job.defaultOf("level");
    return this.#rows
      .filter(({ why, line }) => why === null && !omitted.has(line))
      .map(({ line, level }) => Number(own.get(line) ?? level ?? usual));
  }

  /**
   * Marks the rows that the engine has doubts about.
   * @param {Message[]} messages
   */
  mark(messages) {
    const aboutList = messages.filter(({ file, severity }) => file === this.#job.text("roster") && severity !== "note");
    for (const { line, element } of this.#shown) {
      const severity = aboutList.find((message) => message.line === line)?.severity;
      if (severity === "error" && element.dataset.severity !== severity)
        this.element.scrollTop = element.offsetTop - 60;
      element.dataset.severity = severity ?? "";
    }
  }

  #showMore() {
    this.#shownCount += ROWS_AT_A_TIME;
    this.showRows(this.#rows);
  }

  /** @param {SurveyedRow} row */
  #makeRow(row) {
    const job = this.#job;
    const list = job.shared.classList;
    const { line, text: name } = row;
    const box = make("input", {
      type: "checkbox",
      id: `row-${line}`,
      "aria-label": say("list-include-row", { name }),
      change: () => this.#include(row, box.checked),
    });
    const addFont = pickButton(say("list-add-font"), { accept: FONTS, multiple: true }, (files) =>
      addFiles(job, "fallback-font", files),
    );
    const fontNote = row.lacks_font && make("div", { class: "row-note no-font" }, say("list-no-font"), " ", addFont);
    const nameCell = make(
      "th",
      { scope: "row" },
      make("label", { for: box.id, dir: "auto" }, name),
      row.why && make("div", { class: "row-note" }, say("list-left-out", { why: row.why })),
      fontNote,
    );
    const choosers = this.#columns.map((column) => this.#makeChooser(row, column));
    if (job.fields.has(OWN_LARGE_PRINT)) choosers.push(this.#makeLargePrintBox(row));
    const element = make(
      "tr",
      {},
      make("td", {}, box),
      nameCell,
      ...choosers.map(({ control }) => make("td", {}, control)),
    );
    const update = () => {
      box.checked =
        row.why === null ? !rowValues(list, "omit-lines").has(line) : rowValues(list, "keep-lines").has(line);
      element.classList.toggle("left-out", !box.checked);
      if (fontNote) fontNote.hidden = !box.checked;
      choosers.forEach((chooser) => chooser.update(box.checked));
    };
    return { line, element, update };
  }

  /**
   * @param {SurveyedRow} row
   * @param {boolean} isWanted
   */
  #include({ line, why }, isWanted) {
    const list = this.#job.shared.classList;
    // The engine leaves some rows out by itself, and those need only be no longer kept.
    if (why !== null || rowValues(list, "keep-lines").has(line))
      setRowValue(list, "keep-lines", line, isWanted ? "" : null);
    if (why === null) setRowValue(list, "omit-lines", line, isWanted ? null : "");
  }

  /**
   * @param {SurveyedRow} row
   * @param {(typeof OWN_COLUMNS)[number]} column
   * @returns {{ control: HTMLElement, update: (isIncluded: boolean) => void }}
   */
  #makeChooser(row, [classKey, rowKey, words]) {
    const job = this.#job;
    const list = job.shared.classList;
    const field = job.fields.get(classKey);
    const usual = () => String(row[classKey] ?? job.get(classKey) ?? field?.default);
    const select = make("select", {
      id: `row-${row.line}-${classKey}`,
      "aria-label": say(`${words}-of`, { name: row.text }),
      change: () => setRowValue(list, rowKey, row.line, select.value === usual() ? null : select.value),
    });
    /** @param {boolean} isIncluded */
    const update = (isIncluded) => {
      const own = rowValues(list, rowKey).get(row.line);
      const value = own ?? usual();
      const values = new Set([...(field?.choices ?? []).map((choice) => choice.value), usual(), value]);
      offer(
        select,
        [...values].map((choice) => [choice, choice.toUpperCase()]),
        value,
      );
      select.hidden = !isIncluded;
      select.classList.toggle("own", own !== undefined || row[classKey] !== null);
    };
    return { control: select, update };
  }

  /** @param {SurveyedRow} row */
  #makeLargePrintBox(row) {
    const job = this.#job;
    const list = job.shared.classList;
    const usual = () => row.large_print ?? job.get("large-print") === true;
    const box = make("input", {
      type: "checkbox",
      id: `row-${row.line}-large-print`,
      "aria-label": say("list-large-print-of", { name: row.text }),
      title: say("list-large-print"),
      change: () => {
        const value = box.checked ? "yes" : "no";
        setRowValue(list, OWN_LARGE_PRINT, row.line, box.checked === usual() ? null : value);
      },
    });
    /** @param {boolean} isIncluded */
    const update = (isIncluded) => {
      const own = rowValues(list, OWN_LARGE_PRINT).get(row.line);
      box.checked = own === undefined ? usual() : own === "yes";
      box.hidden = !isIncluded;
    };
    return { control: box, update };
  }
}

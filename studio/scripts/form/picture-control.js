// Themes and schemes, each shown as one of its cards or sheets.
import { changeTest, fill, make, radios } from "../dom.js";
import { choiceName, language, settingWords } from "../words.js";
import { grouped } from "./frame.js";

/** @import { Job } from "../model/job.js" */

/** @type {import("./plain-controls.js").ControlMaker} */
export function pictureControl(job, field) {
  const { key } = field;
  const { about = {} } = settingWords(job.command, key);
  const row = make("div", { class: "pictures" });
  const caption = make("p", { class: "help" });
  const pictured = field.choices.map(({ value }) => value);
  const hasChanged = changeTest();
  const shownOn = key === "theme" && job.tile.pictures?.[0].job.layout !== "single" ? "sheet" : "card";
  /** @type {(value: string) => void} */
  let show;

  /** @param {string} value */
  const picture = (value) => {
    const blank = make("span", { class: "no-picture" });
    if (!pictured.includes(value)) return blank;
    const revision = job.shared.revision && `?${job.shared.revision}`;
    const src = `pictures/${language}/${shownOn}-${key}-${encodeURIComponent(value)}.png${revision}`;
    const image = make("img", { src, alt: "", error: () => image.replaceWith(blank) });
    return image;
  };
  const update = () => {
    const values = [...new Set([...pictured, ...(key === "theme" ? addedThemes(job) : [])])];
    if (hasChanged([values, job.shared.revision])) {
      /** @type {[string, Node, string][]} */
      const options = values.map((value) => [value, picture(value), choiceName(job.command, key, value)]);
      const made = radios(key, options, (value) => job.set(key, value));
      fill(row, ...made.labels);
      show = made.show;
    }
    const given = (job.text(key) || (field.default ?? "")).toLowerCase();
    const value = values.find((name) => name.toLowerCase() === given) ?? "";
    show(value);
    // These speak of the first number on a card, which scrambling moves.
    caption.textContent = job.get("shuffle") || job.get("covert") ? "" : (about[value] ?? "");
  };
  return { element: grouped(job, key, row, caption), update };
}

/**
 * Those of a template folder that was given to the page.
 * @param {Job} job
 */
function addedThemes(job) {
  const start = `${job.text("templates")}/themes/`;
  const inside = job.own.filesOf("templates").filter(({ name }) => name.startsWith(start));
  return inside
    .map(({ name }) => name.slice(start.length).split("/"))
    .flatMap((parts) => (parts.length > 1 ? [parts[0]] : []));
}

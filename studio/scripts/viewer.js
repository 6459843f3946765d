// The preview: one page of one document, with the buttons that lead to the others.
import { documentNames } from "./documents.js";
import { button, changeTest, fill, make, offer, radios } from "./dom.js";
import { fileName } from "./model/files.js";
import { say } from "./words.js";

/** @import { Attachment, Excerpt, Outline, Preview } from "./types.js" */

/** In multiples of the size at which the whole page is seen. */
const ZOOMS = [1, 1.5, 2, 3, 4, 6];
/** A text of fewer characters is an answer, not a document, and is shown large. */
const SHORT_ANSWER = 300;
/** From so many pupils on, one of their sheets is ready much sooner than all. */
const LARGE_CLASS = 8;

export class Viewer {
  /** The page that is to be seen. After a change it is asked for again. */
  wanted = { document: 0, page: 0 };
  #command;
  #onTurn;
  /** @type {Preview | null} */
  #preview = null;
  /** The pages that paging stops at: all but the backs. @type {number[]} */
  #fronts = [];
  #zoom = 0;
  #address = "";

  #tabs = make("div", { class: "segments", role: "radiogroup", "aria-label": say("document") });
  #haveTabsChanged = changeTest();
  /** @type {(value: string) => void} */
  #showTab = () => {};
  #documentList = make("select", {
    "aria-label": say("document"),
    change: () => this.#turn(Number(this.#documentList.value), 0),
  });
  #previous = button("‹", () => this.#goToLeaf(this.#leaf() - 1), { "aria-label": say("page-previous") });
  #next = button("›", () => this.#goToLeaf(this.#leaf() + 1), { "aria-label": say("page-next") });
  #number = make("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": say("page"),
    change: () => this.#goToLeaf(Number(this.#number.value) - 1),
  });
  #total = make("span");
  #pager = make("div", { class: "stepper" }, this.#previous, this.#number, this.#total, this.#next);
  #sides = radios(
    "side",
    [
      ["0", say("side-front")],
      ["1", say("side-back")],
    ],
    (side) => this.#turn(this.wanted.document, this.#fronts[this.#leaf()] + Number(side)),
  );
  #sideChooser = make(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": say("side") },
    ...this.#sides.labels,
  );
  #bookmarks = make("select", {
    "aria-label": say("go-to"),
    change: () => this.#turn(this.wanted.document, Number(this.#bookmarks.value)),
  });
  #zoomOut = button("−", () => this.#setZoom(this.#zoom - 1), { "aria-label": say("zoom-out") });
  #zoomIn = button("+", () => this.#setZoom(this.#zoom + 1), { "aria-label": say("zoom-in") });
  #zoomer = make(
    "div",
    { class: "stepper zoomer" },
    this.#zoomOut,
    button("", () => this.#setZoom(0), { class: "fit", "aria-label": say("zoom-fit"), title: say("zoom-fit") }),
    this.#zoomIn,
  );
  #words = make("p", { class: "unseen", id: "page-words" });
  stage = make("div", {
    class: "stage",
    tabindex: 0,
    role: "group",
    "aria-label": say("preview"),
    keydown: (event) => this.#onKey(event),
  });
  tools = make(
    "div",
    { class: "tools", hidden: true },
    this.#tabs,
    this.#documentList,
    this.#pager,
    this.#sideChooser,
    this.#bookmarks,
    this.#zoomer,
  );

  /**
   * @param {string} command
   * @param {() => void} onTurn Called when another page is wanted.
   */
  constructor(command, onTurn) {
    this.#command = command;
    this.#onTurn = onTurn;
  }

  /**
   * Gets a page ready out of sight, and gives the functions that show it at once.
   * @param {Preview} preview
   * @param {Attachment[]} files
   */
  async prepare(preview, [svg]) {
    const { document, page, size, excerpt, words } = preview.shown;
    const outline = preview.documents[document];
    // As a picture, an SVG can run no script and fetch nothing, whatever a user's text or logo holds.
    const address = svg ? URL.createObjectURL(new Blob([svg.bytes], { type: "image/svg+xml" })) : "";
    const alt = say("page-picture", { page: page + 1, count: outline.pages });
    const picture = size && make("img", { src: address, alt, class: "sheet", "aria-describedby": this.#words.id });
    picture?.style.setProperty("--shape", String((size?.[0] ?? 1) / (size?.[1] ?? 1)));
    await picture?.decode();
    const showAlone = () => {
      URL.revokeObjectURL(this.#address);
      this.#address = address;
      this.#words.textContent = words;
      fill(this.stage, picture || (excerpt && excerptElement(excerpt, outline)), this.#words);
    };
    const showWithTools = () => {
      showAlone();
      this.#preview = preview;
      this.wanted = { document, page };
      this.#updateTools(preview, outline);
    };
    return { discard: () => URL.revokeObjectURL(address), showAlone, showWithTools };
  }

  /** If a large class's sheets are being looked at: whose, and which of its pages. */
  placeInClass() {
    const { document, page } = this.wanted;
    const pupils = this.#command === "worksheet" && document === 0 ? (this.#preview?.documents[0].bookmarks ?? []) : [];
    if (pupils.length < LARGE_CLASS) return null;
    const sheet = pupils.findLastIndex(([start]) => start <= page);
    return { sheet, page: page - pupils[sheet][0] };
  }

  get hasPage() {
    return this.#preview !== null;
  }

  /** @param {string} text What stands in place of a page. */
  clear(text) {
    this.#preview = null;
    this.tools.hidden = true;
    fill(this.stage, make("p", { class: "invitation" }, text));
  }

  /**
   * @param {Preview} preview
   * @param {Outline} outline
   */
  #updateTools({ documents }, outline) {
    const { document, page } = this.wanted;
    /** @type {[string, string][]} */
    const names = documentNames(this.#command, documents).map((name, index) => [String(index), name]);
    if (this.#haveTabsChanged(names)) {
      const tabs = radios("document", names.slice(0, 2), (index) => this.#turn(Number(index), 0));
      fill(this.#tabs, ...tabs.labels);
      this.#showTab = tabs.show;
    }
    this.#showTab(String(document));
    offer(this.#documentList, names, String(document));
    this.#tabs.hidden = documents.length !== 2;
    this.#documentList.hidden = documents.length <= 2;

    const backs = new Set(outline.backs);
    this.#fronts = Array.from({ length: outline.pages }, (_, index) => index).filter((index) => !backs.has(index));
    const leaf = this.#leaf();
    this.#number.value = String(leaf + 1);
    this.#total.textContent = say("page-of", { count: this.#fronts.length });
    this.#previous.ariaDisabled = String(leaf === 0);
    this.#next.ariaDisabled = String(leaf === this.#fronts.length - 1);
    this.#pager.hidden = this.#fronts.length < 2;
    this.#sides.show(backs.has(page) ? "1" : "0");
    this.#sideChooser.hidden = !backs.has(this.#fronts[leaf] + 1);

    const bookmark = outline.bookmarks.findLast(([start]) => start <= page) ?? outline.bookmarks[0];
    offer(
      this.#bookmarks,
      outline.bookmarks.map(([start, name]) => [String(start), name]),
      String(bookmark?.[0]),
    );
    this.#bookmarks.hidden = outline.bookmarks.length < 2 || outline.pages < 4;
    this.#zoomer.hidden = outline.pages === 0;
    this.tools.hidden = false;
    this.#setZoom(this.#zoom);
  }

  #leaf() {
    return Math.max(
      0,
      this.#fronts.findLastIndex((front) => front <= this.wanted.page),
    );
  }

  /** Whoever looks at a back sees the next back. @param {number} leaf */
  #goToLeaf(leaf) {
    const isBack = this.wanted.page !== this.#fronts[this.#leaf()];
    const front = this.#fronts[Math.min(Math.max(Math.trunc(leaf) || 0, 0), this.#fronts.length - 1)] ?? 0;
    const hasBack = this.#preview?.documents[this.wanted.document]?.backs.includes(front + 1);
    this.#turn(this.wanted.document, isBack && hasBack ? front + 1 : front);
  }

  /**
   * @param {number} document
   * @param {number} page
   */
  #turn(document, page) {
    this.wanted = { document, page };
    this.#onTurn();
  }

  /** The middle of what is seen stays in the middle. @param {number} step */
  #setZoom(step) {
    const { stage } = this;
    const zoom = Math.min(Math.max(step, 0), ZOOMS.length - 1);
    this.#zoomOut.ariaDisabled = String(zoom === 0);
    this.#zoomIn.ariaDisabled = String(zoom === ZOOMS.length - 1);
    if (zoom === this.#zoom) return;
    const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
    const down = this.#zoom === 0 ? 0 : (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
    this.#zoom = zoom;
    stage.style.setProperty("--zoom", String(ZOOMS[zoom]));
    stage.scrollTo(
      across * stage.scrollWidth - stage.clientWidth / 2,
      down * stage.scrollHeight - stage.clientHeight / 2,
    );
  }

  /** The arrows turn pages, unless they are needed to move about an enlarged one. @param {Event} event */
  #onKey(event) {
    if (!(event instanceof KeyboardEvent) || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && this.#zoom === 0 && this.#fronts.length > 1) this.#goToLeaf(this.#leaf() + step);
    if (event.key === "+" || event.key === "-") this.#setZoom(this.#zoom + (event.key === "+" ? 1 : -1));
  }
}

/**
 * @param {Excerpt} excerpt
 * @param {Outline} outline
 */
function excerptElement({ rows, text, is_cut_short }, { format, file }) {
  const cells = (/** @type {string[]} */ row, /** @type {number} */ index) =>
    make("tr", {}, ...row.map((cell) => make(index === 0 ? "th" : "td", {}, cell)));
  const content = rows
    ? make("table", {}, ...rows.map(cells))
    : format === "html"
      ? webPage(text ?? "", file)
      : make("pre", { class: (text ?? "").length < SHORT_ANSWER && "short" }, text);
  return make("div", { class: "excerpt" }, content, is_cut_short && make("p", { class: "help" }, say("cut-short")));
}

/**
 * Its scripts do not run and its links lead nowhere. It shares the page's origin only to be measured.
 * @param {string} html
 * @param {string} file
 */
function webPage(html, file) {
  const fit = () => (frame.style.height = `${frame.contentDocument?.documentElement.scrollHeight}px`);
  const frame = make("iframe", {
    sandbox: "allow-same-origin",
    srcdoc: html,
    title: fileName(file),
    inert: true,
    load: fit,
  });
  return frame;
}

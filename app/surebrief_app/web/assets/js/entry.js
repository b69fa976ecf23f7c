// One row of the picker's list: a file or a pasted text, with the articles read from it.
import { announce, el, fill } from "./dom.js";
import { count, day } from "./format.js";

export class Entry {
  row = el("li");
  documents = [];
  /** Changes whenever the documents do. */
  stamp = null;
  error = null;
  reading = null;
  controller = new AbortController();
  #actions;

  /** `source` has a `name`, `read(signal)`, and for pasted text the `draft`. Each action is given the entry. */
  constructor(source, actions) {
    this.source = source;
    this.#actions = actions;
  }

  /** What an edit starts from, if the entry is one article. */
  get article() {
    if (this.error) return this.source.draft;
    return this.documents.length === 1 ? this.documents[0] : undefined;
  }

  /** Whether its articles may yet come. */
  get isAwaited() {
    return this.row.className === "reading" || Boolean(this.error?.passing);
  }

  showReading() {
    this.error = null;
    this.#show("reading", this.source.name, "Reading…");
  }

  showDocuments(documents, notes = [], stamp = Math.random()) {
    this.stamp = stamp;
    this.documents = documents;
    this.error = null;
    const [{ title, publisher, date, text }] = documents;
    const isOne = documents.length === 1;
    const facts = isOne
      ? [publisher, date && day(date), count(text.length, "character")]
      : [count(documents.length, "article")];
    this.#show("ready", (isOne && title) || this.source.name, [...facts, ...notes].filter(Boolean).join(" · "));
  }

  showError(error) {
    this.error = error;
    this.#show("refused", this.source.name, `${error.passing ? "Not read yet" : "Left out"}. ${error.message}`);
  }

  showSkipped(causes) {
    const lines = Object.entries(causes).map(([name, cause]) => el("span.hint", {}, `${name}: ${cause}`));
    const title = el("span.name", {}, `Skipped ${count(lines.length, "item")} in ${this.source.name}`);
    this.row.className = "skipped";
    fill(
      this.row,
      el("details", {}, el("summary", {}, title), lines),
      this.#buttons(`the note on ${this.source.name}`),
    );
  }

  #show(state, name, detail) {
    const text = el("div", {}, el("span.name", { dir: "auto", title: name }, name), el("span.hint", {}, detail));
    const hadFocus = this.row.contains(document.activeElement);
    this.row.className = state;
    fill(this.row, text, this.#buttons(name));
    if (hadFocus) this.row.querySelector("button").focus({ preventScroll: true });
    if (state !== "reading" && this.row.isConnected) announce(`${name}: ${detail}`);
  }

  #buttons(name) {
    const action = (verb, sign) => {
      const onclick = () => this.#actions[verb.toLowerCase()](this);
      const attributes = { type: "button", "aria-label": `${verb} ${name}`, onclick };
      return el(sign ? "button.quiet" : "button.quiet.worded", attributes, sign ?? verb);
    };
    const retry = this.error?.passing && action("Retry");
    return el("div.row-actions", {}, retry, this.article && action("Edit"), action("Remove", "×"));
  }
}

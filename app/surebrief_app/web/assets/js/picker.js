// Collecting articles: pasted, dropped or chosen.
import { announce, button, el, field, fill } from "./dom.js";
import { droppedFiles, readFile } from "./files.js";
import { count, day } from "./format.js";

const OPENING = /^.{1,48}(?=\s|$)|^.{1,48}/u;

export class Picker {
  #entries = new Set();
  #text = el("textarea", {
    rows: 3,
    dir: "auto",
    placeholder: "Paste an article, or drop files here",
    "aria-label": "Article text",
  });
  #title = el("input", { dir: "auto" });
  #date = el("input", { type: "date" });
  #url = el("input", { inputmode: "url", placeholder: "https://" });
  #list = el("ul.articles", { "aria-label": "Added articles" });
  #total = el("span.muted");
  #clear = button("Remove all", () => (this.remove(), this.#text.focus()), "quiet");
  #pasted = el(
    "div.pasted",
    {},
    field("Title (optional)", this.#title),
    field("Date", this.#date),
    field("Link", this.#url),
    button("Add this article", () => (this.#addPasted(), this.#text.focus())),
  );

  constructor() {
    const chooser = el("input", { type: "file", multiple: true, hidden: true });
    chooser.addEventListener("change", () => {
      this.#addFiles([...chooser.files]);
      chooser.value = "";
    });
    const footer = el(
      "div.chooser",
      {},
      button("Choose files", () => chooser.click()),
      el("span.hint", {}, "Text, web pages, PDF, Word, feeds, JSON, CSV"),
    );
    const zone = el("div.dropzone", {}, this.#text, this.#pasted, footer, chooser);
    const top = el("div.top", {}, el("span.label", {}, "Articles"), this.#total, this.#clear);
    this.element = el("div.picker", { role: "group", "aria-label": "Articles" }, top, zone, this.#list);
    this.element.addEventListener("filesdropped", async ({ detail }) => this.#addFiles(await droppedFiles(detail)));
    this.#text.addEventListener("input", () => this.#refresh());
    this.#refresh();
  }

  /** All the articles, once the files are read. Text that was pasted but not yet added counts too. */
  async collect() {
    this.#addPasted();
    const entries = [...this.#entries];
    await Promise.all(entries.map((entry) => entry.reading));
    const read = entries.filter((entry) => entry.documents.length && this.#entries.has(entry));
    return { documents: withDistinctIds(read.flatMap((entry) => entry.documents)), forget: () => this.remove(read) };
  }

  remove(entries = [...this.#entries]) {
    for (const entry of entries) {
      entry.controller.abort();
      entry.row.remove();
      this.#entries.delete(entry);
    }
    this.#refresh();
  }

  /** Stop with a message if there is nothing to work on. */
  require(documents) {
    if (documents.length) return;
    this.#text.focus();
    throw new Error("Add an article first: paste its text, or choose files.");
  }

  #addPasted() {
    const text = this.#text.value;
    if (!text.trim()) return;
    const [title, date, url] = [this.#title, this.#date, this.#url].map((input) => input.value.trim() || null);
    const opening = text.trim().match(OPENING)[0];
    const id = opening === text.trim() ? opening : `${opening}…`;
    for (const input of [this.#text, this.#title, this.#date, this.#url]) input.value = "";
    this.#accept(this.#newEntry(), id, [{ text, id, title, date, url }]);
  }

  #addFiles(files) {
    for (const file of files) {
      const entry = this.#newEntry();
      this.#describe(entry, "reading", file.name, "Reading…");
      entry.reading = readFile(file, entry.controller.signal).then(
        (documents) => this.#accept(entry, file.name, documents),
        (error) =>
          this.#describe(entry, "refused", file.name, `Left out. ${error.message.replace(`${file.name}: `, "")}`),
      );
    }
    this.#refresh();
  }

  #newEntry() {
    const entry = { row: el("li"), documents: [], controller: new AbortController() };
    this.#entries.add(entry);
    this.#list.append(entry.row);
    return entry;
  }

  #accept(entry, name, documents) {
    entry.documents = documents;
    const [{ title, date, text }] = documents;
    if (documents.length > 1) this.#describe(entry, "ready", name, count(documents.length, "article"));
    else
      this.#describe(
        entry,
        "ready",
        title ?? name,
        [date && day(date), count(text.length, "character")].filter(Boolean).join(" · "),
      );
    this.#refresh();
  }

  #describe(entry, state, name, detail) {
    const onclick = () => (this.remove([entry]), this.#text.focus({ preventScroll: true }));
    const remove = el("button.quiet", { type: "button", "aria-label": `Remove ${name}`, onclick }, "×");
    entry.row.className = state;
    fill(
      entry.row,
      el("div", {}, el("span.name", { dir: "auto", title: name }, name), el("span.hint", {}, detail)),
      remove,
    );
    if (state === "reading" || !this.#entries.has(entry)) return;
    announce(`${name}: ${detail}`);
    if (state === "refused") this.#list.prepend(entry.row);
  }

  #refresh() {
    const total = [...this.#entries].reduce((sum, entry) => sum + entry.documents.length, 0);
    this.#total.textContent = total ? `${total.toLocaleString("en")} added` : "";
    this.#clear.hidden = !this.#entries.size;
    this.#pasted.hidden = !this.#text.value.trim();
  }
}

/** A file added twice counts once, and different files with one name stay distinct. */
function withDistinctIds(documents) {
  const byId = new Map();
  for (const each of documents) {
    let id = each.id;
    for (let copy = 2; byId.has(id) && byId.get(id).text !== each.text; copy++) id = `${each.id} (${copy})`;
    byId.set(id, { ...each, id });
  }
  return [...byId.values()];
}

/** Files dropped anywhere go to the picker in view. Left to the browser, they would replace the page. */
export function catchDrops() {
  const handle = (type, act) =>
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      act?.(event);
    });
  handle("dragover");
  handle("dragleave");
  handle("drop", ({ dataTransfer }) => {
    document.querySelector(".picker")?.dispatchEvent(new CustomEvent("filesdropped", { detail: dataTransfer }));
  });
}

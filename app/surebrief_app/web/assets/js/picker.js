// Collecting articles: pasted, dropped or chosen.
import { Details, editArticle } from "./details.js";
import { announce, button, el } from "./dom.js";
import { Entry } from "./entry.js";
import { droppedFiles, openingOf, readFile, readPasted, withoutStrays } from "./files.js";

/** Its element sends "articleschanged" whenever `saved()` may have a new answer. */
export class Picker {
  #entries = new Set();
  #text = el("textarea", {
    rows: 3,
    dir: "auto",
    placeholder: "Paste an article, or drop files here",
    "aria-label": "Article text",
  });
  #details = new Details();
  #list = el("ul.articles", { "aria-label": "Added articles" });
  #total = el("span.muted");
  #clear = button("Remove all", () => (this.remove(), this.#text.focus()), "quiet");
  #pasted = el(
    "div.pasted",
    {},
    this.#details.fields,
    button("Add to the list", () => (this.#addPasted(), this.#text.focus())),
  );
  #actions = {
    remove: (entry) => (this.remove([entry]), this.#text.focus({ preventScroll: true })),
    retry: (entry) => this.#read(entry),
    edit: (entry) => editArticle(entry.article, (text, details) => this.#saveEdit(entry, text, details)),
  };

  /** `standing` follows the number of articles, and says where they are. */
  constructor(standing) {
    this.standing = standing;
    const chooser = el("input", { type: "file", multiple: true, hidden: true });
    chooser.addEventListener("change", () => {
      this.#addFiles([...chooser.files]);
      chooser.value = "";
    });
    const footer = el(
      "div.chooser",
      {},
      button("Choose files", () => chooser.click()),
      el("span.hint", {}, "Pages, PDF, Word, mail, feeds, tables, zip"),
    );
    const zone = el("div.dropzone", {}, this.#text, this.#pasted, footer, chooser);
    const top = el("div.top", {}, el("span.label", {}, "Articles"), this.#total, this.#clear);
    this.element = el("div.picker", { role: "group", "aria-label": "Articles" }, top, zone, this.#list);
    this.element.addEventListener("filesdropped", async ({ detail }) => this.#addDropped(await droppedFiles(detail)));
    zone.addEventListener("input", () => this.#refresh());
    this.#refresh();
  }

  get hasArticles() {
    return [...this.#entries].some((entry) => entry.documents.length);
  }

  /** A small value that is equal only while the articles are. */
  get stamps() {
    return [Boolean(this.#text.value.trim()), ...[...this.#entries].map((entry) => entry.stamp).filter(Boolean)];
  }

  /** All the articles, once the files are read. Text that was pasted but not yet added counts too. */
  async collect() {
    for (const entry of this.#entries) if (entry.error?.passing) this.#read(entry);
    this.#addPasted();
    // A folder's files join the set while this waits, and the loop reaches them too.
    for (const entry of this.#entries) await entry.reading;
    const entries = [...this.#entries];
    // A file that is no article is left out. What the user typed, or what may yet be read, is not.
    const stuck = entries.find(({ error, source }) => error && (error.passing || source.draft));
    if (stuck) throw new Error(`“${stuck.source.name}” was not added. ${stuck.error.message}`);
    const done = entries.filter((entry) => !entry.error);
    return { documents: withDistinctIds(done.flatMap((entry) => entry.documents)), forget: () => this.remove(done) };
  }

  /** The articles and what is being typed, as plain data for `restore`. Of a file not yet read, only the name is. */
  saved() {
    const kept = [...this.#entries].filter((entry) => entry.documents.length || entry.source.draft || entry.isAwaited);
    return {
      entries: kept.map(({ source: { name, draft }, documents, stamp }) =>
        documents.length ? { name, documents, stamp } : { name, draft },
      ),
      draft: { text: this.#text.value, ...this.#details.values },
    };
  }

  /** Replace everything by what `saved` gave. */
  restore({ entries, draft }) {
    this.remove();
    for (const { name, documents, stamp, draft } of entries) {
      if (documents) this.#newEntry({ name }).showDocuments(documents, [], stamp);
      else if (draft) this.#read(this.#newEntry(pastedSource(draft)));
      else this.#newEntry({ name }).showError(new Error("The page was reloaded before it was read. Add it again."));
    }
    this.#showDraft(draft);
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

  #showDraft(draft) {
    this.#text.value = draft.text;
    this.#details.values = draft;
    this.#refresh();
  }

  #addPasted() {
    if (!this.#text.value.trim()) return;
    this.#read(this.#newEntry(pastedSource({ text: this.#text.value, ...this.#details.values })));
    this.#showDraft({ text: "" });
  }

  #addFiles(files) {
    for (const file of files) this.#read(this.#newEntry({ name: file.name, read: (signal) => readFile(file, signal) }));
    this.#refresh();
  }

  #addDropped(dropped) {
    const folders = new Set(dropped.filter(([path]) => path.includes("/")).map(([path]) => path.split("/")[0]));
    if (!folders.size) return this.#addFiles(dropped.map(([, file]) => file));
    const read = (signal) => withoutStrays(dropped, signal);
    this.#read(this.#newEntry({ name: [...folders].join(", "), read, isFolder: true }));
    this.#refresh();
  }

  #newEntry(source) {
    const entry = new Entry(source, this.#actions);
    this.#entries.add(entry);
    this.#list.append(entry.row);
    return entry;
  }

  #read(entry) {
    entry.showReading();
    entry.reading = entry.source.read(entry.controller.signal).then(
      (result) => (entry.source.isFolder ? this.#acceptFolder(entry, result) : this.#accept(entry, result)),
      (error) => {
        if (!this.#entries.has(entry)) return;
        this.#list.prepend(entry.row);
        entry.showError(error);
      },
    );
  }

  #acceptFolder(entry, { files, skipped }) {
    if (Object.keys(skipped).length) entry.showSkipped(skipped);
    else this.remove([entry]);
    this.#addFiles(files);
  }

  #accept(entry, { documents, notes }) {
    const isTwin = (other) =>
      other !== entry && other.source.name === entry.source.name && same(other.documents, documents);
    if ([...this.#entries].some(isTwin)) {
      this.remove([entry]);
      return announce(`${entry.source.name} was already added.`);
    }
    entry.showDocuments(documents, notes);
    this.#refresh();
  }

  async #saveEdit(entry, text, details) {
    if (!entry.error) return this.#accept(entry, { documents: [{ id: entry.article.id, text, ...details }] });
    const source = pastedSource({ text, ...details });
    const result = await source.read(entry.controller.signal);
    entry.source = source;
    this.#accept(entry, result);
  }

  #refresh() {
    const total = withDistinctIds([...this.#entries].flatMap((entry) => entry.documents)).length;
    this.#total.textContent = total ? `${total.toLocaleString("en")} ${this.standing}` : "";
    this.#clear.hidden = !this.#entries.size;
    this.#pasted.hidden = !this.#text.value.trim();
    this.element.dispatchEvent(new Event("articleschanged", { bubbles: true }));
  }
}

function pastedSource(draft) {
  const { text, ...details } = draft;
  return { name: openingOf(text), draft, read: (signal) => readPasted(text, details, signal) };
}

function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** An article that two files hold counts once, and different articles with one id stay distinct. */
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

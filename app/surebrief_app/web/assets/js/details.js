// The title, date, publisher and link of one article, as a user types them.
import { api } from "./api.js";
import { ask } from "./dialogs.js";
import { el, field } from "./dom.js";

export class Details {
  #inputs = {
    title: el("input", { dir: "auto" }),
    publisher: el("input", { dir: "auto" }),
    date: el("input", { placeholder: "YYYY-MM-DD" }),
    url: el("input", { inputmode: "url", placeholder: "https://" }),
  };
  fields = [
    field("Title (optional)", this.#inputs.title),
    field("Publisher", this.#inputs.publisher),
    field("Date", this.#inputs.date),
    field("Link", this.#inputs.url),
  ];

  /** Only the details that are filled in. */
  get values() {
    const typed = Object.entries(this.#inputs).map(([name, input]) => [name, input.value.trim()]);
    return Object.fromEntries(typed.filter(([, value]) => value));
  }

  set values(article) {
    for (const [name, input] of Object.entries(this.#inputs)) input.value = article[name] ?? "";
  }
}

/** The details with the date and link as the server reads them. A date that it cannot read is refused. */
export async function checked(details, signal) {
  const { date, url } = details;
  if (!date && !url) return details;
  const read = await api("web/details", { method: "POST", json: { date, url }, signal });
  return { ...details, ...(date && { date: read.date }), ...(url && { url: read.url }) };
}

/** Open a dialog. `save(text, details)` may refuse them by throwing. */
export function editArticle(article, save) {
  const text = el("textarea.editing", { rows: 8, dir: "auto", required: true });
  const details = new Details();
  text.value = article.text;
  details.values = article;
  ask("Edit the article", el("div.stack", {}, field("Text", text), details.fields), "Save", async () => {
    if (!text.value.trim()) throw new Error("The article needs some text.");
    await save(text.value, await checked(details.values));
  });
}

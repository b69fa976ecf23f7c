// A brief, as the server renders it.
import { request } from "./api.js";
import { showArticle } from "./dialogs.js";
import { announce, button, el, saveFile } from "./dom.js";
import { count } from "./format.js";
import { outcome } from "./orders.js";
import { feedback } from "./states.js";

// The page's only way from a string to markup. It gets nothing but the output of the server's escaping templates.
const rules = { createHTML: (html) => html };
const rendered = window.trustedTypes?.createPolicy("brief", rules) ?? rules;

export function briefFrom(html) {
  const holder = el("template");
  holder.innerHTML = rendered.createHTML(html);
  const brief = holder.content.firstElementChild;
  const articles = brief.querySelector("template").content;
  brief.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    const target = link.getAttribute("href");
    const article = articles.querySelector(target).closest("article").cloneNode(true);
    showArticle(article, article.querySelector(target));
  });
  return brief;
}

/** Wait for a job, and give its summary with the rendered brief. */
export async function briefOf(job, signal, onWaiting) {
  const { summary } = await outcome(job, signal, onWaiting);
  const response = await request(`web/jobs/${job.id}/brief`, { signal });
  announce(`The brief is ready: ${count(summary.sentences.length, "sentence")}.`);
  return { summary, element: briefFrom(await response.text()) };
}

/** A job's brief under its question, with ways to take it away. */
export async function fullBrief(job, signal, onWaiting) {
  const { summary, element } = await briefOf(job, signal, onWaiting);
  const { lines, guard } = feedback();
  const download = (label, format, name) => {
    const save = async () =>
      saveFile(name, await (await request(`web/jobs/${job.id}/brief`, { query: { format } })).blob());
    return button(label, guard(save), "quiet");
  };
  element.prepend(el("h2.sb-question", { dir: "auto" }, summary.query ?? "Brief"));
  const downloads = [
    download("Save as HTML", "html", "brief.html"),
    download("Save as Markdown", "markdown", "brief.md"),
  ];
  return [element, el("div.takeaway", {}, legend(), el("div.actions", {}, downloads)), ...lines];
}

export function legend() {
  return el(
    "p.hint",
    {},
    "Select a sentence to see it in its article. Marked words lower its certainty, which rates the wording, not the truth.",
  );
}

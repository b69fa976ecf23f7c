// A brief or a digest, as the server renders it.
import { request } from "./api.js";
import { showArticle } from "./dialogs.js";
import { announce, button, el, saveFile } from "./dom.js";
import { capitalized, count } from "./format.js";
import { outcome } from "./orders.js";
import { feedback } from "./states.js";

const STORIES_WORTH_LISTING = 3;

// The page's only way from a string to markup. It gets nothing but the output of the server's escaping templates.
const rules = { createHTML: (html) => html };
const rendered = window.trustedTypes?.createPolicy("brief", rules) ?? rules;

/** With `topicId`, each story of a digest leads to its own timeline. */
export function briefFrom(html, topicId) {
  const holder = el("template");
  holder.innerHTML = rendered.createHTML(html);
  const result = holder.content.firstElementChild;
  result.addEventListener("click", openPassage);
  const headlines = [...result.querySelectorAll(".story h3")];
  if (headlines.length >= STORIES_WORTH_LISTING) result.prepend(contents(headlines));
  for (const story of topicId ? result.querySelectorAll(".story") : []) {
    const href = `#/topics/${topicId}/stories/${story.dataset.number}`;
    story.querySelector(".coverage").append(" · ", el("a", { href }, "Story timeline"));
  }
  return result;
}

function contents(headlines) {
  const item = (headline) => {
    const jump = () => {
      headline.tabIndex = -1;
      headline.focus({ preventScroll: true });
      headline.scrollIntoView();
    };
    return el("li", {}, button(el("bdi", {}, headline.textContent), jump, "quiet"));
  };
  return el("ol.contents", { "aria-label": "Stories in this digest" }, headlines.map(item));
}

function openPassage(event) {
  const link = event.target.closest(".sb-brief a[href^='#']");
  if (!link) return;
  event.preventDefault();
  const target = link.getAttribute("href");
  const articles = link.closest(".sb-brief").querySelector("template").content;
  const article = articles.querySelector(target).closest("article").cloneNode(true);
  showArticle(article, article.querySelector(target));
}

/** Tell a screen reader what an ended job has made. */
export function announceResult({ summary, digest }) {
  const size = digest ? digest.stories.length : summary.sentences.length;
  const [noun, extent] = digest ? ["digest", count(size, "story", "stories")] : ["brief", count(size, "sentence")];
  announce(size ? `The ${noun} is ready: ${extent}.` : (digest ?? summary).notes.join(" "));
}

/** Wait for a job, and give its `summary` or `digest`, and that rendered as `element`. */
export async function briefOf(job, signal, onWaiting) {
  const ended = await outcome(job, signal, onWaiting);
  const response = await request(`web/jobs/${job.id}/brief`, { signal });
  announceResult(ended);
  return { ...ended, element: briefFrom(await response.text(), ended.topic_id) };
}

/** A job's brief or digest under its question, with ways to take it away. */
export async function fullBrief(job, signal, onWaiting) {
  const { summary, digest, element } = await briefOf(job, signal, onWaiting);
  const noun = digest ? "digest" : "brief";
  const { lines, guard } = feedback();
  const download = (label, format, suffix) => {
    const save = async () =>
      saveFile(noun + suffix, await (await request(`web/jobs/${job.id}/brief`, { query: { format } })).blob());
    return button(label, guard(save), "quiet");
  };
  element.prepend(el("h2.sb-question", { dir: "auto" }, (digest ?? summary).query ?? capitalized(noun)));
  const downloads = [download("Save as HTML", "html", ".html"), download("Save as Markdown", "markdown", ".md")];
  return [element, el("div.takeaway", {}, legend(), el("div.actions", {}, downloads)), ...lines];
}

export function legend() {
  return el(
    "p.hint",
    {},
    "Select a sentence to see it in its article. Marked words lower its certainty, which rates the wording, not the truth.",
  );
}

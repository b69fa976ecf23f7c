// The articles that a topic holds, and removing them.
import { api } from "./api.js";
import { confirmRemoval } from "./dialogs.js";
import { button, el, fill } from "./dom.js";
import { capitalized, count, day } from "./format.js";
import { Region, empty, feedback, paged } from "./states.js";
import { resultNoun } from "./topics.js";

export function articlesPart(topic) {
  return new ArticleList(topic).element;
}

class ArticleList {
  #top = el("div.toolbar");
  #feedback = feedback();

  constructor(topic) {
    this.topic = topic;
    this.path = `${topic.path}/articles`;
    this.region = new Region(el("div"), "The articles did not load", topic.left);
    this.element = el(
      "section.card.stack",
      { "aria-label": "Articles" },
      this.#top,
      this.#feedback.lines,
      this.region.element,
    );
    topic.track(() => this.#describe());
    this.#load();
  }

  #describe() {
    const { articles, pending } = this.topic.facts;
    const consequence = "Every article that no brief has covered yet will be erased for good.";
    const confirm = () => confirmRemoval("Remove", "the waiting articles", consequence, () => this.#removeWaiting());
    fill(
      this.#top,
      el("p.muted", {}, `${count(articles, "article")}, ${pending.toLocaleString("en")} waiting`),
      pending > 0 && button("Remove all waiting", confirm),
    );
  }

  #load() {
    const load = (cursor) => api(this.path, { query: { cursor } });
    return this.region.show("Loading articles…", async () => {
      const first = await load();
      if (!first.items.length) return empty("No articles", "Add some beside the timeline.");
      const list = el("ul.rows");
      return [list, paged(list, first, load, (article) => this.#row(article), "Show earlier articles")];
    });
  }

  #row({ number, id, title, publisher, date, url, opening, characters, brief }) {
    const name = title ?? id;
    const remove = async () => {
      await api(`${this.path}/${number}`, { method: "DELETE" });
      row.remove();
      await this.#report(`Removed “${name}”.`);
    };
    const consequence = `“${name}” will leave the topic. A brief that cites it keeps its own copy.`;
    const action = button("Remove", () => confirmRemoval("Remove", "this article", consequence, remove), "quiet");
    action.ariaLabel = `Remove ${name}`;
    const label = el("bdi", {}, name);
    const facts = [publisher, date && day(date), count(characters, "character")].filter(Boolean).join(" · ");
    const text = el(
      "div",
      {},
      el("p.name", {}, /^https?:\/\//i.test(url) ? el("a", { href: url, target: "_blank" }, label) : label),
      el("p.opening", { dir: "auto" }, opening),
      el(
        "p.hint",
        {},
        brief
          ? el("span.tag", {}, `${capitalized(resultNoun(this.topic.facts))} ${brief}`)
          : el("span.tag.gained", {}, "Waiting"),
        ` ${facts}`,
      ),
    );
    const row = el("li", {}, text, action);
    return row;
  }

  async #removeWaiting() {
    const { removed } = await api(this.path, { method: "DELETE", query: { status: "pending" } });
    this.#load();
    await this.#report(`Removed ${count(removed, "article")}.`);
  }

  /** The removal has happened, whether or not the new counts load. */
  async #report(message) {
    this.#feedback.tell(message);
    await this.topic.refresh().catch(() => fill(this.#top));
  }
}

// One topic: its timeline of briefs, and the form that adds articles and asks for the update.
import { api, outcome, request } from "./api.js";
import { briefFrom, legend } from "./brief.js";
import { confirmDeletion } from "./dialogs.js";
import { announce, button, el, fill, heading, revealBelow, saveFile } from "./dom.js";
import { count, moment } from "./format.js";
import { Picker } from "./picker.js";
import { Region, empty, feedback, paged } from "./states.js";
import { editTopic } from "./topics.js";

// Articles that were collected but not yet added wait here during a visit to another view.
const pickers = new Map();

export function topicView(id) {
  const region = new Region(el("div"), "The topic did not load");
  region.show("Loading the topic…", async () => new Timeline(await api(`v1/topics/${id}`)).elements);
  return el("div.topic", {}, el("a.back", { href: "#/topics" }, "All topics"), region.element);
}

class Timeline {
  #head = el("div");
  #waiting = el("p.muted");
  #feedback = feedback();
  #update = new Region(el("div.update"), "No update was made");
  #briefs = new Region(el("div"), "The briefs did not load");

  constructor(topic) {
    if (!pickers.has(topic.id)) pickers.set(topic.id, new Picker());
    this.picker = pickers.get(topic.id);
    this.path = `v1/topics/${topic.id}`;
    const { lines, guard } = this.#feedback;
    const add = button(
      "Add to topic",
      guard(() => this.#addArticles({ required: true })),
    );
    const actions = el("div.pair", {}, add, el("button.primary", {}, "Get the update"));
    const form = el(
      "form.card.stack",
      { onsubmit: guard(() => this.#requestUpdate()) },
      el("h2", {}, "What is new?"),
      this.#waiting,
      this.picker.element,
      lines,
      actions,
    );
    this.elements = [
      this.#head,
      el(
        "div.columns",
        {},
        form,
        el("section", { "aria-label": "Timeline" }, this.#update.element, this.#briefs.element),
      ),
    ];
    this.#describe(topic);
    this.#loadBriefs();
  }

  #describe(topic) {
    this.topic = topic;
    const { lines, guard } = feedback();
    const save = async () => saveFile(`${topic.name}.json`, await (await request(`${this.path}/export`)).blob());
    const remove = async () => {
      await api(this.path, { method: "DELETE" });
      location.hash = "#/topics";
    };
    const actions = [
      button("Edit", () => editTopic(topic, (changed) => this.#describe(changed))),
      button("Export", guard(save)),
      button("Delete", () => confirmDeletion("topic", "Its articles and briefs will be erased for good.", remove)),
    ];
    fill(this.#head, heading(topic.name, topic.query, actions), lines);
    this.#waiting.textContent = topic.pending
      ? `${count(topic.pending, "article")} waiting for the next brief.`
      : "No articles are waiting. Add the latest ones.";
  }

  async #addArticles({ required }) {
    const { documents, forget } = await this.picker.collect();
    if (required) this.picker.require(documents);
    if (!documents.length) return;
    const { added, duplicates, pending } = await api(`${this.path}/articles`, { method: "POST", json: { documents } });
    forget();
    this.#feedback.tell(
      `Added ${count(added, "article")}.${duplicates ? ` Skipped ${duplicates} that the topic already has.` : ""}`,
    );
    this.#describe({ ...this.topic, pending });
  }

  async #requestUpdate() {
    await this.#addArticles({ required: false });
    const showing = this.#update.show("Looking for what is new…", async (...progress) => {
      const before = this.topic.briefs;
      const { summary } = await outcome(await api(`${this.path}/briefs`, { method: "POST" }), ...progress);
      this.#describe(await api(this.path));
      if (this.topic.briefs === before) return el("p.notice", { role: "status" }, summary.notes.join(" "));
      await this.#loadBriefs({ keep: true });
      announce(summary.sentences.length ? "The update is ready." : summary.unanswered ? "Nothing on the question." : "Nothing new.");
    });
    revealBelow(this.#update.element, this.picker.element);
    await showing;
  }

  #loadBriefs(options) {
    const load = (cursor) => api(`web/topics/${this.topic.id}/briefs`, { query: { cursor } });
    const task = async () => {
      const first = await load();
      if (!first.items.length)
        return el(
          "div.card",
          {},
          empty(
            "No briefs yet",
            "Add articles and get the update. The first brief covers them all; each later one tells only what is new.",
          ),
        );
      const list = el("ol.timeline");
      return [list, paged(list, first, load, entry, "Show earlier briefs"), legend()];
    };
    return this.#briefs.show("Loading briefs…", task, options);
  }
}

function entry({ number, created_at, articles, html }) {
  const title = el(
    "div.when",
    {},
    el("h2", {}, `Brief ${number}`),
    el("span.hint", {}, moment(created_at), ` · ${count(articles, number === 1 ? "article" : "new article")}`),
  );
  return el("li", {}, el("div.card", {}, title, briefFrom(html)));
}

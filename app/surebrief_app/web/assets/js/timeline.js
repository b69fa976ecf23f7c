// A topic's timeline of briefs, and the form that adds articles and asks for the update.
import { api } from "./api.js";
import { announceResult } from "./brief.js";
import { button, el, revealBelow } from "./dom.js";
import { entryList } from "./entries.js";
import { count } from "./format.js";
import { discard, keep } from "./kept.js";
import { Picker } from "./picker.js";
import { Region, empty, feedback } from "./states.js";
import { resultNoun } from "./topics.js";
import { Update } from "./update.js";

// Articles that were collected but not yet added wait here during a visit to another view.
const pickers = new Map();

export function timelinePart(topic) {
  return new Timeline(topic).element;
}

export function forgetUnadded(id) {
  pickers.delete(id);
  discard(id);
}

function pickerOf(id) {
  if (!pickers.has(id)) {
    const picker = new Picker("not yet in the topic");
    const before = keep(id, () => picker.saved());
    if (before) picker.restore(before);
    pickers.set(id, picker);
  }
  return pickers.get(id);
}

class Timeline {
  #waiting = el("p.muted");
  #feedback = feedback();
  #latest = [];

  constructor(topic) {
    this.topic = topic;
    this.picker = pickerOf(topic.facts.id);
    this.update = new Update(topic, (job) => this.#conclude(job));
    this.briefs = new Region(el("div"), "The briefs did not load", topic.left);
    const { lines, guard } = this.#feedback;
    const add = button(
      "Add to topic",
      guard(() => this.#addArticles({ required: true })),
    );
    const form = el(
      "form.card.stack",
      { onsubmit: guard(() => this.#requestUpdate()) },
      el("h2", {}, "What is new?"),
      this.#waiting,
      this.picker.element,
      lines,
      el("div.pair", {}, add, el("button.primary", {}, "Get the update")),
    );
    const timeline = el("section", { "aria-label": "Timeline" }, this.update.element, this.briefs.element);
    this.element = el("div.columns", {}, form, timeline);
    topic.track(() => this.#describe());
    // In this order, an update that ends just now shows in one or the other.
    this.#loadBriefs({ after: this.update.resume() });
  }

  #describe() {
    const { pending } = this.topic.facts;
    this.#waiting.textContent = pending
      ? `${count(pending, "article")} waiting for the next ${resultNoun(this.topic.facts)}.`
      : "No articles are waiting. Add some, or let the update look in the sources named under Watch.";
  }

  async #addArticles({ required }) {
    const { documents, forget } = await this.picker.collect();
    if (required) this.picker.require(documents);
    if (!documents.length) return;
    const { added, duplicates } = await api(`${this.topic.path}/articles`, { method: "POST", json: { documents } });
    forget();
    this.#feedback.tell(
      `Added ${count(added, "article")}.${duplicates ? ` Skipped ${duplicates} that the topic already has.` : ""}`,
    );
    await this.topic.refresh();
  }

  async #requestUpdate() {
    await this.#addArticles({ required: false });
    // With nothing waiting, only the topic's sources can have news.
    this.update.request(this.topic.facts.pending ? "briefs" : "runs");
    revealBelow(this.update.element, this.picker.element);
  }

  async #conclude(job) {
    await this.#loadBriefs({ keep: true });
    const { nothing_new, notes } = job.digest ?? job.summary;
    if (this.#latest.some((brief) => brief.job_id === job.id)) announceResult(job);
    else if (nothing_new) return el("p.notice", { role: "status" }, notes.join("\n"));
    return this.#rest();
  }

  /** A backlog is briefed in parts, oldest first. */
  #rest() {
    const { pending } = this.topic.facts;
    const next = button("Brief the next part", () => this.update.request("briefs"));
    return (
      pending > 0 && el("div.notice.toolbar", {}, el("p", {}, `${count(pending, "article")} still waiting.`), next)
    );
  }

  #loadBriefs({ after, keep }) {
    const load = (cursor) => api(`web/topics/${this.topic.facts.id}/briefs`, { query: { cursor } });
    const task = async () => {
      await after;
      const first = await load();
      if ((first.items[0]?.number ?? 0) > this.topic.facts.briefs) await this.topic.refresh();
      this.#latest = first.items;
      if (!first.items.length) {
        const noun = resultNoun(this.topic.facts);
        const text = `Add articles and get the update. Each ${noun} after the first tells only what is new.`;
        return el("div.card", {}, empty(`No ${noun}s yet`, text));
      }
      return entryList(this.topic.facts, first, load);
    };
    return this.briefs.show("Loading briefs…", task, { keep });
  }
}

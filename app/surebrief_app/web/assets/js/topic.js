// One topic: its heading and actions, above the part that the address names.
import { api, request } from "./api.js";
import { articlesPart } from "./articles.js";
import { confirmRemoval } from "./dialogs.js";
import { button, el, heading, placed, redraw, saveFile } from "./dom.js";
import { Region, feedback } from "./states.js";
import { storiesPart } from "./stories.js";
import { forgetUnadded, timelinePart } from "./timeline.js";
import { editTopic } from "./topics.js";
import { watchPart } from "./watch/part.js";

/** Each `build` is given the `Topic`, then the rest of the address. */
const PARTS = {
  timeline: { label: "Timeline", build: timelinePart },
  stories: { label: "Stories", build: storiesPart, isOffered: (facts) => facts.settings.digest },
  articles: { label: "Articles", build: articlesPart },
  watch: { label: "Watch", build: watchPart },
};

export function topicView(left, id, part = "timeline", ...rest) {
  const region = new Region(el("div"), "The topic did not load", left);
  const current = Object.hasOwn(PARTS, part) ? part : "timeline";
  region.show("Loading the topic…", async (signal) => {
    const topic = new Topic(await api(`v1/topics/${id}`, { signal }), left);
    const tabs = el("nav.tabs", { "aria-label": "Parts of the topic" });
    const link = ([name, { label, isOffered = () => true }]) =>
      isOffered(topic.facts) &&
      placed(name, el("a", { href: `#/topics/${id}/${name}`, "aria-current": name === current && "page" }, label));
    topic.track(() => redraw(tabs, Object.entries(PARTS).map(link)));
    return [topic.head, tabs, PARTS[current].build(topic, ...rest)];
  });
  return el("div.topic", {}, el("a.back", { href: "#/topics" }, "All topics"), region.element);
}

/** `facts` is the topic as the server last gave it. */
class Topic {
  head = el("div");
  #feedback = feedback();
  #trackers = [];

  constructor(facts, left) {
    this.path = `v1/topics/${facts.id}`;
    this.left = left;
    this.#adopt(facts);
  }

  /** Call `show` now, and whenever there are newer facts. */
  track(show) {
    this.#trackers.push(show);
    show();
  }

  async refresh() {
    this.#adopt(await api(this.path));
  }

  #adopt(facts) {
    this.facts = facts;
    const { lines, guard } = this.#feedback;
    const consequence = "Its articles, briefs, sources and channels will be erased for good.";
    const actions = Object.entries({
      Edit: guard(() => this.#edit()),
      Export: guard(async () => saveFile(`${facts.name}.json`, await (await request(`${this.path}/export`)).blob())),
      Delete: () => confirmRemoval("Delete", "this topic", consequence, () => this.#delete()),
    }).map(([label, act]) => placed(label, button(label, act)));
    redraw(this.head, heading(facts.name, facts.query, actions), lines);
    for (const show of this.#trackers) show();
  }

  async #edit() {
    await this.refresh();
    editTopic(this.facts, (changed) => this.#adopt(changed));
  }

  async #delete() {
    await api(this.path, { method: "DELETE" });
    forgetUnadded(this.facts.id);
    location.hash = "#/topics";
  }
}

// One topic: its heading and actions, above the part that the address names.
import { api, request } from "./api.js";
import { articlesPart } from "./articles.js";
import { confirmRemoval } from "./dialogs.js";
import { button, el, heading, placed, redraw, saveFile } from "./dom.js";
import { Region, feedback } from "./states.js";
import { forgetUnadded, timelinePart } from "./timeline.js";
import { editTopic } from "./topics.js";

/** Each `build` is given the `Topic`, then the rest of the address. */
const PARTS = {
  timeline: { label: "Timeline", build: timelinePart },
  articles: { label: "Articles", build: articlesPart },
};

export function topicView(left, id, part = "timeline", ...rest) {
  const region = new Region(el("div"), "The topic did not load", left);
  const current = Object.hasOwn(PARTS, part) ? part : "timeline";
  region.show("Loading the topic…", async (signal) => {
    const topic = new Topic(await api(`v1/topics/${id}`, { signal }), left);
    const links = Object.entries(PARTS).map(([name, { label }]) =>
      el("a", { href: `#/topics/${id}/${name}`, "aria-current": name === current && "page" }, label),
    );
    const tabs = el("nav.tabs", { "aria-label": "Parts of the topic" }, links);
    return [topic.head, tabs, PARTS[current].build(topic, ...rest)];
  });
  return el("div.topic", {}, el("a.back", { href: "#/topics" }, "All topics"), region.element);
}

/** `facts` is the topic as the server last gave it. "change" is sent when there are newer ones. */
class Topic extends EventTarget {
  head = el("div");
  #feedback = feedback();

  constructor(facts, left) {
    super();
    this.path = `v1/topics/${facts.id}`;
    this.left = left;
    this.#adopt(facts);
  }

  async refresh() {
    this.#adopt(await api(this.path));
  }

  #adopt(facts) {
    this.facts = facts;
    const { lines, guard } = this.#feedback;
    const consequence = "Its articles and briefs will be erased for good.";
    const actions = Object.entries({
      Edit: guard(() => this.#edit()),
      Export: guard(async () => saveFile(`${facts.name}.json`, await (await request(`${this.path}/export`)).blob())),
      Delete: () => confirmRemoval("Delete", "this topic", consequence, () => this.#delete()),
    }).map(([label, act]) => placed(label, button(label, act)));
    redraw(this.head, heading(facts.name, facts.query, actions), lines);
    this.dispatchEvent(new Event("change"));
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

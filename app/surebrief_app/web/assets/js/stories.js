// The stories of a topic that makes digests, and the timeline of each.
import { api } from "./api.js";
import { el } from "./dom.js";
import { entryList } from "./entries.js";
import { count } from "./format.js";
import { Region, empty, paged } from "./states.js";

export function storiesPart(topic, number) {
  return number ? storyTimeline(topic, number) : storyList(topic);
}

function storyList({ facts, path, left }) {
  const region = new Region(el("section.card", { "aria-label": "Stories" }), "The stories did not load", left);
  const load = (cursor) => api(`${path}/stories`, { query: { cursor } });
  const row = ({ number, headline, articles, updates, last_brief }) => {
    const link = el("a", { href: `#/topics/${facts.id}/stories/${number}` }, el("bdi", {}, headline));
    const detail = `${count(articles, "article")} · ${count(updates, "update")}, the latest in digest ${last_brief}`;
    return el("li", {}, el("div", {}, el("p.name", {}, link), el("p.hint", {}, detail)));
  };
  region.show("Loading stories…", async () => {
    const first = await load();
    if (!first.items.length) return empty("No stories yet", "A story appears here once a digest has told of it.");
    const list = el("ul.rows");
    return [list, paged(list, first, load, row, "Show earlier stories")];
  });
  return region.element;
}

function storyTimeline({ facts, left }, number) {
  const region = new Region(el("section", { "aria-label": "Story timeline" }), "The story did not load", left);
  const load = (cursor) => api(`web/topics/${facts.id}/stories/${number}`, { query: { cursor } });
  region.show("Loading the story…", async () => entryList(facts, await load(), load));
  return el("div", {}, el("a.back", { href: `#/topics/${facts.id}/stories` }, "All stories"), region.element);
}

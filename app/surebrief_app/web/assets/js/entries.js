// The entries of a timeline, newest first: a topic's briefs or digests, or what they told of one story.
import { briefFrom, legend } from "./brief.js";
import { el } from "./dom.js";
import { capitalized, count, moment } from "./format.js";
import { paged } from "./states.js";
import { resultNoun } from "./topics.js";

export function entryList(topic, first, load) {
  const list = el("ol.timeline");
  const more = paged(list, first, load, (each) => entry(topic, each), `Show earlier ${resultNoun(topic)}s`);
  return [list, more, legend()];
}

function entry(topic, { number, created_at, articles, query, html, error }) {
  const covered = articles && ` · ${count(articles, number === 1 ? "article" : "new article")}`;
  const title = el(
    "div.when",
    {},
    el("h2", {}, `${capitalized(resultNoun(topic))} ${number}`),
    el("span.hint", {}, moment(created_at), covered),
  );
  const question = query && el("p.asked", {}, "Asked: ", el("bdi", {}, query));
  return el(
    "li",
    {},
    el("div.card", {}, title, question, error ? el("p.alert", {}, error) : briefFrom(html, topic.id)),
  );
}

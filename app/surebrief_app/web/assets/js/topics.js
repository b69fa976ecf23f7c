// The list of topics, and the form that makes or changes one.
import { api } from "./api.js";
import { ask } from "./dialogs.js";
import { button, el, field, fill, heading } from "./dom.js";
import { capitalized, count, moment } from "./format.js";
import {
  BRIEF_WORDS,
  STORY_WORDS,
  questionInput,
  recipeSelect,
  storiesInput,
  valueOf,
  wordsInput,
} from "./settings.js";
import { Region, empty, paged } from "./states.js";

export function topicsView() {
  const region = new Region(el("div"), "The topics did not load");
  const load = (cursor) => api("v1/topics", { query: { cursor } });
  region.show("Loading topics…", async () => {
    const first = await load();
    if (!first.items.length) {
      const text = "A topic remembers what you have read, so each brief tells only what is new.";
      return el("div.card", {}, empty("No topics yet", text, button("Follow a story", createTopic)));
    }
    const list = el("ul.topics");
    return [list, paged(list, first, load, topicCard, "Show more topics")];
  });
  return el(
    "div.narrow",
    {},
    heading("Topics", "Stories and inboxes that you follow.", button("New topic", createTopic, "primary")),
    region.element,
  );
}

export function resultNoun(topic) {
  return topic.settings.digest ? "digest" : "brief";
}

function topicCard(topic) {
  const last = topic.last_brief_at
    ? [`Last ${resultNoun(topic)} `, moment(topic.last_brief_at)]
    : `No ${resultNoun(topic)} yet`;
  const link = el(
    "a.card",
    { href: `#/topics/${topic.id}` },
    el("h2", { dir: "auto" }, topic.name),
    el("p.query", { dir: "auto" }, topic.query ?? "No question"),
    el(
      "p.hint",
      {},
      `${count(topic.articles, "article")} · ${count(topic.briefs, resultNoun(topic))}`,
      topic.pending > 0 && el("span.tag.gained", {}, `${topic.pending} waiting`),
    ),
    el("p.hint", {}, last),
  );
  return el("li", {}, link);
}

function createTopic() {
  const { controls, values } = topicForm({ settings: {} });
  ask("New topic", controls, "Create topic", async () => {
    const topic = await api("v1/topics", { method: "POST", json: values() });
    location.hash = `#/topics/${topic.id}`;
  });
}

/** Only what the user changes is sent, so that changes made elsewhere in the meantime stay. */
export function editTopic(topic, onSaved) {
  const { controls, values } = topicForm(topic);
  const before = values();
  ask("Edit topic", controls, "Save", async () => {
    const json = Object.fromEntries(Object.entries(values()).filter(([name, value]) => value !== before[name]));
    onSaved(await api(`v1/topics/${topic.id}`, { method: "PATCH", json }));
  });
}

function topicForm({ name, query, settings, briefs }) {
  const unit = settings.sentences ? "sentences" : "words";
  const kind = el(
    "select",
    { disabled: briefs > 0 },
    el("option", {}, "One story, as briefs"),
    el("option", { selected: Boolean(settings.digest) }, "A mixed inbox, as digests"),
  );
  const isDigest = () => kind.selectedIndex === 1;
  const usualWords = () => (isDigest() ? STORY_WORDS : BRIEF_WORDS);
  const title = el("input", { required: true, dir: "auto", autocomplete: "off", value: name });
  const [question, recipe] = [questionInput(query), recipeSelect(settings.recipe ?? undefined)];
  const [length, stories] = [wordsInput(settings[unit] ?? usualWords()), storiesInput(settings.stories)];
  const sizes = el("div.pair");
  const arrange = () =>
    fill(
      sizes,
      field(isDigest() ? `${capitalized(unit)} a story` : `Length in ${unit}`, length),
      isDigest() && field("Most stories", stories),
      field("Recipe", recipe),
    );
  kind.addEventListener("change", () => {
    // An input follows its default only until the user types in it.
    if (!settings[unit]) length.defaultValue = usualWords();
    arrange();
  });
  arrange();
  return {
    controls: [field("Name", title), field("Follows", kind), field("Question", question), sizes],
    values: () => ({
      name: title.value.trim(),
      query: question.value,
      [unit]: valueOf(length),
      recipe: recipe.value,
      digest: isDigest() || null,
      stories: isDigest() ? valueOf(stories) : null,
    }),
  };
}

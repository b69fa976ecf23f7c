// The controls that a brief, a digest, a comparison and a topic share.
import { session } from "./api.js";
import { el } from "./dom.js";

export const BRIEF_WORDS = 150;
export const STORY_WORDS = 60;

export function questionInput(query) {
  // A text area, so that a long question wraps. Enter still submits.
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  return el(
    "textarea.growing",
    { rows: 2, dir: "auto", placeholder: "Optional: what you want to know", onkeydown },
    query,
  );
}

export function wordsInput(words) {
  return el("input", { type: "number", value: words, min: 1, required: true });
}

export function storiesInput(stories) {
  return el("input", { type: "number", value: stories, min: 1, placeholder: "All" });
}

/** An empty number is null. */
export function valueOf(input) {
  return input.type === "number" ? input.valueAsNumber || null : input.value;
}

export function recipeSelect(chosen = session.tenant.defaults.recipe) {
  const option = ({ name, description }) =>
    el("option", { value: name, title: description, selected: name === chosen }, name);
  return el("select", {}, session.catalogue.recipes.map(option));
}

/** A recipe's description, its ranker, and the weight that gives to certainty: undefined if it has none. */
export function recipeFacts(name) {
  const { recipes, components } = session.catalogue;
  const { defaults } = session.tenant;
  const recipe = recipes.find((each) => each.name === name);
  const ranker = defaults.use.ranker ?? recipe.use.ranker;
  const settable = components.find((each) => each.name === ranker)?.options ?? {};
  const { certainty_weight } = { ...settable, ...recipe.options[ranker], ...defaults.options[ranker] };
  return {
    description: recipe.description,
    ranker,
    weight: "certainty_weight" in settable ? certainty_weight : undefined,
  };
}

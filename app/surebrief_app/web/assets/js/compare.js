// Two recipes side by side, each with its own weight of certainty.
import { briefOf, legend } from "./brief.js";
import { el, field, fill } from "./dom.js";
import { count } from "./format.js";
import { cancelJob, order } from "./orders.js";
import { recipeFacts, recipeSelect } from "./settings.js";
import { Region, empty } from "./states.js";

const HEAVIEST = 10;
const SETTLING_MS = 200;
const CERTAINTY_BLIND = "grsum";
const INVITATION = "The same articles and question, through two recipes.";

const identity = (sentence) => `${sentence.start} ${sentence.document_id}`;

function missingFrom(others, sentences) {
  const known = new Set(others.map(identity));
  return sentences.filter((sentence) => !known.has(identity(sentence)));
}

export class Comparison {
  asked = null;
  #subject = el("div.subject");
  #verdict = el("p.verdict", { role: "status" }, INVITATION);
  #sides = [
    new Side("First", undefined, () => this.#contrast()),
    new Side("Second", CERTAINTY_BLIND, () => this.#contrast()),
  ];
  element = el(
    "div.comparison",
    {},
    this.#subject,
    this.#verdict,
    this.#sides.map((side) => side.element),
    legend(),
  );

  get isBusy() {
    return this.#sides.some((side) => side.result.isBusy);
  }

  /** With null, show nothing. */
  run(asked) {
    this.asked = asked;
    const question = asked && el("h2", { dir: "auto" }, asked.query.trim() || "No question");
    fill(this.#subject, question, asked && el("span.hint", {}, count(asked.documents.length, "article")));
    for (const side of this.#sides) side.ask(asked);
  }

  saved() {
    return this.#sides.map((side) => side.saved());
  }

  restore(sides) {
    this.#sides.forEach((side, index) => side.restore(sides[index]));
  }

  #contrast() {
    const [first, second] = this.#sides.map((side) => side.shown?.sentences);
    const alone = first && second ? [missingFrom(second, first), missingFrom(first, second)] : [[], []];
    this.#sides.forEach((side, index) => side.tag("only", "Only here", alone[index]));
    if (!first || !second) this.#verdict.textContent = INVITATION;
    else if (!alone.flat().length) this.#verdict.textContent = "Both chose the same sentences.";
    else
      this.#verdict.textContent = `${count(first.length - alone[0].length, "sentence")} in common, ${alone[0].length} only in the first, ${alone[1].length} only in the second.`;
  }
}

class Side {
  shown = null;
  #asked = null;
  #timer = null;
  /** The brief that was shown when the slider was last taken hold of. */
  #origin = null;
  #description = el("p.hint");
  #weight = el("input", { type: "range", min: 0, max: HEAVIEST, step: 0.5 });
  #reading = el("span.reading", { "aria-hidden": "true" });
  result = new Region(el("div"), "The brief did not load");

  constructor(place, recipe, onChange) {
    this.onChange = onChange;
    this.recipe = recipeSelect(recipe);
    const controls = el(
      "div.controls",
      {},
      field(`${place} recipe`, this.recipe),
      field(["Weight of certainty", this.#reading], this.#weight),
      this.#description,
    );
    this.element = el("section.card.side", { "aria-label": `${place} brief` }, controls, this.result.element);
    this.recipe.addEventListener("change", () => (this.#adoptRecipe(), this.ask(this.#asked)));
    for (const type of ["pointerdown", "keydown"])
      this.#weight.addEventListener(type, (event) => event.repeat || (this.#origin = this.shown));
    this.#weight.addEventListener("input", () => {
      this.#reading.textContent = this.#weight.value;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.ask(this.#asked, this.#origin ?? this.shown), SETTLING_MS);
    });
    this.#adoptRecipe();
    this.#invite();
  }

  saved() {
    return { recipe: this.recipe.value, weight: this.#weight.value };
  }

  restore({ recipe, weight }) {
    if (![...this.recipe.options].some((option) => option.value === recipe)) return;
    this.recipe.value = recipe;
    this.#adoptRecipe();
    if (!this.#weight.disabled) this.#reading.textContent = this.#weight.value = weight;
  }

  #invite() {
    const text = "Add articles and press Compare. Then move the weight to see which sentences change.";
    this.result.put(empty("Nothing to compare yet", text));
  }

  #adoptRecipe() {
    const { description, weight } = recipeFacts(this.recipe.value);
    this.#description.textContent = description;
    this.#weight.disabled = weight === undefined;
    this.#weight.max = Math.max(HEAVIEST, weight ?? 0);
    this.#weight.value = weight ?? 0;
    this.#reading.textContent = this.#weight.disabled ? "fixed" : this.#weight.value;
  }

  /** `before` is the brief at an earlier weight, if only the weight has moved. */
  async ask(asked, before = null) {
    clearTimeout(this.#timer);
    this.#asked = asked;
    if (!before) this.#settle((this.#origin = null));
    if (!asked) return this.#invite();
    const recipe = this.recipe.value;
    const weight = this.#weight.valueAsNumber;
    const options = this.#weight.disabled ? {} : { [recipeFacts(recipe).ranker]: { certainty_weight: weight } };
    const place = order("v1/jobs", { ...asked, recipe, options });
    const task = async (signal, onWaiting) => {
      let job;
      try {
        job = await place();
        const { summary, element } = await briefOf(job, signal, onWaiting);
        signal.throwIfAborted();
        this.#settle({ sentences: summary.sentences, element, weight });
        return [before && this.#changesSince(before), element];
      } catch (error) {
        if (!signal.aborted) this.#settle(null);
        // A job that nobody awaits would only hold up the one that replaced it.
        else if (job) await cancelJob(job);
        throw error;
      }
    };
    await this.result.show("Reading the articles…", task, { keep: Boolean(before) });
  }

  #settle(shown) {
    this.shown = shown;
    this.onChange();
  }

  #changesSince(before) {
    const { sentences, weight } = this.shown;
    const [gained, lost] = [missingFrom(before.sentences, sentences), missingFrom(sentences, before.sentences)];
    const move = `From weight ${before.weight} to ${weight}: `;
    if (!gained.length && !lost.length) return el("p.changes", { role: "status" }, `${move}the same sentences.`);
    this.tag("gained", "Came in", gained);
    const dropped = lost.map(({ text, certainty }) =>
      el("li", {}, el("del", { dir: "auto" }, text), certainty && ` ${certainty.toFixed(1)}/5`),
    );
    const line = el(
      "p",
      { role: "status" },
      `${move}${count(gained.length, "sentence")} came in, ${lost.length} dropped out.`,
    );
    return el("div.changes", {}, line, el("ul", { "aria-label": "Dropped out" }, dropped));
  }

  /** Put a label on these sentences, and take it off the others. */
  tag(kind, label, sentences) {
    const chosen = new Set(sentences);
    this.shown?.element.querySelectorAll(".sb-claim").forEach((claim, index) => {
      claim.querySelector(`.tag.${kind}`)?.remove();
      if (chosen.has(this.shown.sentences[index])) claim.prepend(el(`span.tag.${kind}`, {}, label));
    });
  }
}

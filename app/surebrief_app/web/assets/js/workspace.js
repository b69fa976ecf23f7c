// The Brief and Compare views. They share one form, which outlives a visit to other views.
import { api } from "./api.js";
import { fullBrief } from "./brief.js";
import { Comparison } from "./compare.js";
import { el, field, fill, revealBelow } from "./dom.js";
import { Picker } from "./picker.js";
import { questionInput, recipeSelect, wordsInput } from "./settings.js";
import { Region, empty, feedback } from "./states.js";

export class Workspace {
  #picker = new Picker();
  #question = questionInput();
  #words = wordsInput();
  #recipe = recipeSelect();
  #recipeField = field("Recipe", this.#recipe);
  #title = el("h1");
  #submit = el("button.primary");
  #comparison = new Comparison();
  #brief = new Region(el("section.card.result", { "aria-label": "Brief" }), "No brief was made");
  #output = el("div");
  #comparing = false;
  #asked = null;

  constructor() {
    const { lines, guard } = feedback();
    const settings = el("div.pair", {}, field("Length in words", this.#words), this.#recipeField);
    const controls = [
      this.#title,
      field("Question", this.#question),
      this.#picker.element,
      settings,
      ...lines,
      this.#submit,
    ];
    this.element = el(
      "div.columns",
      {},
      el("form.card.stack", { onsubmit: guard(() => this.#run()) }, controls),
      this.#output,
    );
    fill(
      this.#brief.element,
      empty(
        "Your brief will appear here",
        "Add a few articles on one story and ask a question. You get their own sentences back, each with its certainty and its source.",
      ),
    );
  }

  view(comparing) {
    this.#comparing = this.#recipeField.hidden = comparing;
    this.#title.textContent = comparing ? "Compare recipes" : "New brief";
    this.#submit.textContent = comparing ? "Compare" : "Get the brief";
    fill(this.#output, (comparing ? this.#comparison : this.#brief).element);
    if (comparing && this.#asked && this.#asked !== this.#comparison.asked) this.#comparison.run(this.#asked);
    return this.element;
  }

  async #run() {
    const { documents } = await this.#picker.collect();
    this.#picker.require(documents);
    this.#asked = { documents, query: this.#question.value, words: this.#words.valueAsNumber };
    if (this.#comparing) {
      this.#comparison.run(this.#asked);
    } else {
      const json = { ...this.#asked, recipe: this.#recipe.value };
      this.#brief.show("Reading the articles…", async (...progress) =>
        fullBrief(await api("v1/jobs", { method: "POST", json }), ...progress),
      );
    }
    revealBelow(this.#output, this.#picker.element);
  }
}

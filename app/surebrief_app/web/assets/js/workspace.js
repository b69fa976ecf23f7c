// The views that turn articles into a result at once. They share one form, which outlives other views and a reload.
import { fullBrief } from "./brief.js";
import { Comparison } from "./compare.js";
import { el, field, fill, revealBelow } from "./dom.js";
import { keep } from "./kept.js";
import { order } from "./orders.js";
import { Picker } from "./picker.js";
import {
  BRIEF_WORDS,
  STORY_WORDS,
  questionInput,
  recipeSelect,
  storiesInput,
  valueOf,
  wordsInput,
} from "./settings.js";
import { Region, empty, feedback } from "./states.js";

const LABELS = { words: "Length in words", recipe: "Recipe", storyWords: "Words a story", stories: "Most stories" };

export class Workspace {
  #picker = new Picker("added");
  #inputs = {
    query: questionInput(),
    words: wordsInput(BRIEF_WORDS),
    recipe: recipeSelect(),
    storyWords: wordsInput(STORY_WORDS),
    stories: storiesInput(),
  };
  #title = el("h1");
  #settings = el("div.pair");
  #submit = el("button.primary");
  #outdated = el("p.notice.outdated", { role: "status" });
  #output = el("div");
  #form;
  #mode;
  /** `basis` is the state of the form from which the output was made. */
  #modes = {
    brief: {
      title: "New brief",
      action: "Get the brief",
      settings: ["words", "recipe"],
      output: new JobOutput(
        "Brief",
        "Add a few articles on one story and ask a question. You get their own sentences back, each with its certainty and its source.",
      ),
    },
    digest: {
      title: "New digest",
      action: "Get the digest",
      settings: ["storyWords", "stories"],
      output: new JobOutput(
        "Digest",
        "Add a feed or a folder of mixed articles. They are sorted into stories, each with a headline and a short brief.",
        ({ storyWords, ...rest }) => ({ ...rest, words: storyWords, digest: true }),
      ),
    },
    compare: { title: "Compare recipes", action: "Compare", settings: ["words"], output: new Comparison() },
  };

  constructor() {
    const { lines, guard } = feedback();
    this.#form = el(
      "form.card.stack",
      {
        onsubmit: guard(() => this.#run(this.#mode)),
        oninput: () => this.#markOutdated(),
        onarticleschanged: () => this.#markOutdated(),
      },
      this.#title,
      field("Question", this.#inputs.query),
      this.#picker.element,
      this.#settings,
      lines,
      this.#submit,
    );
    this.element = el("div.columns", {}, this.#form, this.#output);
    const before = keep("workspace", () => this.#saved());
    if (before) this.#restore(before);
  }

  view(name) {
    const mode = (this.#mode = this.#modes[name]);
    this.#title.textContent = mode.title;
    this.#submit.textContent = mode.action;
    fill(
      this.#settings,
      mode.settings.map((each) => field(LABELS[each], this.#inputs[each])),
    );
    fill(this.#output, this.#outdated, mode.output.element);
    if (name === "compare") this.#catchUp(mode);
    this.#markOutdated();
    return this.element;
  }

  /** Once anything has been asked, Compare opens on what the form holds now. */
  #catchUp(mode) {
    const hasAsked = Object.values(this.#modes).some(({ basis }) => basis);
    if (!hasAsked || (mode.output.asked && mode.basis === this.#state(mode))) return;
    mode.basis = null;
    mode.output.run(null);
    // The form is not yet in the page.
    if (this.#picker.hasArticles) queueMicrotask(() => this.#form.requestSubmit(this.#submit));
  }

  async #run(mode) {
    const { documents } = await this.#picker.collect();
    this.#picker.require(documents);
    if (mode.output.isBusy && mode.basis === this.#state(mode)) return;
    mode.basis = this.#state(mode);
    mode.output.run({ documents, ...this.#values(mode) });
    this.#markOutdated();
    revealBelow(this.#output, this.#picker.element);
  }

  #values(mode) {
    return Object.fromEntries(["query", ...mode.settings].map((name) => [name, valueOf(this.#inputs[name])]));
  }

  #state(mode) {
    return JSON.stringify([this.#picker.stamps, this.#values(mode)]);
  }

  #markOutdated() {
    const mode = this.#mode;
    const isOutdated = mode?.basis && mode.basis !== this.#state(mode);
    const text = isOutdated ? `The form has changed since this was asked for. Press “${mode.action}” again.` : "";
    if (this.#outdated.textContent !== text) this.#outdated.textContent = text;
  }

  #saved() {
    return {
      picker: this.#picker.saved(),
      inputs: Object.entries(this.#inputs).map(([name, input]) => [name, input.value]),
      modes: Object.entries(this.#modes).map(([name, { basis, output }]) => [name, basis, output.saved()]),
    };
  }

  #restore({ picker, inputs, modes }) {
    this.#picker.restore(picker);
    for (const [name, value] of inputs) this.#inputs[name].value = value;
    for (const [name, basis, output] of modes.filter(([, , output]) => output)) {
      this.#modes[name].basis = basis;
      this.#modes[name].output.restore(output);
    }
  }
}

/** The result of one job. `asRequest` turns the form's values into the job's. */
class JobOutput {
  #jobId = null;

  constructor(label, invitation, asRequest = (values) => values) {
    this.asRequest = asRequest;
    const noun = label.toLowerCase();
    this.element = el(
      "section.card.result",
      { "aria-label": label },
      empty(`Your ${noun} will appear here`, invitation),
    );
    this.region = new Region(this.element, `The ${noun} did not load`);
  }

  get isBusy() {
    return this.region.isBusy;
  }

  run(values) {
    const place = order("v1/jobs", this.asRequest(values));
    this.#jobId = null;
    this.region.show("Reading the articles…", async (signal, onWaiting) => {
      const job = await place();
      signal.throwIfAborted();
      this.#jobId = job.id;
      return fullBrief(job, signal, onWaiting);
    });
  }

  saved() {
    return this.#jobId;
  }

  restore(id) {
    this.#jobId = id;
    this.region.show("Loading…", (...progress) => fullBrief({ id }, ...progress));
  }
}

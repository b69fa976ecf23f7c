import { el } from "./dom.js";
import { keepFresh } from "./polling.js";
import { Region } from "./states.js";

/** A part of the page that follows the server: `render` is given each new answer of `load`. */
export class Live {
  #warning = el("p.alert", { role: "alert" });
  #region;
  #shown = null;
  #latest = 0;

  constructor(element, subject, load, render) {
    Object.assign(this, { load, render });
    this.#region = new Region(element, `${subject} did not load`);
    this.elements = [this.#warning, element];
  }

  /** Keep it up to date until `left` says that the view was left. */
  follow(left) {
    if (this.#shown) this.refresh();
    else this.reload();
    keepFresh(() => this.refresh(), left);
  }

  /** For when what `load` asks for has changed. */
  reload() {
    this.#latest++;
    this.#shown = null;
    this.#warning.textContent = "";
    return this.#region.show("Loading…", async (signal) => {
      const answer = await this.load();
      signal.throwIfAborted();
      this.#shown = JSON.stringify(answer);
      return this.render(answer);
    });
  }

  /** Redraw only on a change. If the server is out of reach, what is shown stays, with a warning. */
  async refresh() {
    const turn = ++this.#latest;
    const answer = await this.load().catch((error) => error);
    if (turn !== this.#latest) return;
    const hasFailed = answer instanceof Error;
    const warning = hasFailed && this.#shown ? `This may be out of date. ${answer.message}` : "";
    if (this.#warning.textContent !== warning) this.#warning.textContent = warning;
    if (hasFailed || JSON.stringify(answer) === this.#shown) return;
    this.#shown = JSON.stringify(answer);
    this.#region.put(this.render(answer));
  }
}

// The account's jobs, with their states and errors.
import { api, cancelJob, isActive } from "./api.js";
import { fullBrief } from "./brief.js";
import { confirmDeletion } from "./dialogs.js";
import { button, el, field, fill, heading } from "./dom.js";
import { capitalized, duration, moment } from "./format.js";
import { Region, empty, feedback } from "./states.js";

const SIGNS = { queued: "○", running: "◐", succeeded: "✓", failed: "✕", cancelled: "–" };
const COLUMNS = ["State", "Question", "Recipe", "Submitted", "Took"];
const PAGE_SIZE = 25;
const REFRESH_MS = 2000;

export function jobsView() {
  return new JobList().element;
}

export function jobView(id) {
  const region = new Region(el("section.card.result", { "aria-label": "Brief" }), "This job has no brief");
  region.show("Loading the brief…", (...progress) => fullBrief({ id }, ...progress));
  return el("div.narrow", {}, el("a.back", { href: "#/jobs" }, "All jobs"), region.element);
}

class JobList {
  #filter = el(
    "select",
    { onchange: () => this.#turnTo([]) },
    el("option", {}, "All"),
    Object.keys(SIGNS).map((status) => el("option", { value: status }, capitalized(status))),
  );
  #region = new Region(el("div.card.jobs"), "The jobs did not load");
  #feedback = feedback();
  #cursors = [];
  #shown = null;
  #timer = null;

  constructor() {
    const top = heading("Jobs", "Every brief runs as a job.", field("State", this.#filter));
    this.element = el("div.narrow", {}, top, this.#feedback.lines, this.#region.element);
    this.#turnTo([]);
  }

  #load() {
    const status = this.#filter.selectedIndex && this.#filter.value;
    return api("v1/jobs", { query: { status, cursor: this.#cursors.at(-1), limit: PAGE_SIZE } });
  }

  #turnTo(cursors) {
    this.#cursors = cursors;
    this.#region.show("Loading jobs…", async () => this.#render(await this.#load()));
  }

  /** Redraw only on a change, and keep the keyboard's place. */
  async #refresh() {
    if (!this.element.isConnected) return;
    const shown = this.#shown;
    if (document.hidden) return this.#refreshSoon();
    const page = await this.#load().catch((error) => error);
    if (shown !== this.#shown) return;
    if (page instanceof Error) return this.#turnTo(this.#cursors);
    if (JSON.stringify(page) === JSON.stringify(shown)) return this.#refreshSoon();
    const place = document.activeElement.dataset.place;
    fill(this.#region.element, this.#render(page));
    if (place) (this.element.querySelector(`[data-place="${place}"]`) ?? this.#region).focus({ preventScroll: true });
  }

  #refreshSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#refresh(), REFRESH_MS);
  }

  #render(page) {
    this.#shown = page;
    this.#refreshSoon();
    const pager = el(
      "div.actions.pager",
      {},
      this.#cursors.length > 0 &&
        placed(
          "newer",
          button("Newer", () => this.#turnTo(this.#cursors.slice(0, -1))),
        ),
      page.next &&
        placed(
          "older",
          button("Older", () => this.#turnTo([...this.#cursors, page.next])),
        ),
    );
    if (!page.items.length) {
      const title = this.#filter.selectedIndex ? `No ${this.#filter.value} jobs` : "No jobs yet";
      return [empty(title, "Jobs appear here whether they come from this page or through the API."), pager];
    }
    const head = el(
      "tr",
      {},
      COLUMNS.map((name) => el("th", {}, name)),
      el("th", {}, el("span.unseen", {}, "Actions")),
    );
    return [
      el(
        "table",
        {},
        el("thead", {}, head),
        el(
          "tbody",
          {},
          page.items.map((job) => this.#row(job)),
        ),
      ),
      pager,
    ];
  }

  #row(job) {
    const label = el("bdi", {}, job.query ?? "No question");
    const remove = () => api(`v1/jobs/${job.id}`, { method: "DELETE" }).then(() => this.#refresh());
    const action = isActive(job)
      ? button(
          "Cancel",
          this.#feedback.guard(() => cancelJob(job).then(() => this.#refresh())),
          "quiet",
        )
      : button(
          "Delete",
          () => confirmDeletion("job", "Its articles and its brief will be erased for good.", remove),
          "quiet",
        );
    return el(
      "tr",
      {},
      el(
        "td",
        {},
        el(
          `span.status.${job.status}`,
          {},
          el("span", { "aria-hidden": "true" }, SIGNS[job.status]),
          capitalized(job.status),
        ),
      ),
      el(
        "td.subject",
        {},
        job.status === "succeeded" ? placed(`open-${job.id}`, el("a", { href: `#/jobs/${job.id}` }, label)) : label,
        job.topic_id && placed(`topic-${job.id}`, el("a.tag", { href: `#/topics/${job.topic_id}` }, "Topic")),
        job.attempts > 1 && el("span.tag", {}, `${job.attempts} attempts`),
        job.error && el("p.error", {}, job.error),
      ),
      el("td.detail", {}, job.recipe),
      el("td.detail", {}, moment(job.created_at)),
      el("td.detail", {}, job.started_at && job.finished_at && duration(job.started_at, job.finished_at)),
      el("td.action", {}, placed(`act-${job.id}`, action)),
    );
  }
}

/** Name a control, so that the focus can find it again after a redraw. */
function placed(name, control) {
  control.dataset.place = name;
  return control;
}

// The account's jobs, with their states and errors.
import { api } from "./api.js";
import { fullBrief } from "./brief.js";
import { confirmRemoval } from "./dialogs.js";
import { button, el, field, heading, placed } from "./dom.js";
import { badge, capitalized, duration, moment } from "./format.js";
import { Live } from "./live.js";
import { cancelJob, isActive } from "./orders.js";
import { Region, empty, feedback } from "./states.js";

const STATES = ["queued", "running", "succeeded", "failed", "cancelled"];
const COLUMNS = ["State", "Question", "Recipe", "Submitted", "Took"];
const PAGE_SIZE = 25;

let list = null;

export function jobsView(left) {
  if (list?.address !== location.hash) list = new JobList(new URLSearchParams(location.hash.split("?")[1]));
  list.live.follow(left);
  return list.element;
}

export function jobView(left, id) {
  const region = new Region(el("section.card.result", { "aria-label": "Brief" }), "The brief did not load", left);
  region.show("Loading the brief…", (...progress) => fullBrief({ id }, ...progress));
  return el("div.narrow", {}, el("a.back", { href: list?.address ?? "#/jobs" }, "All jobs"), region.element);
}

/** The filter and the page stand in the address, so that Back and a reload find them. */
class JobList {
  address = location.hash;
  live = new Live(
    el("div.card.jobs"),
    "The jobs",
    () => api("v1/jobs", { query: { status: this.#filter.value, cursor: this.#cursors.at(-1), limit: PAGE_SIZE } }),
    (page) => this.#render(page),
  );
  #filter = el(
    "select",
    { onchange: () => this.#turnTo([]) },
    el("option", { value: "" }, "All"),
    STATES.map((status) => el("option", { value: status }, capitalized(status))),
  );
  #feedback = feedback();
  #cursors;

  constructor(place) {
    this.#filter.value = STATES.includes(place.get("status")) ? place.get("status") : "";
    this.#cursors = place.getAll("after");
    const top = heading("Jobs", "Every brief runs as a job.", field("State", this.#filter));
    this.element = el("div.narrow", {}, top, this.#feedback.lines, this.live.elements);
  }

  #turnTo(cursors) {
    this.#cursors = cursors;
    const place = [["status", this.#filter.value], ...cursors.map((each) => ["after", each])];
    this.address = `#/jobs?${new URLSearchParams(place.filter(([, value]) => value))}`.replace(/\?$/, "");
    history.replaceState(null, "", this.address);
    this.live.reload();
  }

  #render(page) {
    const turn = (label, cursors) =>
      placed(
        label,
        button(label, () => this.#turnTo(cursors)),
      );
    const pager = el(
      "div.actions.pager",
      {},
      this.#cursors.length > 0 && turn("Newer", this.#cursors.slice(0, -1)),
      page.next && turn("Older", [...this.#cursors, page.next]),
    );
    if (!page.items.length) {
      const title = this.#filter.value ? `No ${this.#filter.value} jobs` : "No jobs yet";
      const text = "Jobs appear here whether they come from this page or through the API.";
      return [empty(this.#cursors.length ? "No older jobs" : title, text), pager];
    }
    const head = el(
      "tr",
      {},
      COLUMNS.map((name) => el("th", {}, name)),
      el("th", {}, el("span.unseen", {}, "Actions")),
    );
    const rows = page.items.map((job) => this.#row(job));
    return [el("table", {}, el("thead", {}, head), el("tbody", {}, rows)), pager];
  }

  #row(job) {
    const label = el("bdi", {}, job.query ?? "No question");
    const topic = el("a.tag", { href: `#/topics/${job.topic_id}` }, "Topic: ", el("bdi", {}, job.topic_name));
    return el(
      "tr",
      {},
      el("td", {}, badge(job.status)),
      el(
        "td.subject",
        {},
        job.status === "succeeded" ? placed(`open-${job.id}`, el("a", { href: `#/jobs/${job.id}` }, label)) : label,
        job.topic_id && placed(`topic-${job.id}`, topic),
        job.attempts > 1 && el("span.tag", {}, `${job.attempts} attempts`),
        job.error && el("p.error", {}, job.error),
      ),
      el("td.detail", {}, job.recipe),
      el("td.detail", {}, moment(job.created_at)),
      el("td.detail", {}, job.started_at && job.finished_at && duration(job.started_at, job.finished_at)),
      el("td.action", {}, placed(`act-${job.id}`, this.#action(job))),
    );
  }

  #action(job) {
    const cancel = async () => {
      const { status } = await cancelJob(job);
      if (status !== "cancelled") this.#feedback.tell(`The job had already ${status}, so it was not cancelled.`);
      await this.live.refresh();
    };
    if (isActive(job)) return button("Cancel", this.#feedback.guard(cancel), "quiet");
    const remove = () => api(`v1/jobs/${job.id}`, { method: "DELETE" }).then(() => this.live.refresh());
    const consequence = job.topic_id
      ? `Only the job’s record goes. The topic “${job.topic_name}” keeps its articles and briefs.`
      : "Its articles and its result will be erased for good.";
    return button("Delete", () => confirmRemoval("Delete", "this job", consequence, remove), "quiet");
  }
}

import { api } from "./api.js";
import { el } from "./dom.js";
import { isActive, order, outcome } from "./orders.js";
import { Region } from "./states.js";

/** The job that makes a topic's next brief, while it runs. Then `conclude(job)` gives what stands in its place. */
export class Update {
  element = el("div.update");

  constructor(topic, conclude) {
    Object.assign(this, { topic, conclude });
    this.region = new Region(this.element, "The update did not load", topic.left);
  }

  /** `route` is "briefs", or "runs" to poll the sources first. One update runs at a time. */
  request(route) {
    if (!this.region.isBusy) this.#await(order(`${this.topic.path}/${route}`));
  }

  /** The server knows of an update that is under way or has failed, whoever asked for it and from where. */
  async resume() {
    // If this fails, so does the rest of the view, which says so.
    const page = await api("v1/jobs", { query: { topic_id: this.topic.facts.id, limit: 1 } }).catch(() => null);
    const [job] = page?.items ?? [];
    if (job && (isActive(job) || job.status === "failed") && !this.element.hasChildNodes())
      this.#await(async () => job);
  }

  #await(place) {
    this.region.show("Looking for what is new…", async (...progress) => {
      const job = await outcome(await place(), ...progress).catch((error) => {
        // A run that fails may have gathered articles first.
        this.topic.refresh().catch(() => {});
        throw error;
      });
      await this.topic.refresh();
      return this.conclude(job);
    });
  }
}

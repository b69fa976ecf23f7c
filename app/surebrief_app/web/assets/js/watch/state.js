// How a topic's schedule, sources, channels and deliveries are doing.
import { api } from "../api.js";
import { confirmRemoval } from "../dialogs.js";
import { button, el, placed } from "../dom.js";
import { badge, capitalized, count, moment } from "../format.js";
import { Live } from "../live.js";
import { feedback } from "../states.js";
import { resultNoun } from "../topics.js";

const FIRST_SOURCES = 20;
const KINDS = { email: "E-mail", chat: "Chat", webhook: "Webhook", feed: "Atom feed" };
const CHANNEL_BADGES = {
  active: ["succeeded", "Active"],
  unconfirmed: ["queued", "Not confirmed"],
  unsubscribed: ["cancelled", "Unsubscribed"],
};
const DELIVERY_BADGES = {
  pending: ["queued", "Waiting"],
  sent: ["succeeded", "Sent"],
  failed: ["failed"],
  cancelled: ["cancelled"],
};

export class WatchState {
  #feedback = feedback();
  #mostSources = FIRST_SOURCES;
  #awaitedTest = null;

  /** `onChange` is given each new state. */
  constructor(topic, onChange) {
    this.topic = topic;
    const load = () => api(`web/topics/${topic.facts.id}/watch`, { query: { most_sources: this.#mostSources } });
    this.live = new Live(el("div.stack"), "The watch", load, (state) => (onChange(state), this.#render(state)));
    this.elements = el("div.stack", {}, this.live.elements);
  }

  #render(state) {
    const { schedule, channels, deliveries } = state;
    this.#reportTest(deliveries);
    const byId = new Map(channels.map((each) => [each.id, each]));
    const sent = deliveries.filter((each) => byId.has(each.channel_id));
    return [
      section("Schedule", scheduleLines(schedule)),
      section("Sources", this.#sources(state)),
      section("Channels", [
        ...this.#feedback.lines,
        rows(
          channels.map((each) => this.#channel(each)),
          "None yet. Briefs appear only on the timeline.",
        ),
      ]),
      sent.length > 0 &&
        section("Latest deliveries", rows(sent.map((each) => this.#delivery(each, byId.get(each.channel_id))))),
    ];
  }

  #sources({ sources, source_count, failing_count }) {
    const showAll = () => {
      this.#mostSources = null;
      this.live.refresh();
    };
    return [
      source_count > 0 &&
        el("p.muted", {}, count(source_count, "source"), failing_count > 0 && `, ${failing_count} failing`),
      rows(
        sources.map((each) => this.#source(each)),
        "None yet. Add feeds, and each run gathers their new articles.",
      ),
      source_count > sources.length && el("div.more", {}, button("Show all sources", showAll)),
    ];
  }

  #source({ id, url, title, failures, last_success_at, last_error, last_error_at, resting_until }) {
    const state = failures
      ? ["failed", "Failing"]
      : last_success_at
        ? ["succeeded", "Working"]
        : ["queued", "Not tried yet"];
    const lines = [
      title && el("p.hint", {}, url),
      last_success_at && el("p.hint", {}, "Last success ", moment(last_success_at)),
      last_error && el(failures ? "p.error" : "p.hint", {}, "Last error ", moment(last_error_at), `: ${last_error}`),
      new Date(resting_until) > Date.now() && el("p.hint", {}, "Not tried again before ", moment(resting_until)),
    ];
    const remove = this.#remover(
      `sources/${id}`,
      title ?? url,
      "this source",
      "The articles that it gave stay in the topic.",
    );
    return row(title ?? url, badge(...state), lines, remove);
  }

  #channel(channel) {
    const { id, kind, state, created_at } = channel;
    const name = channelName(channel);
    const test = async () => {
      this.#awaitedTest = (await api(`${this.topic.path}/channels/${id}/test`, { method: "POST" })).id;
      this.#feedback.tell("The test is waiting to be sent.");
      await this.live.refresh();
    };
    const canTest = state === "active" && kind !== "feed";
    const consequence = kind === "feed" ? "Its address will stop working." : "It will get no more briefs.";
    return row(
      name,
      badge(...CHANNEL_BADGES[state]),
      [
        el(
          "p.hint",
          {},
          "Added ",
          moment(created_at),
          state === "unconfirmed" && ". It gets nothing until its reader confirms.",
        ),
      ],
      canTest && action("Send a test", `Send a test to ${name}`, `test-${id}`, this.#feedback.guard(test)),
      this.#remover(`channels/${id}`, name, "this channel", consequence),
    );
  }

  #reportTest(deliveries) {
    const test = deliveries.find(({ id }) => id === this.#awaitedTest);
    if (!test || test.state === "pending") return;
    this.#awaitedTest = null;
    if (test.state === "sent") this.#feedback.tell("The test was sent.");
    else this.#feedback.warn(`The test was not delivered. ${test.error ?? ""}`);
  }

  #delivery({ kind, brief, state, attempts, error, created_at, sent_at, next_attempt_at }, channel) {
    const what =
      { test: "Test", confirmation: "Request to confirm" }[kind] ??
      `${capitalized(resultNoun(this.topic.facts))} ${brief}`;
    const isRetried = state === "pending" && error && next_attempt_at;
    const lines = [
      el(
        "p.hint",
        {},
        el("bdi", {}, channelName(channel)),
        " · ",
        moment(sent_at ?? created_at),
        attempts > 1 && ` · ${attempts} attempts`,
      ),
      state !== "sent" && error && el("p.error", {}, error),
      isRetried && el("p.hint", {}, "Next attempt ", moment(next_attempt_at)),
    ];
    return row(what, badge(...DELIVERY_BADGES[state]), lines);
  }

  #remover(path, name, what, consequence) {
    const remove = () => api(`${this.topic.path}/${path}`, { method: "DELETE" }).then(() => this.live.refresh());
    return action("Remove", `Remove ${name}`, path, () =>
      confirmRemoval("Remove", what, `${name}\n${consequence}`, remove),
    );
  }
}

function scheduleLines(schedule) {
  if (!schedule) return [el("p.muted", {}, "None. The topic runs only when you ask.")];
  const { when, time_zone, next_run_at, last_run } = schedule;
  return [
    el("p", {}, `${capitalized(when)} (${time_zone})`),
    el("p.hint", {}, "Next run ", moment(next_run_at), ", your time"),
    last_run &&
      el("p.hint", {}, "Last scheduled run ", moment(last_run.at), " ", last_run.status && badge(last_run.status)),
    last_run?.error && el("p.error", {}, last_run.error),
  ];
}

function channelName({ kind, address }) {
  return address ? `${KINDS[kind]}: ${address}` : KINDS[kind];
}

function section(title, content) {
  return el("section.card.watched", { "aria-label": title }, el("h2", {}, title), content);
}

function rows(items, whenEmpty) {
  return items.length ? el("ul.rows", {}, items) : el("p.muted", {}, whenEmpty);
}

function row(name, state, lines, ...actions) {
  return el(
    "li",
    {},
    el("div", {}, el("p.name", {}, el("bdi", {}, name), " ", state), lines),
    el("div.actions", {}, actions),
  );
}

function action(label, fullLabel, place, onclick) {
  return placed(place, Object.assign(button(label, onclick, "quiet"), { ariaLabel: fullLabel }));
}

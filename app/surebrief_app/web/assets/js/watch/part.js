// A topic's watch: the form that sets it up, beside how its sources, schedule and deliveries are doing.
import { announceResult } from "../brief.js";
import { el } from "../dom.js";
import { resultNoun } from "../topics.js";
import { Update } from "../update.js";
import { WatchForm } from "./form.js";
import { secretsOf } from "./secrets.js";
import { WatchState } from "./state.js";

export function watchPart(topic) {
  const update = new Update(topic, async (job) => {
    await state.live.refresh();
    announceResult(job);
    return runReport(topic.facts, job.digest ?? job.summary);
  });
  const news = el("div", {}, update.element);
  const form = new WatchForm(topic, {
    onChannel(channel) {
      const secrets = secretsOf(channel);
      update.element.before(...secrets);
      if (secrets.length) news.scrollIntoView();
    },
    onSaved: () => state.live.refresh(),
    onRun: () => (update.request("runs"), news.scrollIntoView()),
  });
  const state = new WatchState(topic, ({ schedule }) => form.follow(schedule));
  update.resume();
  state.live.follow(topic.left);
  return el("div.columns", {}, form.element, el("div", {}, news, state.elements));
}

function runReport(topic, { sentences, stories, notes }) {
  const link = el("a", { href: `#/topics/${topic.id}` }, `Read the new ${resultNoun(topic)}`);
  return el(
    "div.notice",
    { role: "status" },
    (sentences ?? stories).length > 0 && el("p", {}, "The run has ended. ", link),
    notes.map((note) => el("p", {}, note)),
  );
}

// The one form that adds sources and channels, and sets the schedule.
import { api } from "../api.js";
import { button, el, field } from "../dom.js";
import { count } from "../format.js";
import { keep } from "../kept.js";
import { feedback } from "../states.js";

const EXAMPLES = ["weekdays at 07:00", "daily at 07:00", "mon at 08:30", "every 2 hours"];

function textBox(attributes, tag = "input") {
  return el(tag, { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

function suggestions(id, values) {
  return el(
    "datalist",
    { id },
    values.map((value) => el("option", { value })),
  );
}

export class WatchForm {
  #typed = {
    urls: textBox({ rows: 2, placeholder: "One on each line" }, "textarea.growing"),
    email: textBox({ type: "email", multiple: true, placeholder: "ana@example.org, ben@example.org" }),
    webhook: textBox({ inputmode: "url", placeholder: "https://" }),
    chat: textBox({ inputmode: "url", placeholder: "An incoming webhook, as in Slack" }),
  };
  #opml = el("input", { type: "file" });
  #feed = el("input", { type: "checkbox" });
  #schedule = {
    when: textBox({ list: "schedules", placeholder: "Never" }),
    time_zone: textBox({ list: "time-zones" }),
  };
  /** The schedule as the server has it. */
  #current = { when: "", time_zone: "" };
  #feedback = feedback();

  constructor(topic, { onChannel, onSaved, onRun }) {
    this.path = topic.path;
    Object.assign(this, { onChannel, onSaved });
    const { lines, guard } = this.#feedback;
    const { urls, email, webhook, chat } = this.#typed;
    const group = (legend, ...content) => el("fieldset.stack", {}, el("legend", {}, legend), ...content);
    const run = async () => {
      if (!this.element.reportValidity()) return;
      await this.#save();
      onRun();
    };
    this.element = el(
      "form.card.stack.watch",
      {
        "aria-label": "Watch",
        onsubmit: guard(async () => (await this.#save()) || this.#feedback.tell("Nothing to save.")),
      },
      group("Add sources", field("Feeds, sites or pages", urls), field("OPML file from a feed reader", this.#opml)),
      group(
        "Schedule",
        field("When", this.#schedule.when),
        el("p.hint", {}, `Cron, or words like “${EXAMPLES[0]}”.`),
        field("Time zone", this.#schedule.time_zone),
        suggestions("schedules", EXAMPLES),
        suggestions("time-zones", Intl.supportedValuesOf("timeZone")),
      ),
      group(
        "Add channels",
        field("E-mail", email),
        field("Chat", chat),
        field("Webhook", webhook),
        el("label.check", {}, this.#feed, "An Atom feed at a secret address"),
      ),
      lines,
      el("div.pair", {}, el("button.primary", {}, "Save"), button("Run now", guard(run))),
    );
    const typed = () => Object.entries(this.#typed).map(([name, input]) => [name, input.value]);
    for (const [name, value] of keep(`${topic.facts.id}/watch`, typed) ?? []) this.#typed[name].value = value;
    this.follow(null);
  }

  /** A field follows the server's schedule unless the user has changed it. */
  follow(schedule) {
    const { when = "", time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone } = schedule ?? {};
    const next = { when, time_zone };
    for (const [name, input] of Object.entries(this.#schedule))
      if (input.value === this.#current[name]) input.value = next[name];
    this.#current = next;
  }

  /** Each part is saved by itself. What was saved leaves the form, and what was refused stays. Gives whether it saved any. */
  async #save() {
    const { email, chat, webhook } = this.#typed;
    const mailboxes = email.value.split(",").filter(Boolean);
    const steps = [
      ["Sources", () => this.#addUrls()],
      ["OPML file", () => this.#addOpml()],
      ["Schedule", () => this.#putSchedule()],
      ...mailboxes.map((address) => [address, () => this.#addMailbox(address)]),
      ["Chat", () => this.#addHook("chat", chat)],
      ["Webhook", () => this.#addHook("webhook", webhook)],
      ["Atom feed", () => this.#addFeed()],
    ];
    const [done, refused] = [[], []];
    for (const [label, step] of steps)
      await step().then(
        (report) => report && done.push(report),
        (error) => refused.push(`${label}: ${error.message}`),
      );
    this.#feedback.tell(done.join("\n"));
    await this.onSaved();
    if (!refused.length) return done.length > 0;
    // A new secret may have drawn the page away from the form.
    this.element.lastChild.scrollIntoView({ block: "nearest" });
    throw new Error(refused.join("\n"));
  }

  async #addUrls() {
    const urls = this.#typed.urls.value.match(/\S+/g);
    return urls && this.#addSources({ urls }, this.#typed.urls, "");
  }

  async #addOpml() {
    const [file] = this.#opml.files;
    return file && this.#addSources({ opml: await textOf(file) }, this.#opml, ` from ${file.name}`);
  }

  async #addSources(json, input, origin) {
    const { added, duplicates, skipped } = await api(`${this.path}/sources`, { method: "POST", json });
    input.value = "";
    const known = duplicates ? ` Skipped ${duplicates} that the topic already has.` : "";
    return [`Added ${count(added, "source")}${origin}.${known}`, ...skipped].join("\n");
  }

  async #putSchedule() {
    const [when, time_zone] = Object.values(this.#schedule).map((input) => (input.value = input.value.trim()));
    const current = this.#current;
    if (when === current.when && (!when || time_zone === current.time_zone)) return null;
    await api(`${this.path}/schedule`, when ? { method: "PUT", json: { when, time_zone } } : { method: "DELETE" });
    this.#current = { when, time_zone };
    return when ? "Saved the schedule." : "Removed the schedule.";
  }

  async #addMailbox(address) {
    const { email } = this.#typed;
    await this.#addChannel("email", address);
    email.value = email.value
      .split(",")
      .filter((each) => each !== address)
      .join(",");
    return `Added ${address}, who must confirm.`;
  }

  async #addHook(kind, input) {
    if (!input.value.trim()) return null;
    await this.#addChannel(kind, input.value.trim());
    input.value = "";
    return `Added the ${kind}.`;
  }

  async #addFeed() {
    if (!this.#feed.checked) return null;
    await this.#addChannel("feed");
    this.#feed.checked = false;
    return "Added an Atom feed.";
  }

  async #addChannel(kind, address) {
    this.onChannel(await api(`${this.path}/channels`, { method: "POST", json: { kind, address } }));
  }
}

/** Feed readers export in several encodings. A byte order mark or the XML declaration says which. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { 255: "utf-16le", 254: "utf-16be", 239: "utf-8" }[bytes[0]];
  const declared = new TextDecoder().decode(bytes.subarray(0, 100)).match(/encoding=["'](?!utf)([\w-]+)/i)?.[1];
  return new TextDecoder(marked ?? declared ?? "utf-8").decode(bytes);
}

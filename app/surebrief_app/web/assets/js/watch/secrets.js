// What the server gives only once, when a channel is added.
import { el, field } from "../dom.js";

const SECRETS = {
  secret: ["Signing secret", "The receiver checks each message with it (Standard Webhooks)."],
  feed_url: ["Feed address", "Whoever has it can read the topic’s briefs."],
};

export function secretsOf(channel) {
  const given = Object.entries(SECRETS).filter(([name]) => channel[name]);
  return given.map(([name, [label, use]]) => {
    const box = el("input", { readonly: true, value: channel[name], onfocus: () => box.select() });
    return el("div.secret", {}, field(label, box), el("p.hint", {}, `Copy it now: it is shown only once. ${use}`));
  });
}

import { el } from "./dom.js";

const LOCALE = "en-GB";
const SIGNS = { queued: "○", running: "◐", succeeded: "✓", failed: "✕", cancelled: "–" };

export function count(number, noun, plural = `${noun}s`) {
  return `${number.toLocaleString(LOCALE)} ${number === 1 ? noun : plural}`;
}

export function megabytes(bytes) {
  return `${(bytes / 1e6).toLocaleString(LOCALE, { maximumSignificantDigits: 3 })} MB`;
}

/** An instant, in the reader's time zone. */
export function moment(iso) {
  return el(
    "time",
    { datetime: iso },
    new Date(iso).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" }),
  );
}

/** A document's date, as its source wrote it. */
export function day(iso) {
  return new Date(iso.slice(0, 10)).toLocaleDateString(LOCALE, { dateStyle: "medium", timeZone: "UTC" });
}

export function duration(from, to) {
  const milliseconds = new Date(to) - new Date(from);
  return milliseconds < 1000 ? `${milliseconds} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

/** One of a job's states, under its own name or another. */
export function badge(status, label = capitalized(status)) {
  return el(`span.status.${status}`, {}, el("span", { "aria-hidden": "true" }, SIGNS[status]), label);
}

export function capitalized(word) {
  return word[0].toUpperCase() + word.slice(1);
}

// The empty, loading and error states that every view shares.
import { button, el, redraw } from "./dom.js";
import { cancelJob } from "./orders.js";

const OUT_OF_REACH = "The server is out of reach. The job may still be running. Trying again…";

export function empty(title, text, ...more) {
  return el(
    "div.state",
    {},
    el("img", { src: "assets/empty.svg", alt: "" }),
    el("h2", {}, title),
    el("p", {}, text),
    ...more,
  );
}

function loading(label, ...actions) {
  const status = el("div.progress", {}, el("span.spinner"), el("span", { role: "status" }, label), ...actions);
  return el("div.loading", {}, status, el("div.skeleton"), el("div.skeleton"), el("div.skeleton"));
}

function failure(title, error, retry) {
  const text = [el("h2", {}, error.title ?? title), el("p", {}, error.message)];
  return el(
    "div.state.failure",
    { role: "alert" },
    el("span.sign", { "aria-hidden": "true" }, "!"),
    text,
    retry && button("Try again", retry),
  );
}

/** A part of the page that shows the result of its latest task, and nothing of an earlier one. */
export class Region {
  #controller = new AbortController();

  /** `trouble` heads an error that has no `title`. The signal `left` ends the task. */
  constructor(element, trouble, left) {
    this.element = element;
    this.trouble = trouble;
    left?.addEventListener("abort", () => this.#controller.abort());
  }

  get isBusy() {
    return this.element.ariaBusy === "true";
  }

  /** `task(signal, onWaiting)` gives the content. With `keep`, the old content stays, dimmed, in the meantime. */
  async show(label, task, { keep = false } = {}) {
    this.#controller.abort();
    const { signal } = (this.#controller = new AbortController());
    this.element.ariaBusy = "true";
    if (!keep) redraw(this.element, loading(label));
    let content;
    try {
      content = await task(signal, this.#waiter(label, signal, keep));
    } catch (error) {
      content = failure(this.trouble, error, error.passing && (() => this.show(label, task)));
    }
    if (!signal.aborted) this.put(content);
  }

  /** Show this at once, in place of any task. */
  put(content) {
    this.#controller.abort();
    this.element.ariaBusy = "false";
    redraw(this.element, content);
  }

  #waiter(label, signal, keep) {
    let shown = null;
    return (job, isOutOfReach) => {
      const text = isOutOfReach ? OUT_OF_REACH : job.status === "queued" ? "Waiting for a worker…" : label;
      if (signal.aborted || text === shown) return;
      // Most jobs end within the first wait, and then the old content need not flicker.
      if (keep) {
        keep = false;
        return;
      }
      shown = text;
      const { lines, guard } = feedback();
      const cancel = button(
        "Cancel",
        guard(() => cancelJob(job)),
        "quiet",
      );
      redraw(this.element, loading(text, !isOutOfReach && cancel), lines);
    };
  }
}

/** A line that reports on an action. `guard(task)` gives a handler that runs one task at a time and shows its error. */
export function feedback() {
  const alert = el("p.alert", { role: "alert" });
  const notice = el("p.notice", { role: "status" });
  let busy = false;
  const guard = (task) => async (event) => {
    event.preventDefault();
    if (busy) return;
    const control = event.submitter ?? event.currentTarget;
    busy = true;
    control.ariaDisabled = "true";
    alert.textContent = notice.textContent = "";
    try {
      await task();
    } catch (error) {
      alert.textContent = error.message;
    }
    busy = false;
    control.ariaDisabled = null;
  };
  const show = (line) => (message) => {
    alert.textContent = notice.textContent = "";
    line.textContent = message;
  };
  return { lines: [alert, notice], guard, tell: show(notice), warn: show(alert) };
}

/** A list that grows a page at a time. `load(cursor)` gives `{items, next}`. */
export function paged(list, first, load, render, label) {
  const { lines, guard } = feedback();
  let cursor;
  const add = (page) => {
    list.append(...page.items.map(render));
    cursor = page.next;
    more.hidden = !cursor;
  };
  const more = button(
    label,
    guard(async () => add(await load(cursor))),
  );
  add(first);
  return el("div.more", {}, lines, more);
}

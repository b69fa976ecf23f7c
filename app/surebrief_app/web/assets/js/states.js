// The empty, loading and error states that every view shares.
import { cancelJob } from "./api.js";
import { button, el, fill } from "./dom.js";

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
  const text = [el("h2", {}, title), el("p", {}, error.message)];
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

  constructor(element, trouble) {
    this.element = element;
    this.trouble = trouble;
  }

  /** `task(signal, onWaiting)` gives the content. With `keep`, the old content stays, dimmed, in the meantime. */
  async show(label, task, { keep = false } = {}) {
    this.#controller.abort();
    const { signal } = (this.#controller = new AbortController());
    this.element.ariaBusy = "true";
    if (!keep) this.#replace(loading(label));
    let content;
    try {
      content = await task(signal, this.#waiter(label, signal, keep));
    } catch (error) {
      content = failure(this.trouble, error, error.passing && (() => this.show(label, task)));
    }
    if (signal.aborted) return;
    this.element.ariaBusy = "false";
    this.#replace(content);
  }

  #waiter(label, signal, keep) {
    let shown = null;
    return (job) => {
      if (signal.aborted || job.status === shown) return;
      // Most jobs end within the first wait, and then the old content need not flicker.
      if (keep) {
        keep = false;
        return;
      }
      shown = job.status;
      const cancel = () => cancelJob(job).catch((error) => this.#replace(failure(this.trouble, error)));
      this.#replace(loading(shown === "queued" ? "Waiting for a worker…" : label, button("Cancel", cancel, "quiet")));
    };
  }

  #replace(content) {
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element, content);
    if (hadFocus) this.focus({ preventScroll: true });
  }

  focus(options) {
    this.element.tabIndex = -1;
    this.element.focus(options);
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
  return { lines: [alert, notice], guard, tell: (message) => (notice.textContent = message) };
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

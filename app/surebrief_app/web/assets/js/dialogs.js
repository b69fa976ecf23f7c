import { button, el } from "./dom.js";
import { feedback } from "./states.js";

/** Show a modal dialog. The browser traps the focus, closes it on Escape and gives the focus back. */
function open(style, label, build) {
  const onclose = () => {
    dialog.remove();
    // The control that opened it may be gone, as after a deletion.
    if (document.activeElement === document.body) document.getElementById("view").focus({ preventScroll: true });
  };
  const dialog = el(`dialog.${style}`, { "aria-label": label, onclose });
  dialog.append(...build(() => dialog.close()));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A form that closes once `submit` has succeeded, and otherwise shows why not. */
export function ask(title, content, action, submit, style = "primary") {
  open("question", title, (close) => {
    const { lines, guard } = feedback();
    const actions = el("div.actions", {}, button("Cancel", close), el(`button.${style}`, {}, action));
    const onsubmit = guard(() => submit().then(close));
    return [el("form.stack", { onsubmit }, el("h2", {}, title), content, lines, actions)];
  });
}

export function confirmRemoval(verb, what, consequence, remove) {
  ask(`${verb} ${what}?`, el("p.muted", {}, consequence), verb, remove, "danger");
}

/** Show an article from its top, or at one of its quoted sentences. */
export function showArticle(article, sentence) {
  const scroller = el("div.scroller", { tabindex: 0 }, article);
  const title = el("span", { dir: "auto" }, article.querySelector("h2").textContent);
  const dialog = open("reader", "Article", () => [
    el(
      "div.bar",
      {},
      title,
      button("Close", () => leave()),
    ),
    scroller,
  ]);
  const leave = closeOnBack(dialog);
  // A click on the backdrop has the dialog as its target.
  dialog.addEventListener("click", (event) => event.target === dialog && event.detail === 1 && leave());
  if (!sentence) return;
  sentence.ariaCurrent = "true";
  sentence.focus({ preventScroll: true });
  sentence.scrollIntoView({ block: "center" });
}

/** On a phone the dialog fills the screen like a page, so it gets a step in the history. Gives the way to close it. */
function closeOnBack(dialog) {
  let isLeaving = false;
  const leave = () => {
    if (!isLeaving) history.back();
    isLeaving = true;
  };
  const onBack = () => {
    isLeaving = true;
    dialog.close();
  };
  history.pushState(null, "");
  window.addEventListener("popstate", onBack, { once: true });
  dialog.addEventListener("cancel", (event) => (event.preventDefault(), leave()));
  dialog.addEventListener("close", leave);
  return leave;
}

/** Make an element from "tag.class.class". Strings become text nodes, never markup; empty children are dropped. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (![false, null, undefined].includes(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** Name a control, so that the focus can find it again after a redraw. */
export function placed(name, control) {
  control.dataset.place = name;
  return control;
}

/** Fill an element anew, and keep the keyboard's place in it. */
export function redraw(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, ...children);
  if (!focused) return;
  const { place } = focused.dataset;
  const successor = place && element.querySelector(`[data-place="${CSS.escape(place)}"]`);
  if (!successor) element.tabIndex = -1;
  (successor || element).focus({ preventScroll: true });
}

export function field(label, control) {
  return el("label.field", {}, el("span", {}, label), control);
}

export function button(label, onclick, style = "plain") {
  return el(`button.${style}`, { type: "button", onclick }, label);
}

/** A title with its description and actions, at the top of a view. */
export function heading(title, description, ...actions) {
  const text = el(
    "div",
    {},
    el("h1", {}, el("bdi", {}, title)),
    description && el("p.muted", {}, el("bdi", {}, description)),
  );
  return el("div.heading", {}, text, el("div.actions", {}, ...actions));
}

/** Tell a screen reader what has just happened. */
export function announce(message) {
  document.getElementById("announcer").textContent = message;
}

/** On a narrow screen a result lies below its form, out of sight. */
export function revealBelow(result, form) {
  if (result.getBoundingClientRect().top > form.getBoundingClientRect().bottom) result.scrollIntoView();
}

/** The second click would act again, or on whatever control has taken the first one's place. */
export function ignoreDoubleClicks() {
  const ignore = (event) => {
    if (event.detail < 2 || !event.target.closest("button, a")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("click", ignore, { capture: true });
}

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

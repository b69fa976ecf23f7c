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
  element.replaceChildren(...children.flat().filter(Boolean));
  return element;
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

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

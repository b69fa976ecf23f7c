// Work in progress, kept through a reload. It lies in the tab's own storage, so it goes when the tab closes.
const NAME = "surebrief-work";

const sources = new Map();
let work = null;

/** Take up what this account left in the tab. Another account's work is dropped. */
export function resumeWork(owner) {
  const stored = JSON.parse(sessionStorage.getItem(NAME));
  const isOwn = stored?.owner === owner;
  work ??= isOwn ? stored : { owner, parts: {} };
  if (!isOwn) sessionStorage.removeItem(NAME);
}

/** Keep what `save()` gives whenever the tab is left. Gives what was kept under this name before. */
export function keep(name, save) {
  const before = sources.get(name)?.() ?? work.parts[name];
  sources.set(name, save);
  return before;
}

/** Drop all that is kept under names with this start. */
export function discard(prefix) {
  for (const name of [...sources.keys(), ...Object.keys(work.parts)].filter((each) => each.startsWith(prefix))) {
    sources.delete(name);
    delete work.parts[name];
  }
}

/** Store nothing more from this page. */
export function abandonWork() {
  work = null;
}

/** Whether it all fitted. */
function store() {
  if (!work) return true;
  for (const [name, save] of sources) work.parts[name] = save();
  try {
    sessionStorage.setItem(NAME, JSON.stringify(work));
    return true;
  } catch {
    // An older state must not come back in its place.
    sessionStorage.removeItem(NAME);
    return false;
  }
}

// A phone may end a hidden tab without another event.
document.addEventListener("visibilitychange", () => document.hidden && store());
window.addEventListener("beforeunload", (event) => store() || event.preventDefault());

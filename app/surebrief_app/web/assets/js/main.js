// Signing in and out, and choosing the view for the address.
import { session } from "./api.js";
import { closeDialogs } from "./dialogs.js";
import { fill, ignoreDoubleClicks } from "./dom.js";
import { capitalized } from "./format.js";
import { jobView, jobsView } from "./jobs.js";
import { abandonWork, resumeWork } from "./kept.js";
import { catchDrops } from "./picker.js";
import { topicView } from "./topic.js";
import { topicsView } from "./topics.js";
import { Workspace } from "./workspace.js";

const byId = (id) => document.getElementById(id);
const form = byId("door").querySelector("form");
// A view that outlives a visit to others comes back where it was left.
const scrolls = new WeakMap();
let workspace = null;
let visit = new AbortController();

/** Each is given a signal that the view was left, then the rest of the address. */
const VIEWS = {
  brief: () => workspace.view("brief"),
  digest: () => workspace.view("digest"),
  compare: () => workspace.view("compare"),
  topics: (left, id, ...rest) => (id ? topicView(left, id, ...rest) : topicsView()),
  jobs: (left, id) => (id ? jobView(left, id) : jobsView(left)),
};

function route() {
  const [first, ...rest] = location.hash.match(/^#\/([\w/-]+)/)?.[1].split("/") ?? [];
  const [section, parts] = Object.hasOwn(VIEWS, first) ? [first, rest] : ["brief", []];
  const holder = byId("view");
  if (holder.firstChild) scrolls.set(holder.firstChild, scrollY);
  leaveView();
  for (const link of document.querySelectorAll("header nav a"))
    link.ariaCurrent = link.hash === `#/${section}` ? "page" : null;
  document.title = `${capitalized(section)} · Surebrief`;
  fill(holder, VIEWS[section](visit.signal, ...parts));
  holder.focus({ preventScroll: true });
  scrollTo(0, scrolls.get(holder.firstChild) ?? 0);
}

function leaveView() {
  closeDialogs();
  visit.abort();
  visit = new AbortController();
}

function showDoor(message = "") {
  leaveView();
  byId("app").hidden = true;
  byId("door").hidden = false;
  form.querySelector(".alert").textContent = message;
  form.elements.key.focus();
}

async function signIn(key) {
  const previous = session.tenant;
  try {
    await session.open(key);
  } catch (error) {
    return showDoor(error.status === 401 ? "That key was not accepted. It may be mistyped or revoked." : error.message);
  }
  // Work in progress survives a change of key, but must never pass to another account.
  if (previous && previous.name !== session.tenant.name) return startAfresh();
  form.reset();
  resumeWork(session.tenant.name);
  workspace ??= new Workspace();
  byId("tenant").textContent = session.tenant.name;
  byId("door").hidden = true;
  byId("app").hidden = false;
  route();
}

function startAfresh() {
  abandonWork();
  location.reload();
}

function signOut() {
  abandonWork();
  sessionStorage.clear();
  location.replace(location.pathname);
}

/** The back/forward cache keeps this page alive, while a later one in the same tab may sign out. */
function guardCachedPage() {
  let keyOnLeaving;
  window.addEventListener("pagehide", () => {
    keyOnLeaving = session.key;
    document.body.hidden = true;
  });
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !(keyOnLeaving && keyOnLeaving === session.key)) startAfresh();
    else document.body.hidden = false;
  });
}

session.onRefused = () => {
  session.close();
  showDoor("Your key is no longer valid. Sign in again to carry on.");
};
form.addEventListener("submit", (event) => {
  event.preventDefault();
  signIn(form.elements.key.value.trim());
});
byId("sign-out").addEventListener("click", signOut);
byId("skip").addEventListener("click", () => byId("view").focus());
window.addEventListener("hashchange", () => byId("app").hidden || route());
history.scrollRestoration = "manual";
guardCachedPage();
ignoreDoubleClicks();
catchDrops();
if (session.key) signIn(session.key);
else showDoor();

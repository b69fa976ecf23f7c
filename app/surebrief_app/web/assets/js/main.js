// Signing in, and choosing the view for the address.
import { session } from "./api.js";
import { closeDialogs } from "./dialogs.js";
import { fill } from "./dom.js";
import { capitalized } from "./format.js";
import { jobView, jobsView } from "./jobs.js";
import { catchDrops } from "./picker.js";
import { topicView } from "./timeline.js";
import { topicsView } from "./topics.js";
import { Workspace } from "./workspace.js";

const byId = (id) => document.getElementById(id);
const form = byId("door").querySelector("form");
let workspace = null;

const VIEWS = {
  brief: () => workspace.view(false),
  compare: () => workspace.view(true),
  topics: (id) => (id ? topicView(id) : topicsView()),
  jobs: (id) => (id ? jobView(id) : jobsView()),
};

function route() {
  const [, section = "brief", id] = location.hash.match(/^#\/(brief|compare|topics|jobs)(?:\/([\w-]+))?$/) ?? [];
  closeDialogs();
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.hash === `#/${section}` ? "page" : null;
  document.title = `${capitalized(section)} · Surebrief`;
  fill(byId("view"), VIEWS[section](id));
  byId("view").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showDoor(message = "") {
  closeDialogs();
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
  if (previous && previous.name !== session.tenant.name) return location.reload();
  form.reset();
  workspace ??= new Workspace();
  byId("tenant").textContent = session.tenant.name;
  byId("door").hidden = true;
  byId("app").hidden = false;
  route();
}

session.onRefused = () => {
  session.close();
  showDoor("Your key is no longer valid. Sign in again to carry on.");
};
form.addEventListener("submit", (event) => {
  event.preventDefault();
  signIn(form.elements.key.value.trim());
});
byId("sign-out").addEventListener("click", () => {
  session.close();
  location.replace(location.pathname);
});
byId("skip").addEventListener("click", () => byId("view").focus());
window.addEventListener("hashchange", () => workspace && route());
catchDrops();
if (session.key) signIn(session.key);
else showDoor();

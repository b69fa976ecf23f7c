// Files from the user's device, turned into documents by the server.
import { api } from "./api.js";

let queue = Promise.resolve();

/** The server reads one file at a time for each account, so they are sent in turn. */
export function readFile(file, signal) {
  const send = () => api("web/files", { method: "POST", query: { name: file.name }, body: file, signal });
  const reading = queue.then(send);
  queue = reading.catch(() => {});
  return reading.then(({ documents }) => documents);
}

/** The files of a drop, with those inside its folders. */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : [item.getAsFile()];
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length;) entries.push(...batch);
  const visible = entries.filter((entry) => !entry.name.startsWith(".")).sort((a, b) => a.name.localeCompare(b.name));
  const found = visible.map((entry) => (entry.isDirectory ? filesIn(entry) : new Promise(entry.file.bind(entry))));
  return (await Promise.all(found)).flat();
}

// Files and pasted text, turned into documents by the server.
import { api } from "./api.js";
import { checked } from "./details.js";

const PASTED = "pasted";
const OPENING = /^.{1,48}(?=\s|$)|^.{1,48}/u;

let queue = Promise.resolve();

/** Gives `{documents, notes}`. The server reads one file at a time for each account, so they are sent in turn. */
export async function readFile(file, signal) {
  const send = () => api("web/files", { method: "POST", query: { name: file.name }, body: file, signal });
  const reading = queue.then(send);
  queue = reading.catch(() => {});
  try {
    return await reading;
  } catch (error) {
    if (!signal.aborted) error.message = error.message.replace(`${file.name}: `, "");
    throw error;
  }
}

/** Pasted text is read like a file. What the user typed beside it outranks what its top lines state. */
export async function readPasted(text, details, signal) {
  const typed = await checked(details, signal);
  const { documents, notes } = await readFile(new File([text], PASTED), signal);
  const named = (each) => ({ ...each, ...typed, id: each.id.replace(PASTED, () => openingOf(text)) });
  return { documents: documents.map(named), notes: typed.date ? [] : notes };
}

export function openingOf(text) {
  const opening = text.trim().match(OPENING)[0];
  return opening === text.trim() ? opening : `${opening}…`;
}

/** The files of a drop, with those inside its folders, as `[path, file]`. */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesIn(entry);
    const file = item.getAsFile();
    return [[file.name, file]];
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry) {
  if (!entry.isDirectory) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const entries = [];
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length;) entries.push(...batch);
  return (await Promise.all(entries.map(filesIn))).flat();
}

/** The dropped files that the command line would read, and the cause for skipping each of the others. */
export async function withoutStrays(dropped, signal) {
  const byPath = Map.groupBy(dropped, ([path]) => path);
  const { read, skipped } = await api("web/folder", { method: "POST", json: [...byPath.keys()], signal });
  return { files: read.flatMap((path) => byPath.get(path).map(([, file]) => file)), skipped };
}

// The key travels in a header, never a cookie, so a request made by another site carries no sign-in.
import { megabytes } from "./format.js";

const KEY = "surebrief-key";
const NO_ANSWER = 0;

export const session = {
  tenant: null,
  catalogue: null,
  onRefused() {},
  get key() {
    return sessionStorage.getItem(KEY);
  },
  async open(key) {
    // A header cannot hold other characters, and no key has them.
    if (!/^[!-~]+$/.test(key)) throw new ApiError("That is not a key. Check what you pasted.", 401);
    const tenant = await api("v1/me", { key });
    this.catalogue = await api("v1/components", { key });
    this.tenant = tenant;
    sessionStorage.setItem(KEY, key);
  },
  close() {
    sessionStorage.removeItem(KEY);
  },
};

class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the same request might succeed later. */
  get passing() {
    return [NO_ANSWER, 401, 429].includes(this.status) || this.status >= 500;
  }
}

export async function api(path, options) {
  const response = await request(path, options);
  return response.status === 204 ? null : response.json();
}

export async function request(path, { method = "GET", query = {}, json, body, signal, key = session.key } = {}) {
  if (json) body = new Blob([JSON.stringify(json)], { type: "application/json" });
  const limit = session.tenant?.limits.max_request_bytes;
  if (body?.size > limit) {
    throw new ApiError(`Too large: ${megabytes(body.size)}, and this account’s limit is ${megabytes(limit)}.`, 413);
  }
  const url = new URL(path, document.baseURI);
  url.search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const headers = { Authorization: `Bearer ${key}` };
  const response = await fetch(url, { method, headers, body, signal, cache: "no-store" }).catch(() => {
    signal?.throwIfAborted();
    throw new ApiError("The server did not answer. Check your connection, then try again.", NO_ANSWER);
  });
  if (response.ok) return response;
  if (response.status === 401 && key === session.key) session.onRefused();
  const { detail } = await response.json().catch(() => ({}));
  throw new ApiError(detail ?? `The server answered with error ${response.status}.`, response.status);
}

export function isActive(job) {
  return job.status === "queued" || job.status === "running";
}

export function cancelJob(job) {
  return api(`v1/jobs/${job.id}/cancel`, { method: "POST" });
}

/** The job once it has succeeded. `onWaiting` gets it every few seconds until then. */
export async function outcome(job, signal, onWaiting) {
  do {
    if (isActive(job)) onWaiting(job);
    job = await api(`v1/jobs/${job.id}`, { query: { wait: 2 }, signal });
  } while (isActive(job));
  if (job.status === "succeeded") return job;
  throw new Error(job.error ?? "The job was cancelled.");
}

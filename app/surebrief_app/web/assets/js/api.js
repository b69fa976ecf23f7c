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

  /** Whether the server may have acted on the request all the same. */
  get undecided() {
    return this.status === NO_ANSWER || this.status >= 500;
  }

  /** Whether the same request might succeed later. */
  get passing() {
    return this.undecided || [401, 429].includes(this.status);
  }
}

export async function api(path, options) {
  const text = await (await request(path, options)).text();
  return text ? JSON.parse(text) : null;
}

/** The answer is read whole, so that one cut short counts as none. */
export async function request(path, options = {}) {
  const { method = "GET", query = {}, json, signal, key = session.key } = options;
  let { body } = options;
  if (json) body = new Blob([JSON.stringify(json)], { type: "application/json" });
  const limit = session.tenant?.limits.max_request_bytes;
  if (body?.size > limit) {
    throw new ApiError(`Too large: ${megabytes(body.size)}, and this account’s limit is ${megabytes(limit)}.`, 413);
  }
  const url = new URL(path, document.baseURI);
  url.search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const headers = { ...options.headers, Authorization: `Bearer ${key}` };
  const unanswered = () => {
    signal?.throwIfAborted();
    throw new ApiError("The server did not answer. Check your connection.", NO_ANSWER);
  };
  const response = await fetch(url, { method, headers, body, signal, cache: "no-store" }).catch(unanswered);
  if (response.ok) return new Response(await response.arrayBuffer().catch(unanswered));
  if (response.status === 401 && key && key === session.key) session.onRefused();
  const { detail } = await response.json().catch(() => ({}));
  throw new ApiError(detail ?? `The server answered with error ${response.status}.`, response.status);
}

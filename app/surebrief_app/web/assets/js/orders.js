// Submitting a job and awaiting its end. An error says that nothing was made only when the server has said so.
import { api } from "./api.js";
import { pause } from "./polling.js";

const NOTHING_MADE = "No brief was made";

export function isActive(job) {
  return job.status === "queued" || job.status === "running";
}

export function cancelJob(job) {
  return api(`v1/jobs/${job.id}/cancel`, { method: "POST" });
}

/** A function that gives the job. However often it is called, the server makes one. */
export function order(path, json) {
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  let job;
  let mayHaveArrived = false;
  return async () => {
    try {
      return (job ??= await api(path, { method: "POST", json, headers }));
    } catch (error) {
      mayHaveArrived ||= error.undecided;
      error.title = mayHaveArrived ? "The request may not have arrived" : NOTHING_MADE;
      if (error.undecided) error.message += " If it did arrive, trying again shows its result.";
      throw error;
    }
  };
}

/** The job once it has succeeded. `onWaiting(job, isOutOfReach)` is called every few seconds until then. */
export async function outcome(job, signal, onWaiting) {
  if (isActive(job)) onWaiting(job);
  for (;;) {
    try {
      job = await api(`v1/jobs/${job.id}`, { query: { wait: 2 }, signal });
      if (!isActive(job)) break;
      onWaiting(job);
    } catch (error) {
      if (!error.undecided) throw error;
      onWaiting(job, true);
      await pause();
    }
  }
  if (job.status === "succeeded") return job;
  throw Object.assign(new Error(job.error ?? "The job was cancelled."), { title: NOTHING_MADE });
}

const PAUSE_MS = 2000;

export function pause() {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

/** Run `refresh` every few seconds while the tab is in sight, until `signal` ends it. It handles its own errors. */
export async function keepFresh(refresh, signal) {
  for (await pause(); !signal.aborted; await pause()) if (!document.hidden) await refresh();
}

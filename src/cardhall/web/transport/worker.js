/** Register the service worker. Over plain HTTP a browser has none, and the page works without it. */
export async function registerWorker() {
  if (!("serviceWorker" in navigator)) return;
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    // An earlier release had a worker for notifications alone, whose scope was this folder.
    const earlier = await navigator.serviceWorker.getRegistration("/static/");
    if (earlier?.scope === `${location.origin}/static/`) await earlier.unregister();
  } catch {
    // A private window may refuse it.
  }
}

/** Register the service worker. Over plain HTTP a browser has none, and the page works without it. */
export async function registerWorker() {
  if (!("serviceWorker" in navigator)) return;
  try {
    const registration = await navigator.serviceWorker.register("/service-worker.js");
    // An earlier release had a worker for notifications alone, whose scope was this folder.
    const earlier = await navigator.serviceWorker.getRegistration("/static/");
    if (earlier?.scope === `${location.origin}/static/`) await earlier.unregister();
    await registration.update(); // Left to itself, a busy browser may put this off.
  } catch {
    // A private window may refuse it, and the network may fail.
  }
}

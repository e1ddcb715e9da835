// The page's side of service-worker.js.

// A version that has arrived takes over before a game starts, unless another tab is playing. True if the page reloads.
export async function switchToNewVersion() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  if (!registration?.waiting || !navigator.serviceWorker.controller) return false;
  const switched = await new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    navigator.serviceWorker.onmessage = () => resolve(false);
    setTimeout(resolve, 5000, false);
    registration.waiting.postMessage("take over");
  });
  if (switched) location.reload();
  return switched;
}

export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" });
    await registration?.update();
  } catch (error) {
    console.warn(error);
  }
}

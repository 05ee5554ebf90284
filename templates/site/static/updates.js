// Has the site kept for use with no network, and offers each new version.
import { element, say } from "./course.js";

export async function keepOffline() {
  // Only HTTPS and localhost have it.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const hadOne = Boolean(workers.controller);
  const registration = await workers.register("offline.js");
  const offer = () => (element("update").hidden = !(workers.controller && registration.waiting));
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  offer();
  watch();
  registration.addEventListener("updatefound", watch);
  element("refresh").onclick = () => registration.waiting?.postMessage("go");
  // The old version's files are gone by then, for every tab.
  workers.addEventListener("controllerchange", () => hadOne && location.reload());
  await workers.ready;
  element("offline").textContent = say("offline_ready");
}

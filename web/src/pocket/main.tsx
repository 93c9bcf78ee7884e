import { render } from "preact";
import "../theme.css";
import { App } from "../App";
import { reachTablesBy } from "../api/client";
import { toast } from "../shared/Toasts";
import { whenSupported } from "../whenSupported";
import { engine, startEngine } from "./engine";
import { inThisBrowser } from "./transport";
import { Warming } from "./Warming";

/** Only once the engine has its files, so that none is downloaded twice. */
function keepForOffline() {
  if (engine.status.is !== "ready") return;
  engine.onStatus.delete(keepForOffline);
  // A new version waits until every tab is closed. A private window may refuse, and then plays online.
  navigator.serviceWorker?.register("sw.js").then(tellOfTheFirstInstall, () => {});
}

function tellOfTheFirstInstall({ active, installing }: ServiceWorkerRegistration) {
  if (active) return;
  installing?.addEventListener("statechange", () => {
    if (installing.state === "activated") toast("Zilch is ready for flight mode.");
    if (installing.state === "redundant" && !navigator.serviceWorker.controller)
      toast("Zilch is not ready for flight mode. Reload it on a good connection.");
  });
}

/** Firefox asks the player, so this waits until there is a game to keep. */
function askToKeepGames() {
  engine.onView.delete(askToKeepGames);
  navigator.storage?.persist?.();
}

whenSupported(() => {
  engine.onStatus.add(keepForOffline);
  engine.onView.add(askToKeepGames);
  startEngine();
  reachTablesBy(inThisBrowser);
  render(
    <Warming>
      <App />
    </Warming>,
    document.getElementById("app") as HTMLElement,
  );
});

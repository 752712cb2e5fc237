import { createRoot } from "react-dom/client";
import { App } from "./App";
import { followBrowser } from "./live/tab-socket";
import { followUpdates } from "./pwa/updates";

createRoot(document.getElementById("root")!).render(<App />);
followBrowser();
followUpdates();

// Plain HTTP has no service workers. There, and wherever one is refused, the client only lacks its offline start.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  navigator.serviceWorker.register("/service-worker.js").catch(() => undefined);
}

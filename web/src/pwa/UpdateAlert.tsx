import { useState } from "react";
import { routeAt } from "../site/routes";
import { siteText } from "../text/site";
import { Icon } from "../ui/Icon";
import { usePath } from "../ui/router";
import { useUpdateHeld } from "./updates";

export function UpdateAlert() {
  const held = useUpdateHeld();
  const path = usePath();
  const [dismissed, setDismissed] = useState(false);
  if (!held || dismissed || routeAt(path).policy.updateWaitsFor === "game") return null;
  return (
    <div className="alert">
      <p>{siteText.updateReady}</p>
      <button className="button button-secondary" onClick={() => location.reload()}>
        {siteText.reload}
      </button>
      <button className="icon-button" aria-label={siteText.dismiss} onClick={() => setDismissed(true)}>
        <Icon name="cross" />
      </button>
    </div>
  );
}

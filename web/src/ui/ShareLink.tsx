import { useState } from "react";
import { commonText } from "../text/common";
import { CopyLink } from "./CopyLink";
import { Icon } from "./Icon";

interface Props {
  label: string;
  path: string;
  /** The sentence that goes with the link. */
  message: string;
}

/** A link to copy, and the device's share sheet where it has one. Plain HTTP has none. */
export function ShareLink({ label, path, message }: Props) {
  const [sharable, setSharable] = useState("share" in navigator);

  async function share() {
    try {
      await navigator.share({ title: commonText.product, text: message, url: location.origin + path });
    } catch (error) {
      const dismissed = error instanceof DOMException && error.name === "AbortError";
      if (!dismissed) setSharable(false);
    }
  }

  return (
    <>
      {sharable && (
        <button className="button button-secondary button-row" onClick={() => void share()}>
          <Icon name="share" />
          {commonText.share}
        </button>
      )}
      <CopyLink label={label} path={path} />
    </>
  );
}

import { lazy, type ComponentType } from "react";
import { commonText } from "../text/common";
import { Notice } from "../ui/Notice";

function PageMissing() {
  return (
    <Notice title={commonText.pageMissing}>
      <button className="button" onClick={() => location.reload()}>
        {commonText.retry}
      </button>
    </Notice>
  );
}

/** A page whose code is fetched when it is first opened. */
export function lazyPage<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => PageMissing) }));
}

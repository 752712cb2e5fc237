import { useEffect, type ComponentType } from "react";
import { loadCatalogue, loadedCatalogue } from "../i18n/catalogue";
import { reloadIfServed } from "../pwa/updates";
import { commonText } from "../text/common";
import { Loading, Notice } from "../ui/Notice";
import { useInterval } from "../ui/useInterval";
import { useLoaded } from "../ui/useLoaded";

const RETRY_MS = 3000;

const retry = () => void reloadIfServed();

function PageMissing() {
  useInterval(retry, RETRY_MS);
  useEffect(retry, []);
  return (
    <Notice title={commonText.pageMissing} icon="offline">
      <p>{commonText.offlineReason}</p>
      <button className="button" onClick={() => location.reload()}>
        {commonText.retry}
      </button>
    </Notice>
  );
}

/** A page whose code is fetched when it is first opened, or on `preload`. React's `lazy` would hold it back 300 ms. */
export function lazyPage<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Page: ComponentType<Props> | undefined;

  async function fetchPage() {
    await loadCatalogue(loadedCatalogue().language);
    Page = await load();
    return Page;
  }

  function preload() {
    if (navigator.onLine) fetchPage().catch(() => undefined);
  }

  function LazyPage(props: Props) {
    const { error } = useLoaded(fetchPage, []);
    if (Page) return <Page {...props} />;
    return error ? <PageMissing /> : <Loading />;
  }
  return Object.assign(LazyPage, { preload });
}

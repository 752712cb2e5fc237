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

type Page = ComponentType<object>;
type LoadPage = () => Promise<unknown>;

const fetched = new Map<LoadPage, Page>();

async function fetchPage(load: LoadPage): Promise<Page> {
  await loadCatalogue(loadedCatalogue().language);
  const page = (await load()) as Page;
  fetched.set(load, page);
  return page;
}

export function preloadPage(load: LoadPage): void {
  if (navigator.onLine) fetchPage(load).catch(() => undefined);
}

/** A page whose code is fetched when it is first opened, unless preloaded. React's `lazy` would hold it back 300 ms. */
export function lazyPage(load: LoadPage): Page {
  return function LazyPage(props) {
    const { error } = useLoaded(() => fetchPage(load), []);
    const Page = fetched.get(load);
    if (Page) return <Page {...props} />;
    return error ? <PageMissing /> : <Loading />;
  };
}

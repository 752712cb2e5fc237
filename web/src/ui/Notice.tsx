import type { ReactNode } from "react";
import logo from "../art/logo.svg";
import { commonText } from "../text/common";
import { Link, paths } from "./router";
import type { Loaded } from "./useLoaded";

/** A page with one thing to say. */
export function Notice({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <section className="card notice">
      <img src={logo} alt="" width="88" height="88" />
      <h1>{title}</h1>
      {children}
      <Link href={paths.home}>{commonText.home}</Link>
    </section>
  );
}

export function Loading() {
  return (
    <p className="loading" role="status">
      {commonText.loading}
    </p>
  );
}

/** Stands in for a page that is still loading, or could not be loaded. */
export function NotLoaded({ error, retry }: Loaded<unknown>) {
  if (!error) return <Loading />;
  return (
    <Notice title={error}>
      <button className="button" onClick={retry}>
        {commonText.retry}
      </button>
    </Notice>
  );
}

export function ErrorLine({ error }: { error: string | null | undefined }) {
  if (!error) return null;
  return (
    <p className="error" role="alert">
      {error}
    </p>
  );
}

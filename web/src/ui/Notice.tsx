import type { ReactNode } from "react";
import logo from "../art/logo.svg";
import { commonText } from "../text/common";
import { Link, paths } from "./router";
import type { Loaded } from "./useLoaded";

/** A page with one thing to say. An `urgent` one has come unasked, so a screen reader reads it out. */
export function Notice({ title, urgent, children }: { title: string; urgent?: boolean; children?: ReactNode }) {
  return (
    <section className="card notice" role={urgent ? "alert" : undefined}>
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

/** As `NotLoaded`, for a part of a card. */
export function Pending({ error, retry }: Loaded<unknown>) {
  if (!error) return <small>{commonText.loading}</small>;
  return (
    <>
      <ErrorLine error={error} />
      <button className="text-button" onClick={retry}>
        {commonText.retry}
      </button>
    </>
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

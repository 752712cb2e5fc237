import type { ReactNode } from "react";
import logo from "../art/logo.svg";
import { commonText } from "../text/common";
import { Icon, type IconName } from "./Icon";
import { Link, paths } from "./router";
import type { Loaded } from "./useLoaded";

function Emblem({ icon }: { icon: IconName }) {
  return (
    <span className="emblem">
      <Icon name={icon} />
    </span>
  );
}

interface NoticeProps {
  title: string;
  icon?: IconName;
  /** It has come unasked, so a screen reader reads it out. */
  urgent?: boolean;
  children?: ReactNode;
}

/** A page with one thing to say. */
export function Notice({ title, icon, urgent, children }: NoticeProps) {
  return (
    <section className="card notice" role={urgent ? "alert" : undefined}>
      {icon ? <Emblem icon={icon} /> : <img src={logo} alt="" width="88" height="88" />}
      <h1>{title}</h1>
      {children}
      <Link href={paths.home}>{commonText.home}</Link>
    </section>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  hint?: string;
  /** What would fill it: a button or a link. */
  children?: ReactNode;
}

/** Stands in a card for a list with nothing in it yet. */
export function Empty({ icon, title, hint, children }: EmptyProps) {
  return (
    <div className="empty-state">
      <Emblem icon={icon} />
      <strong>{title}</strong>
      {hint && <p>{hint}</p>}
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div className="loading" role="status">
      <img src={logo} alt="" width="64" height="64" />
      <h1>{commonText.loading}</h1>
    </div>
  );
}

export function OfflineNotice({ retry }: { retry: () => void }) {
  return (
    <Notice title={commonText.offline} icon="offline">
      <p>{commonText.offlineReason}</p>
      <button className="button" onClick={retry}>
        {commonText.retry}
      </button>
    </Notice>
  );
}

/** Stands in for a page that is still loading, or could not be loaded. */
export function NotLoaded({ error, offline, retry }: Loaded<unknown>) {
  if (!error) return <Loading />;
  if (offline) return <OfflineNotice retry={retry} />;
  return (
    <Notice title={error} icon="alert">
      <button className="button" onClick={retry}>
        {commonText.retry}
      </button>
    </Notice>
  );
}

/** As `NotLoaded`, for a part of a card. */
export function Pending({ error, retry }: Loaded<unknown>) {
  if (!error) {
    return (
      <div className="skeleton">
        <span className="unseen">{commonText.loading}</span>
        <i />
        <i />
      </div>
    );
  }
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

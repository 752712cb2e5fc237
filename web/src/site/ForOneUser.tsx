import { Fragment, useState, type ReactNode } from "react";
import { useSession } from "../session/session";
import { siteText } from "../text/site";
import { usePath } from "../ui/router";
import { routeAt } from "./routes";

/** Opens the page afresh when its user has gone, so that nothing they typed or were shown is left for the next. */
export function ForOneUser({ children }: { children: ReactNode }) {
  const user = useSession().user?.id;
  const path = usePath();
  const { whenUserGoes } = routeAt(path).policy;
  const [page, setPage] = useState({ user, path, openings: 0, reopened: false });

  if (page.user !== user || page.path !== path) {
    const userWent = page.user !== undefined && page.user !== user && whenUserGoes !== "stay";
    setPage({ user, path, openings: page.openings + Number(userWent), reopened: userWent && page.path === path });
  }

  return (
    <>
      {page.reopened && whenUserGoes === "reopen_with_note" && (
        <p className="notes" role="status">
          {siteText.reopened}
        </p>
      )}
      <Fragment key={page.openings}>{children}</Fragment>
    </>
  );
}

import { Fragment, useState, type ReactNode } from "react";
import { useSession } from "../session/session";
import { siteText } from "../text/site";
import { paths, usePath } from "../ui/router";

/** These change the user themselves, and may have more to show afterwards. */
const ENTRANCES = [paths.signIn, paths.recover];

/** Opens the page afresh when its user has gone, so that nothing they typed or were shown is left for the next. */
export function ForOneUser({ children }: { children: ReactNode }) {
  const user = useSession().user?.id;
  const path = usePath();
  const [page, setPage] = useState({ user, path, openings: 0, reopened: false });

  if (page.user !== user || page.path !== path) {
    const userWent = page.user !== undefined && page.user !== user && !ENTRANCES.includes(path);
    setPage({ user, path, openings: page.openings + Number(userWent), reopened: userWent && page.path === path });
  }

  return (
    <>
      {page.reopened && path !== paths.home && (
        <p className="notes" role="status">
          {siteText.reopened}
        </p>
      )}
      <Fragment key={page.openings}>{children}</Fragment>
    </>
  );
}

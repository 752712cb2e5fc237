import type { ReactNode } from "react";
import { useSession } from "../session/session";
import { siteText } from "../text/site";
import { Link, paths, usePath } from "../ui/router";
import { routeAt } from "./routes";

export function UnlessBanned({ children }: { children: ReactNode }) {
  const { banned } = useSession();
  const path = usePath();
  if (!banned || routeAt(path).policy.openToBanned) return children;
  return (
    <section className="card notice" role="alert">
      <h1>{siteText.banned}</h1>
      <p>{siteText.bannedReason}</p>
      <Link href={paths.signIn}>{siteText.someoneElse}</Link>
    </section>
  );
}

import type { ReactNode } from "react";
import { useSession } from "../session/session";
import { OfflineNotice } from "../ui/Notice";
import { usePath } from "../ui/router";
import { routeAt } from "./routes";

/** Until the server has said who this is, only a page that opens offline is shown. */
export function UnlessUnreached({ children }: { children: ReactNode }) {
  const { unknown, refresh } = useSession();
  const path = usePath();
  if (!unknown || routeAt(path).policy.opensOffline) return children;
  return <OfflineNotice retry={() => void refresh().catch(() => undefined)} />;
}

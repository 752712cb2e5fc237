import type { ReactNode } from "react";
import { useSession } from "../session/session";
import { OfflineNotice } from "../ui/Notice";
import { paths, usePath } from "../ui/router";

/** Until the server has said who this is, any page but the first would take a player for a stranger. */
export function UnlessUnreached({ children }: { children: ReactNode }) {
  const { unknown, refresh } = useSession();
  const path = usePath();
  if (!unknown || path === paths.home) return children;
  return <OfflineNotice retry={() => void refresh().catch(() => undefined)} />;
}

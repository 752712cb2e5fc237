import { useLobby } from "../lobby/lobby";
import { useSession } from "../session/session";
import { navigate, paths } from "../ui/router";

/** Makes a request that ends this session, and then goes to the home page as nobody. */
export function useLeaving() {
  const { refresh } = useSession();
  const { dismissSignedOut } = useLobby();
  return async (end: () => Promise<unknown>) => {
    await end();
    await refresh();
    dismissSignedOut();
    navigate(paths.home);
  };
}

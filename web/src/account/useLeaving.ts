import { useSession } from "../session/session";
import { navigate, paths } from "../ui/router";

/** Makes a request that ends this session, and then goes to the home page as nobody. */
export function useLeaving() {
  const { refresh } = useSession();
  return async (end: () => Promise<unknown>) => {
    await end();
    await refresh();
    navigate(paths.home);
  };
}

import { boardsApi } from "../api/boards";
import { useLoaded } from "../ui/useLoaded";
import { useSession } from "./session";

export function useMyBoards() {
  const userId = useSession().user?.id;
  return useLoaded(async () => (userId ? boardsApi.mine() : []), [userId]);
}

import { useCallback } from "react";
import { boardsApi } from "../api/boards";
import { useLoaded } from "../ui/useLoaded";
import { useSession } from "./session";

export function useMyBoards() {
  const userId = useSession().user?.id;
  return useLoaded(useCallback(async () => (userId ? boardsApi.mine() : []), [userId]));
}

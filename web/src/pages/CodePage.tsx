import { useCallback, useEffect } from "react";
import { api } from "../api/http";
import { NotLoaded } from "../ui/Notice";
import { navigate, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

/** A short link, which leads on to the room with that code. */
export function CodePage({ code }: { code: string }) {
  const room = useLoaded(useCallback(() => api.findRoom(code), [code]));
  const id = room.value?.id;
  useEffect(() => {
    if (id) navigate(paths.game(id), "replaceState");
  }, [id]);
  return <NotLoaded {...room} />;
}

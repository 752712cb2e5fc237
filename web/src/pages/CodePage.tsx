import { useEffect } from "react";
import { pathOfCode } from "../home/codes";
import { NotLoaded } from "../ui/Notice";
import { navigate } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

/** A short link, which leads on to the room or the tournament with that code. */
export function CodePage({ code }: { code: string }) {
  const destination = useLoaded(() => pathOfCode(code), [code]);
  const path = destination.value;
  useEffect(() => {
    if (path) navigate(path, "replaceState");
  }, [path]);
  return <NotLoaded {...destination} />;
}

import type { FormEvent } from "react";
import type { Snapshot } from "../api/types";
import { useSession } from "../session/session";
import { navigate, paths } from "../ui/router";
import { useAction } from "../ui/useAction";

type MakeGame = () => Promise<Snapshot>;

/** Makes a game under the name in the name field, and goes to it. */
export function useGameOpener() {
  const { signIn } = useSession();
  const { run, busy, error } = useAction();

  const open = (make: MakeGame) =>
    run(async () => {
      await signIn();
      navigate(paths.game((await make()).id));
    });

  const submit = (make: MakeGame) => (event: FormEvent) => {
    event.preventDefault();
    open(make);
  };

  return { open, submit, busy, error };
}

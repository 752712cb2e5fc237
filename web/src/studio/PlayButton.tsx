import { startAgainstBots } from "../room/flows";
import { useSession } from "../session/session";
import { studioText } from "../text/studio";
import { navigate, paths } from "../ui/router";
import type { Action } from "../ui/useAction";
import type { Design } from "./design";
import { checked } from "./mistakes";

interface Props {
  design: Design;
  /** Of somebody else's board. */
  savedId?: string;
  action: Action;
}

/** Starts a game against bots on the design as it stands, saved or not. */
export function PlayButton({ design, savedId, action }: Props) {
  const { signIn } = useSession();

  async function play() {
    const playable = checked(design);
    await signIn();
    navigate(paths.game((await startAgainstBots({ ...playable, saved_board: savedId })).id));
  }

  return (
    <button className="button button-primary" aria-disabled={action.busy} onClick={() => action.run(play)}>
      {studioText.play}
    </button>
  );
}

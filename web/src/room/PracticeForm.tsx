import { useState, type FormEvent } from "react";
import type { BotLevel } from "../api/types";
import { useSession } from "../session/session";
import { homeText } from "../text/home";
import { roomText } from "../text/room";
import { ErrorLine } from "../ui/Notice";
import { navigate, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { BotLevelField } from "./BotLevelField";
import { CLASSIC_RULES, standardBoard } from "./draft";
import { startAgainstBots } from "./flows";
import { PowerUpsSwitch } from "./PowerUpsSwitch";

/** Starts a game against one bot, with no clock. */
export function PracticeForm() {
  const { signIn } = useSession();
  const { run, busy, error } = useAction();
  const [level, setLevel] = useState<BotLevel>("medium");
  const [powerUps, setPowerUps] = useState(true);

  function practise(event: FormEvent) {
    event.preventDefault();
    const game = { board: standardBoard(powerUps), rules: { ...CLASSIC_RULES, power_ups: powerUps } };
    run(async () => {
      await signIn();
      navigate(paths.game((await startAgainstBots(game, [level])).id));
    });
  }

  return (
    <form className="card" onSubmit={practise}>
      <h2>{homeText.practice}</h2>
      <PowerUpsSwitch checked={powerUps} onChange={setPowerUps} />
      <div className="inline-form">
        <BotLevelField value={level} onChange={setLevel} />
        <button className="button" aria-disabled={busy}>
          {homeText.practise}
        </button>
      </div>
      {!powerUps && <small>{roomText.levelsNeedPowerUps}</small>}
      <ErrorLine error={error} />
    </form>
  );
}

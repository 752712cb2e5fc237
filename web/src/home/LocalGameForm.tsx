import { useState } from "react";
import { TokenFace } from "../board/TokenFace";
import { MAX_SEATS, standardGame, startOnThisDevice } from "../room/flows";
import { PowerUpsSwitch } from "../room/PowerUpsSwitch";
import { useSession } from "../session/session";
import { commonText } from "../text/common";
import { homeText } from "../text/home";
import { roomText } from "../text/room";
import { Icon } from "../ui/Icon";
import { ErrorLine } from "../ui/Notice";
import { useGameOpener } from "./useGameOpener";

/** Tokens show initials, so a suggestion avoids those that are taken. */
function suggestBeside(names: string[]): string {
  const suggestions = Array.from({ length: 50 }, commonText.suggestName);
  return suggestions.find((fresh) => names.every((name) => name[0] !== fresh[0])) ?? suggestions[0]!;
}

/** Starts a game for people who pass one device round. */
export function LocalGameForm() {
  const { name: ownName } = useSession();
  const { submit, busy, error } = useGameOpener();
  const [others, setOthers] = useState(() => [suggestBeside([ownName])]);
  const [powerUps, setPowerUps] = useState(false);
  const rename = (index: number, name: string) => setOthers(others.map((old, at) => (at === index ? name : old)));

  return (
    <form className="stack" onSubmit={submit(() => startOnThisDevice(standardGame(powerUps), others))}>
      <ol className="local-players">
        <li>
          <TokenFace seat={0} name={ownName} />
          <bdi className="name">{ownName}</bdi>
        </li>
        {others.map((name, index) => (
          <li key={index} className="inline-form">
            <TokenFace seat={index + 1} name={name} />
            <input
              aria-label={homeText.playerNumber(index + 2)}
              value={name}
              onChange={(event) => rename(index, event.target.value)}
              onFocus={(event) => event.target.select()}
              dir="auto"
              autoComplete="off"
              required
            />
            {others.length > 1 && (
              <button
                type="button"
                className="icon-button"
                aria-label={homeText.removePlayer(index + 2)}
                onClick={() => setOthers(others.filter((_, at) => at !== index))}
              >
                <Icon name="cross" />
              </button>
            )}
          </li>
        ))}
      </ol>
      <button
        type="button"
        className="button"
        disabled={1 + others.length === MAX_SEATS}
        onClick={() => setOthers([...others, suggestBeside([ownName, ...others])])}
      >
        {homeText.addPlayer}
      </button>
      <PowerUpsSwitch checked={powerUps} onChange={setPowerUps} />
      <ErrorLine error={error} />
      <button className="button button-primary" aria-disabled={busy}>
        {roomText.start}
      </button>
    </form>
  );
}

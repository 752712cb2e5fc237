import { useState } from "react";
import { owns, soleSeat } from "../api/table";
import type { Snapshot } from "../api/types";
import { useSession } from "../session/session";
import type { Scene } from "../stage/useScene";
import { controlsText } from "../text/controls";
import { describeAhead, describeWhere } from "../text/survey";
import { KeysDialog } from "./KeysDialog";
import { useShortcuts } from "./shortcuts";
import "../styles/survey.css";

interface Answer {
  text: string;
  /** Counts the questions, so that the same answer is read out again. */
  number: number;
  /** The number of turns that had been shown. After another, the answer no longer holds. */
  shown: number;
}

/** Tells the board in words, on request. */
export function Survey({ game, scene: { positions, activeSeat, shown } }: { game: Snapshot; scene: Scene }) {
  const { user } = useSession();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [showsKeys, setShowsKeys] = useState(false);

  const outlook = { ...game, positions, you: soleSeat(user, game) };
  const ownSeats = [...game.seats.keys()].filter(
    (seat) => owns(user, game.seats[seat]) && !game.seats[seat]?.departure,
  );
  const asker = ownSeats.find((seat) => seat === activeSeat) ?? ownSeats[0] ?? activeSeat ?? 0;

  const say = (text: string) => setAnswer({ text, shown, number: (answer?.number ?? 0) + 1 });
  const askWhere = () => say(describeWhere(outlook));
  const askAhead = () => say(describeAhead(outlook, asker));
  const showKeys = () => setShowsKeys(true);
  useShortcuts({ w: askWhere, a: askAhead, "?": showKeys });

  return (
    <div className="survey">
      <button className="button button-small" onClick={askWhere}>
        {controlsText.where}
      </button>
      <button className="button button-small" onClick={askAhead}>
        {controlsText.ahead}
      </button>
      <button className="button button-small survey-keys" onClick={showKeys}>
        {controlsText.keys}
      </button>
      <div className="survey-answer" role="status">
        {answer?.shown === shown && <p key={answer.number}>{answer.text}</p>}
      </div>
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </div>
  );
}

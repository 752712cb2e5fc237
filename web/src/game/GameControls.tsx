import { memo, useState } from "react";
import { api } from "../api/http";
import { isHost, owns, soleSeat } from "../api/table";
import type { Seat, Snapshot } from "../api/types";
import { RulesList } from "../room/RulesList";
import { useSession } from "../session/session";
import { gameText } from "../text/game";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";

function ResignButton({ label, onConfirm }: { label: string; onConfirm: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button className="button button-small" onClick={() => setAsking(!asking)}>
        {asking ? gameText.keepPlaying : label}
      </button>
      {asking && (
        <button className="button button-small button-danger" onClick={onConfirm}>
          {gameText.confirmResign}
        </button>
      )}
    </>
  );
}

export const GameControls = memo(function GameControls({ game }: { game: Snapshot }) {
  const { user } = useSession();
  const { run, error } = useAction();
  const [showRules, setShowRules] = useState(false);
  const hosting = isHost(user, game);
  const inPlay = (seat: Seat) => seat.control !== "forfeited" && seat.position < game.board.size;
  const seats = [...game.seats.entries()].filter(([, seat]) => inPlay(seat));
  const absent = seats.filter(([, seat]) => hosting && seat.control === "human" && !seat.present);

  return (
    <section className="controls">
      <button className="button button-small" aria-expanded={showRules} onClick={() => setShowRules(!showRules)}>
        {gameText.rules}
      </button>
      {hosting && !game.public && (
        <button
          className="button button-small"
          onClick={() => run(() => api[game.paused ? "resume" : "pause"](game.id))}
        >
          {game.paused ? gameText.resume : gameText.pause}
        </button>
      )}
      {absent.map(([index, seat]) => (
        <button key={index} className="button button-small" onClick={() => run(() => api.standIn(game.id, index))}>
          {gameText.handToBot(seat.name)}
        </button>
      ))}
      {seats
        .filter(([, seat]) => owns(user, seat))
        .map(([index, seat]) => (
          <ResignButton
            key={index}
            label={index === soleSeat(user, game) ? gameText.resign : gameText.resignSeat(seat.name)}
            onConfirm={() => run(() => api.resign(game.id, index))}
          />
        ))}
      <ErrorLine error={error} />
      {showRules && (
        <div className="card">
          <RulesList game={game} />
        </div>
      )}
    </section>
  );
});

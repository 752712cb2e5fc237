import type { ReactNode } from "react";
import { owns } from "../api/table";
import type { Seat, Snapshot } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import { Hand } from "../items/Hand";
import { useSession } from "../session/session";
import type { Scene } from "../stage/useScene";
import { gameText } from "../text/game";
import { BotBadge } from "./BotBadge";
import { useSecondsLeft } from "./useSecondsLeft";

const Warning = ({ children }: { children: ReactNode }) => <span className="badge badge-warning">{children}</span>;

/** Says who is really playing a seat, when it is not simply its owner. */
export function SeatStatus({ seat, skewMs }: { seat: Seat; skewMs: number }) {
  const heldSeconds = useSecondsLeft(seat.forfeits_at, skewMs);
  if (seat.departure) return <Warning>{gameText.departures[seat.departure]}</Warning>;
  return (
    <>
      {seat.control === "stand_in" && <Warning>{gameText.standIn}</Warning>}
      {seat.control === "human" && !seat.present && <Warning>{gameText.away}</Warning>}
      {heldSeconds !== null && <Warning>{gameText.heldFor(heldSeconds)}</Warning>}
      {seat.misses > 0 && <Warning>{gameText.misses(seat.misses)}</Warning>}
    </>
  );
}

interface Props {
  game: Snapshot;
  scene: Scene;
  status?: (seat: Seat) => ReactNode;
}

export function Players({ game, scene, status }: Props) {
  const { user } = useSession();
  return (
    <ol className="players" aria-label={gameText.players}>
      {game.seats.map((seat, index) => {
        const position = scene.positions[index] ?? 0;
        return (
          <li key={index} className={`player seat-${index}`} aria-current={index === scene.activeSeat}>
            <TokenFace seat={index} name={seat.name} />
            <bdi className="name">{seat.name}</bdi>
            {game.rules.power_ups && <Hand items={scene.hands[index] ?? []} />}
            <span className="player-details">
              <span className="player-position">{gameText.position(position)}</span>
              {owns(user, seat) && <span className="badge badge-you">{gameText.you}</span>}
              {seat.bot && <BotBadge level={seat.bot} />}
              {position === game.board.size && <span className="badge">{gameText.finished}</span>}
              {status?.(seat)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

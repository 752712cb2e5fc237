import { api, recordAddress } from "../api/http";
import type { GameRecord } from "../api/types";
import { verify, type Verdict } from "../fairness/verify";
import { witness } from "../fairness/witness";
import { commonText } from "../text/common";
import { fairnessText } from "../text/fairness";
import { Icon, type IconName } from "../ui/Icon";
import { useLoaded } from "../ui/useLoaded";

const ICONS: Record<Verdict["kind"], IconName> = {
  verified: "check",
  consistent: "info",
  unknown_format: "info",
  failed: "alert",
};

export function RecordLink({ gameId }: { gameId: string }) {
  return (
    <a href={recordAddress(gameId)} download={`serpentine-${gameId}.json`}>
      {fairnessText.download}
    </a>
  );
}

/** Checks `record`, so that a page vouches for the very turns that it shows, or else fetches the record. */
export function DiceCheck({ gameId, record }: { gameId: string; record?: GameRecord }) {
  const {
    value: verdict,
    error,
    retry,
  } = useLoaded(
    async () => verify(gameId, record ?? (await api.record(gameId)), witness.evidence(gameId)),
    [gameId, record],
  );
  const [headline, detail] = verdict ? fairnessText.verdict(verdict) : [];

  return (
    <div className={`verdict verdict-${verdict?.kind ?? "pending"}`} role="status">
      <Icon name={verdict ? ICONS[verdict.kind] : "info"} />
      <div>
        {headline && <strong>{headline}</strong>}
        <p>{detail ?? (error ? fairnessText.unavailable : fairnessText.checking)}</p>
        {verdict?.kind === "failed" && <RecordLink gameId={gameId} />}
        {error && (
          <button className="text-button" onClick={retry}>
            {commonText.retry}
          </button>
        )}
      </div>
    </div>
  );
}

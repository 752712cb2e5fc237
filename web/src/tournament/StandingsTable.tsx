import type { ReactNode } from "react";
import type { Standing, Tournament } from "../api/tournament";
import { BotBadge } from "../game/BotBadge";
import { number } from "../text/format";
import { tournamentText as text } from "../text/tournament";
import { classes } from "../ui/classes";
import { Link, paths } from "../ui/router";

const TIE_BREAKS = ["opponents", "wins", "cells"] as const;

interface Props {
  tournament: Tournament;
  standings: Standing[];
  /** A projector shows only names and figures. */
  plain?: boolean;
  action?: (standing: Standing) => ReactNode;
}

/** All that is known of an entrant besides their name. */
function Details({ tournament, standing }: { tournament: Tournament; standing: Standing }) {
  const { user, state, game, places } = standing;
  const results = places.flatMap((result) => (result === null ? [] : text.outcome(result)));
  const obvious = state === "waiting" || state === "done" || state === "playing" || state === "bye";
  return (
    <>
      <small className="cup-entrant">
        {results.length > 0 && <span>{results.join(" · ")}</span>}
        {!obvious && <span className="badge">{text.states[state]}</span>}
        {game && (
          <Link className="cup-watch" href={paths.game(game)} aria-label={text.watchPlayer(user.name)}>
            {text.watch}
          </Link>
        )}
      </small>
      {tournament.format === "swiss" && results.length > 0 && (
        <small className="cup-folded">{text.tieBreakLine(standing)}</small>
      )}
    </>
  );
}

function Row({ tournament, standing, plain, action }: Omit<Props, "standings"> & { standing: Standing }) {
  const { rank, user, bot, points, reached } = standing;
  const mine = !plain && user.id === tournament.you?.user.id;
  const started = tournament.round > 0;
  const swiss = started && tournament.format === "swiss";
  return (
    <tr aria-current={mine}>
      <td className="cup-rank">{number(rank)}</td>
      <th scope="row">
        <span className="cup-entrant">
          <bdi className="name">{user.name}</bdi>
          {mine && <span className="badge badge-you">{text.you}</span>}
          {bot && !plain && <BotBadge level={bot} />}
        </span>
        {!plain && <Details tournament={tournament} standing={standing} />}
      </th>
      {started && <td className="cup-score">{number(swiss ? points : reached)}</td>}
      {swiss &&
        TIE_BREAKS.map((key) => (
          <td key={key} className="cup-tie-break">
            {number(standing[key])}
          </td>
        ))}
      {action && <td className="cup-action">{action(standing)}</td>}
    </tr>
  );
}

export function StandingsTable({ standings, ...shared }: Props) {
  const { round, format, entrants } = shared.tournament;
  const swiss = round > 0 && format === "swiss";
  return (
    <table className={classes("cup-standings", entrants > 99 && "cup-standings-long")}>
      <thead>
        <tr>
          <th scope="col" className="cup-rank">
            <span aria-hidden="true">#</span>
            <span className="unseen">{text.columns.rank}</span>
          </th>
          <th scope="col">{text.columns.name}</th>
          {round > 0 && (
            <th scope="col" className="cup-score">
              {swiss ? text.columns.points : text.roundLabel}
            </th>
          )}
          {swiss &&
            TIE_BREAKS.map((key) => (
              <th key={key} scope="col" className="cup-tie-break">
                {text.columns[key]}
              </th>
            ))}
          {shared.action && (
            <th scope="col" className="cup-action">
              <span className="unseen">{text.remove}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <Row key={standing.user.id} standing={standing} {...shared} />
        ))}
      </tbody>
    </table>
  );
}

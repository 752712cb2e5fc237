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
  /** A projector has no links, and no viewer to point out. */
  plain?: boolean;
  action?: (standing: Standing) => ReactNode;
}

function State({ standing: { state, game, user }, plain }: { standing: Standing; plain?: boolean }) {
  if (state === "waiting" || state === "done") return null;
  if (state !== "playing" || !game || plain) return <span className="badge">{text.states[state]}</span>;
  return (
    <Link className="cup-watch" href={paths.game(game)} aria-label={text.watchPlayer(user.name)}>
      {text.watch}
    </Link>
  );
}

function Row({ tournament, standing, plain, action }: Omit<Props, "standings"> & { standing: Standing }) {
  const { rank, user, bot, places, points, reached } = standing;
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
          {bot && <BotBadge level={bot} />}
          <State standing={standing} plain={plain} />
        </span>
        {!plain && places.some(Boolean) && <small>{places.slice(0, reached).map(text.outcome).join(" · ")}</small>}
        {!plain && swiss && <small className="cup-folded">{text.tieBreakLine(standing)}</small>}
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

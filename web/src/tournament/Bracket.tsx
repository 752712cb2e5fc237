import { useEffect, useRef, type CSSProperties } from "react";
import type { Round, Tournament } from "../api/tournament";
import { tournamentText as text } from "../text/tournament";
import { classes } from "../ui/classes";
import { range } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Notice";
import { layOutBracket, type Line } from "./bracket-layout";
import { ByeCard, TableCard } from "./TableCard";
import { useWholeRounds } from "./useTournament";
import { useWide } from "./useWide";

/** Larger rounds are left to the list of tables. */
export const BRACKET_TABLES = 16;

/** Beside the latest round, when the bracket has been scrolled to it. */
const MARGIN_PX = 24;

function Lines({ lines, rows, mine }: { lines: Line[]; rows: number; mine?: string }) {
  return (
    <svg className="bracket-lines" viewBox={`0 0 2 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
      {lines.map(({ user, from, to }) => (
        <path key={user} className={classes(user === mine && "mine")} d={`M0 ${from}C1 ${from} 1 ${to} 2 ${to}`} />
      ))}
    </svg>
  );
}

interface Props {
  tournament: Tournament;
  rounds: Round[];
  spread: boolean;
  plain?: boolean;
}

export function BracketTree({ tournament, rounds, spread, plain }: Props) {
  const { columns, rows } = layOutBracket(rounds, spread);
  const last = rounds.at(-1)?.number ?? 0;
  const toCome = tournament.status === "running" ? range(last + 1, tournament.total_rounds) : [];
  const size = { "--rows": rows, "--columns": columns.length + toCome.length } as CSSProperties;
  const shared = { tournament, plain };

  return (
    <div className={classes("bracket", spread && "bracket-spread")} style={size}>
      {columns.map(({ round, cards, lines }) => (
        <div key={round} className="bracket-round" data-current={round === last || undefined}>
          <h3>{text.roundName(tournament, round)}</h3>
          <div className="bracket-cards">
            {cards.map(({ table, people: [first], top }) => (
              <div key={first?.id} style={{ "--top": top } as CSSProperties}>
                {table ? <TableCard table={table} {...shared} /> : first && <ByeCard user={first} {...shared} />}
              </div>
            ))}
            <Lines lines={lines} rows={rows} mine={plain ? undefined : tournament.you?.user.id} />
          </div>
        </div>
      ))}
      {toCome.map((round) => (
        <div key={round} className="bracket-round">
          <h3>{text.roundName(tournament, round)}</h3>
          <div className="bracket-cards bracket-awaited">
            <p>
              {round === tournament.total_rounds && <Icon name="finish" />}
              {text.drawnAfter(round - 1)}
            </p>
          </div>
        </div>
      ))}
    </div>
  );
}

export function Bracket({ tournament, first }: { tournament: Tournament; first: number }) {
  const loaded = useWholeRounds(tournament, first, BRACKET_TABLES);
  const wide = useWide(700);

  const scroller = useRef<HTMLDivElement>(null);
  const latest = loaded.value?.at(-1)?.number;
  useEffect(() => {
    const view = scroller.current;
    const column = view?.querySelector<HTMLElement>("[data-current]");
    if (view && column) view.scrollLeft = column.offsetLeft + column.offsetWidth + MARGIN_PX - view.clientWidth;
  }, [latest, wide]);

  if (!loaded.value) return <Pending {...loaded} />;
  return (
    <>
      {first > 1 && <small>{text.bracketFrom(first)}</small>}
      <div ref={scroller} className="bracket-scroller" role="group" aria-label={text.views.bracket} tabIndex={0}>
        <BracketTree tournament={tournament} rounds={loaded.value} spread={wide} />
      </div>
    </>
  );
}

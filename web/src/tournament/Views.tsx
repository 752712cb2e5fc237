import { useState } from "react";
import type { Tournament } from "../api/tournament";
import { tournamentText as text } from "../text/tournament";
import { classes } from "../ui/classes";
import { paths, renamePage } from "../ui/router";
import { Bracket, BRACKET_TABLES } from "./Bracket";
import { firstRoundWithin } from "./bracket-layout";
import { HowItWorks } from "./HowItWorks";
import { Standings } from "./Standings";
import { Tables } from "./Tables";
import type { LiveProps } from "./useCommands";

type View = keyof typeof text.views;

function viewsOf({ round, format }: Tournament, bracketFrom: number | undefined): [View, ...View[]] {
  if (round === 0) return ["entrants", "rules"];
  if (format === "swiss") return ["standings", "tables", "rules"];
  if (bracketFrom === undefined) return ["tables", "standings", "rules"];
  return bracketFrom === 1 ? ["bracket", "standings", "rules"] : ["bracket", "tables", "standings", "rules"];
}

/** The choice is kept in the address, so that it is still made on the way back from a game. */
export function Views(props: LiveProps) {
  const { tournament } = props;
  const [chosen, setChosen] = useState(() => new URLSearchParams(location.search).get("view"));
  const bracketFrom = firstRoundWithin(tournament, BRACKET_TABLES);
  const views = viewsOf(tournament, bracketFrom);
  const shown = views.find((view) => view === chosen) ?? views[0];

  function choose(view: View) {
    setChosen(view);
    renamePage(`${paths.tournament(tournament.id)}?view=${view}`);
  }

  return (
    <section className="card cup-views">
      <div className="chips">
        {views.map((view) => (
          <button
            key={view}
            className={classes("chip", view === shown && "chip-strong")}
            aria-pressed={view === shown}
            onClick={() => choose(view)}
          >
            {text.views[view]}
          </button>
        ))}
      </div>
      <h2 className="unseen">{text.views[shown]}</h2>
      {shown === "bracket" && bracketFrom && <Bracket tournament={tournament} first={bracketFrom} />}
      {(shown === "entrants" || shown === "standings") && <Standings {...props} />}
      {shown === "tables" && <Tables tournament={tournament} />}
      {shown === "rules" && <HowItWorks tournament={tournament} />}
    </section>
  );
}

import { useEffect, useMemo, useState } from "react";
import { analyse, type Analysis, type Question } from "../api/analysis";
import { asSentence } from "../text/mistakes";
import { studioText } from "../text/studio";
import { Analyst, type Answer } from "./analyst";
import { playableOf, type Design } from "./design";
import { findMistakes, type Mistake } from "./mistakes";

const DEFAULT_PLAYERS = 4;
const DEFAULT_SECONDS_A_TURN = 6;

export type ReviewState = Answer["kind"] | "working" | "mistaken";
export type Review = ReturnType<typeof useReview>;

/** Leaves out what only affects the picture, so that typing a name or a label asks nothing. */
function questionJson(design: Design, players: number): string {
  return JSON.stringify({ ...playableOf({ ...design, name: "", labels: {}, columns: 1, numbering: "rows" }), players });
}

function useAnswers(question: Question | null) {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [latest, setLatest] = useState<Analysis | null>(null);
  const [analyst] = useState(
    () =>
      new Analyst(analyse, (received) => {
        setAnswer(received);
        if (received.kind === "analysed") setLatest(received.analysis);
      }),
  );
  useEffect(() => {
    analyst.ask(question);
    return () => analyst.ask(null);
  }, [analyst, question]);
  return { answer: answer?.question === question ? answer : null, latest };
}

/** What is wrong with a design or, if nothing is, how it plays. */
export function useReview(design: Design) {
  const [players, setPlayers] = useState(DEFAULT_PLAYERS);
  const [secondsATurn, setSecondsATurn] = useState(DEFAULT_SECONDS_A_TURN);
  const found = useMemo(() => findMistakes(design), [design]);
  const json = useMemo(() => (found.length > 0 ? null : questionJson(design, players)), [found, design, players]);
  const question = useMemo(() => (json === null ? null : (JSON.parse(json) as Question)), [json]);
  const { answer, latest } = useAnswers(question);

  const mistakes = useMemo((): Mistake[] => {
    if (answer?.kind !== "refused") return found;
    // The server's sentence would cover several rows of the board, and the list has it in full.
    return [
      { brief: studioText.refusedHere, message: asSentence(answer.refusal.message), cells: answer.refusal.cells },
    ];
  }, [answer, found]);

  const state: ReviewState = question ? (answer?.kind ?? "working") : "mistaken";
  return {
    state,
    mistakes,
    /** Of an earlier design unless the state is "analysed". It stays, dimmed, so that the page does not jump. */
    analysis: state === "mistaken" || state === "refused" ? null : latest,
    players,
    setPlayers,
    secondsATurn,
    setSecondsATurn,
  };
}

import { useEffect, useReducer, useRef } from "react";
import { api } from "../api/http";
import type { Spend } from "../api/types";
import { witness } from "../fairness/witness";
import { answer } from "../lobby/answers";
import { tableSubject } from "../lobby/calls";
import { GameConnection, type Update } from "./connection";
import { fold, INITIAL_STATE, missingTurns, type LiveState } from "./state";
import { tabSocket } from "./tab-socket";

const HISTORY_RETRY_MS = 5000;
const CALLS = ["started", "resumed"];

export interface LiveGame extends LiveState {
  roll: (turn: number) => void;
  choose: (turn: number, item: Spend) => void;
}

/** A player who has seen their game start or resume is not called to it, even if they leave before the agenda says so. */
function answerCall(game: string, update: Update): void {
  const subject = tableSubject(game);
  if (update.kind === "snapshot") answer({ subject, at: update.message.time });
  if (update.kind === "event" && CALLS.includes(update.event.type)) answer({ subject, at: update.event.at });
}

/** Follows a game. A change of user starts afresh, so that nobody's roll is sent in the name of the next. */
export function useLiveGame(id: string, userId: string | undefined, wantsChances: boolean): LiveGame {
  const [state, dispatch] = useReducer(fold, INITIAL_STATE);
  const connection = useRef<GameConnection>(null);

  useEffect(() => {
    function report(update: Update) {
      if (update.kind === "snapshot") witness.sawSnapshot(update.message.state);
      if (update.kind === "event") witness.sawEvent(id, update.event);
      if (update.kind === "chosen") witness.madeChoice(id, update.turn, update.item);
      answerCall(id, update);
      dispatch(update);
    }
    const opened = new GameConnection(id, tabSocket, report, wantsChances);
    connection.current = opened;
    return () => opened.close();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The effect below passes on a change in `wantsChances`.
  }, [id, userId]);

  useEffect(() => connection.current?.askForChances(wantsChances), [wantsChances]);

  const needsHistory = state.link === "online" && missingTurns(state) > 0;
  useEffect(() => {
    if (!needsHistory) return;
    let wanted = true;
    const read = () =>
      void api.record(id).then(
        ({ turns }) => wanted && dispatch({ kind: "history", turns }),
        () => undefined, // The timer asks again, and play does not depend on the history.
      );
    const timer = setInterval(read, HISTORY_RETRY_MS);
    read();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [id, needsHistory, state.snapshots]);

  return {
    ...state,
    roll: (turn) => connection.current?.roll(turn),
    choose: (turn, item) => connection.current?.choose(turn, item),
  };
}

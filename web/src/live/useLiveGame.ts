import { useEffect, useReducer, useRef } from "react";
import { api } from "../api/http";
import type { Spend } from "../api/types";
import { witness } from "../fairness/witness";
import { followBrowser, openSocket } from "./browser";
import { GameConnection } from "./connection";
import { fold, INITIAL_STATE, missingTurns, type LiveState } from "./state";

const HISTORY_RETRY_MS = 5000;

export interface LiveGame extends LiveState {
  roll: (turn: number) => void;
  choose: (turn: number, item: Spend) => void;
}

/** Follows a game. A socket keeps the identity that it was opened with, so a change of user opens another. */
export function useLiveGame(id: string, userId: string | undefined, wantsChances: boolean): LiveGame {
  const [state, dispatch] = useReducer(fold, INITIAL_STATE);
  const connection = useRef<GameConnection>(null);

  useEffect(() => {
    const opened = new GameConnection(id, openSocket, (update) => {
      if (update.kind === "snapshot") witness.sawSnapshot(update.message.state);
      if (update.kind === "event") witness.sawEvent(id, update.event);
      if (update.kind === "chosen") witness.madeChoice(id, update.turn, update.item);
      dispatch(update);
    });
    connection.current = opened;
    const stopFollowing = followBrowser(opened);
    return () => {
      stopFollowing();
      opened.close();
    };
  }, [id, userId]);

  // It runs for each new connection too, before its socket can have opened.
  useEffect(() => connection.current?.askForChances(wantsChances), [id, userId, wantsChances]);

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

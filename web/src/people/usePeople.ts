import { useEffect } from "react";
import type { People } from "../api/people";
import { useLobby } from "../lobby/lobby";
import { useAction, type Action } from "../ui/useAction";
import { useInterval } from "../ui/useInterval";

const STATUS_POLL_MS = 5000;

/** For a screen that shows who is online, which the socket does not announce. */
export function useFreshPeople(): People {
  const { people, refreshPeople } = useLobby();
  useEffect(refreshPeople, [refreshPeople]);
  useInterval(refreshPeople, STATUS_POLL_MS);
  return people;
}

/** An action after which the lists of people are read again. */
export function usePeopleAction(): Action {
  const { refreshPeople } = useLobby();
  const action = useAction();
  return { ...action, run: (work) => action.run(() => work().then(refreshPeople)) };
}

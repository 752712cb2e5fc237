import { tournamentApi, type Command, type Tournament } from "../api/tournament";
import { useAction, type Action } from "../ui/useAction";

export interface LiveProps {
  tournament: Tournament;
  onChange: (tournament: Tournament) => void;
}

export interface Commands extends Action {
  send: (name: Command, body?: object) => void;
}

export function useCommands({ tournament, onChange }: LiveProps): Commands {
  const action = useAction();
  const send = (name: Command, body?: object) =>
    action.run(async () => onChange(await tournamentApi.command(tournament.id, name, body)));
  return { ...action, send };
}

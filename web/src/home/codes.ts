import { api, call, isRefusal, Refusal } from "../api/http";
import { homeText } from "../text/home";
import { paths } from "../ui/router";

const TOURNAMENT_CODE_LENGTH = 7;

/** The page of the room or the tournament that has this code. */
export async function pathOfCode(typed: string): Promise<string> {
  const code = typed.replace(/[\s-]/g, "");
  try {
    if (code.length !== TOURNAMENT_CODE_LENGTH) return paths.game((await api.findRoom(code)).id);
    const { id } = await call("GET /tournament-codes/{code}", { path: { code }, query: { brief: 1 } });
    return paths.tournament(id);
  } catch (error) {
    throw isRefusal(error, "not_found") ? new Refusal("not_found", homeText.noSuchCode) : error;
  }
}

import { useEffect, useState } from "react";
import type { ErrorMessage, TournamentMessage, TournamentView } from "../api/messages";
import { tabSocket, useSocketStatus } from "../live/tab-socket";
import { isFinal, tournamentTopic } from "../live/topics";
import { useSession } from "../session/session";
import { commonText } from "../text/common";
import { refusalText } from "../text/refusals";
import type { Loaded } from "../ui/useLoaded";

export interface Pushed<Page> {
  page: Page;
  /** The server's time when it was sent. */
  time: number;
  /** The server's clock minus this device's. */
  skewMs: number;
}

interface Heard<Page> {
  user?: string;
  pushes?: Pushed<Page>[];
  refusal?: ErrorMessage;
}

/**
 * Follows some views of a tournament, and gives them in the same order once all have come. When `views` change the
 * last ones stay on show until then, so that a page turns without a gap.
 */
export function useViews<Page>(tournament: string, views: TournamentView[]): Loaded<Pushed<Page>[]> {
  const user = useSession().user?.id;
  const { offline } = useSocketStatus();
  const [heard, setHeard] = useState<Heard<Page>>({});
  const [attempt, setAttempt] = useState(0);
  // As text, the list compares by value.
  const wanted = JSON.stringify(views);

  useEffect(() => {
    const latest = new Map<TournamentView, Pushed<Page>>();
    const asked = JSON.parse(wanted) as TournamentView[];
    const close = () => subscriptions.forEach((subscription) => subscription.close());

    function take(view: TournamentView, { page, time }: TournamentMessage) {
      latest.set(view, { page: page as Page, time, skewMs: time - Date.now() });
      if (latest.size === asked.length) setHeard({ user, pushes: asked.map((one) => latest.get(one)!) });
    }

    const subscriptions = asked.map((view) =>
      tabSocket.follow(tournamentTopic(tournament, view), {
        received(message) {
          if (message.type === "tournament") take(view, message);
          if (message.type !== "error" || !isFinal(message)) return;
          close();
          setHeard({ user, refusal: message });
        },
      }),
    );
    return close;
  }, [tournament, wanted, user, attempt]);

  function retry() {
    setHeard({});
    setAttempt(attempt + 1);
    tabSocket.check();
  }

  const { pushes, refusal } = heard.user === user ? heard : ({} as Heard<Page>);
  if (refusal) return { error: refusalText(refusal.code, refusal.message), retry };
  return !pushes && offline ? { error: commonText.offline, offline, retry } : { value: pushes, retry };
}

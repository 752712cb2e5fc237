import { useCallback, useEffect, useRef, useState } from "react";
import { isRefusal, Refusal } from "../api/http";
import { commonText } from "../text/common";
import type { Loaded } from "../ui/useLoaded";

const RETRY_MS = 3000;

export interface Polled<Value> extends Loaded<Value> {
  refresh: () => void;
  /** Shows a value that came some other way, such as the reply to a command. */
  adopt: (value: Value) => void;
}

const NEVER = () => null;

/**
 * Loads a value, again whenever `load` changes identity, and again `pauseMs` after each answer while the tab is on
 * show. After a failure the last value stays, beside the error, and it keeps trying.
 */
export function usePolled<Value>(
  load: () => Promise<Value>,
  pauseMs: (value: Value) => number | null = NEVER,
): Polled<Value> {
  const [result, setResult] = useState<Omit<Loaded<Value>, "retry">>({});
  const [attempt, setAttempt] = useState(0);
  // A slow answer is still shown unless a later one has overtaken it, or a slow network would never show any.
  const order = useRef({ asked: 0, shown: 0 });

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopped = new AbortController();

    function askWhenSeen() {
      if (!document.hidden) return void ask();
      document.addEventListener("visibilitychange", askWhenSeen, { once: true, signal: stopped.signal });
    }

    function askAfter(delayMs: number | null) {
      if (delayMs !== null && !stopped.signal.aborted) timer = setTimeout(askWhenSeen, delayMs);
    }

    async function ask() {
      const number = ++order.current.asked;
      try {
        const value = await load();
        if (number > order.current.shown) {
          order.current.shown = number;
          setResult({ value });
        }
        askAfter(pauseMs(value));
      } catch (failure) {
        if (stopped.signal.aborted) return;
        setResult((earlier) => ({
          ...(isRefusal(failure, "damaged") ? {} : earlier),
          error: commonText.failure(failure),
          offline: !(failure instanceof Refusal),
        }));
        askAfter(isRefusal(failure, "not_found") || isRefusal(failure, "damaged") ? null : RETRY_MS);
      }
    }

    void ask();
    return () => {
      stopped.abort();
      clearTimeout(timer);
    };
  }, [load, pauseMs, attempt]);

  const refresh = useCallback(() => setAttempt((attempts) => attempts + 1), []);
  const adopt = useCallback((value: Value) => {
    order.current.shown = ++order.current.asked;
    setResult({ value });
  }, []);

  function retry() {
    setResult({});
    refresh();
  }
  return { ...result, retry, refresh, adopt };
}

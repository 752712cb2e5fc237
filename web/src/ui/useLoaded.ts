import { useCallback, useEffect, useMemo, useRef, useState, type DependencyList } from "react";
import useSWR, { useSWRConfig } from "swr";
import { mayPass, Refusal } from "../api/http";
import { commonText } from "../text/common";

export const TYPING_PAUSE_MS = 300;
const FIRST_RETRY_MS = 3000;
const MAX_RETRY_MS = 20_000;

export interface Loaded<Value> {
  value?: Value;
  /** Why there is no value. */
  error?: string;
  /** The error is that the server could not be reached. */
  offline?: boolean;
  /** Forgets the value or error, and loads afresh. */
  retry: () => void;
}

interface Options<Value> {
  /** Loads again this long after each answer, while the tab is on show. 0 stops it. A function must be a constant. */
  everyMs?: number | ((latest: Value | undefined) => number);
  /** Waits until the inputs have been left alone for this long. */
  afterMs?: number;
}

let keysMade = 0;

/**
 * SWR shows what it last had under a key, which may be untrue by now or another user's. So no key is used twice:
 * each component has a new one for each change of its inputs.
 */
function useFreshKey(inputs: DependencyList, afterMs: number): string | null {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The rule checks them where `useLoaded` is called.
  const key = useMemo(() => String(++keysMade), inputs);
  const [awaited, setAwaited] = useState<string>();
  const { cache } = useSWRConfig();

  useEffect(() => {
    const timer = afterMs > 0 ? setTimeout(setAwaited, afterMs, key) : undefined;
    return () => {
      clearTimeout(timer);
      cache.delete(key);
    };
  }, [key, afterMs, cache]);

  return afterMs === 0 || awaited === key ? key : null;
}

/**
 * Loads something for display, and afresh whenever `inputs` change. A failure that may pass is tried again, ever less
 * often, and any other refusal is not. `refresh` loads it again unnoticed: the value stays on show unless it is refused.
 */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: DependencyList,
  { everyMs, afterMs = 0 }: Options<Value> = {},
): Loaded<Value> & { refresh: () => void } {
  const [attempt, setAttempt] = useState(0);
  const retryTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const key = useFreshKey([...inputs, attempt], afterMs);

  const { data, error, mutate } = useSWR<Value, unknown>(key, () => load(), {
    refreshInterval: everyMs,
    dedupingInterval: 0,
    // What was loaded may have become a form or an editor, so only a failure is repeated unasked.
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: mayPass,
    // SWR's own would wait up to half an hour, and start another series of retries for each failed `refresh`.
    onErrorRetry(_error, _key, _config, revalidate, { retryCount }) {
      const delayMs = Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** (retryCount - 1));
      clearTimeout(retryTimer.current);
      retryTimer.current = setTimeout(() => void revalidate({ retryCount }), delayMs);
    },
    onSuccess: () => clearTimeout(retryTimer.current),
  });

  const refresh = useCallback(() => void mutate(), [mutate]);
  const retry = useCallback(() => setAttempt((attempts) => attempts + 1), []);
  const offline = error !== undefined && !(error instanceof Refusal);

  useEffect(() => {
    if (!offline) return;
    addEventListener("online", refresh);
    return () => removeEventListener("online", refresh);
  }, [offline, refresh]);

  if (error === undefined || (data !== undefined && mayPass(error))) return { value: data, retry, refresh };
  return { error: commonText.failure(error), offline, retry, refresh };
}

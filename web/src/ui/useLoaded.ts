import { useCallback, useEffect, useState } from "react";
import { Refusal } from "../api/http";
import { commonText } from "../text/common";

export interface Loaded<Value> {
  value?: Value;
  error?: string;
  /** The error is that the server could not be reached. */
  offline?: boolean;
  retry: () => void;
}

interface Result<Value> {
  load?: () => Promise<Value>;
  value?: Value;
  error?: string;
  offline?: boolean;
}

/**
 * Loads something for display, again whenever `load` changes identity. `refresh` loads it again unnoticed: the value
 * stays on show meanwhile, and also if that fails.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> & { refresh: () => void } {
  const [{ value, error, offline }, setResult] = useState<Result<Value>>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    const fail = (failure: unknown) => {
      const failed = { error: commonText.failure(failure), offline: !(failure instanceof Refusal) };
      setResult((earlier) => (earlier.load === load ? earlier : failed));
    };
    load().then(
      (value) => wanted && setResult({ load, value }),
      (failure) => wanted && fail(failure),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);

  const refresh = useCallback(() => setAttempt((attempts) => attempts + 1), []);

  useEffect(() => {
    if (!offline) return;
    addEventListener("online", refresh);
    return () => removeEventListener("online", refresh);
  }, [offline, refresh]);

  function retry() {
    setResult({});
    refresh();
  }
  return { value, error, offline, retry, refresh };
}

import { useCallback, useEffect, useState } from "react";
import { commonText } from "../text/common";

export interface Loaded<Value> {
  value?: Value;
  error?: string;
  retry: () => void;
}

interface Result<Value> {
  load?: () => Promise<Value>;
  value?: Value;
  error?: string;
}

/**
 * Loads something for display, again whenever `load` changes identity. `refresh` loads it again unnoticed: the value
 * stays on show meanwhile, and also if that fails.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> & { refresh: () => void } {
  const [{ value, error }, setResult] = useState<Result<Value>>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    const fail = (error: string) => setResult((earlier) => (earlier.load === load ? earlier : { error }));
    load().then(
      (value) => wanted && setResult({ load, value }),
      (failure) => wanted && fail(commonText.failure(failure)),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);

  const refresh = useCallback(() => setAttempt((attempts) => attempts + 1), []);

  function retry() {
    setResult({});
    refresh();
  }
  return { value, error, retry, refresh };
}

import { useEffect, useState } from "react";
import { commonText } from "../text/common";

export interface Loaded<Value> {
  value?: Value;
  error?: string;
  retry: () => void;
}

/** Loads something for display, again whenever `load` changes identity. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [result, setResult] = useState<{ value?: Value; error?: string }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (failure) => wanted && setResult({ error: commonText.failure(failure) }),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);

  function retry() {
    setResult({});
    setAttempt(attempt + 1);
  }
  return { ...result, retry };
}

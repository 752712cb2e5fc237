import { useEffect, useState } from "react";
import { commonText } from "../text/common";

const TYPING_PAUSE_MS = 300;

type Load<Value> = () => Promise<Value>;

/** Loads once typing pauses. Unlike `useLoaded`, it never shows the result of an earlier `load`. */
export function usePreview<Value>(load: Load<Value>): { value?: Value; error?: string } {
  const [result, setResult] = useState<{ load?: Load<Value>; value?: Value; error?: string }>({});

  useEffect(() => {
    let wanted = true;
    const start = () =>
      void load().then(
        (value) => wanted && setResult({ load, value }),
        (failure) => wanted && setResult({ load, error: commonText.failure(failure) }),
      );
    const timer = setTimeout(start, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [load]);

  return result.load === load ? result : {};
}

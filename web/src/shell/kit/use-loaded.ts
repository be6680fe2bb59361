import { useEffect, useState } from "preact/hooks";
import { messageOf, RequestError } from "./http";

const RETRY_MS = 3000;
// No answer, or a proxy's answer that the server behind it is down.
const OUTAGES = [0, 502, 503, 504];

/**
 * Runs `load` whenever `keys` change. Both fields are undefined until it settles.
 *
 * With `retries`, it runs again and again while the server is down, so it must be safe to repeat.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  keys: unknown[],
  { retries = false } = {},
): { value?: T; problem?: string } {
  const [state, setState] = useState<{ value?: T; problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    let retry: number | undefined;
    const attempt = () =>
      load().then(
        (value) => wanted && setState({ value }),
        (error) => {
          if (!wanted) return;
          setState({ problem: messageOf(error) });
          const isOutage = error instanceof RequestError && OUTAGES.includes(error.status);
          // The jitter keeps a crowd from returning all at once.
          if (retries && isOutage) retry = setTimeout(attempt, RETRY_MS * (0.5 + Math.random()));
        },
      );
    setState({});
    void attempt();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, keys);
  return state;
}

import { useEffect, useState } from "preact/hooks";
import { complain } from "../shared/Toasts";
import { NO_ANSWER, THINKING } from "./transport";

const ASK_AGAIN_MS = 400;
const RETRY_MS = 2000;

/** The answer to a request, made again when `key` changes, the coach thinks or the server is silent. The old one stays meanwhile. */
export function useFetched<Answer>(request: () => Promise<Answer>, key: unknown, onError = complain) {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    const ask = (isRetry = false) =>
      request().then(
        (fetched) => wanted && setAnswer(fetched),
        (error) => {
          if (error.status === THINKING) setTimeout(() => wanted && ask(), ASK_AGAIN_MS);
          else if (wanted && !(isRetry && error.status === NO_ANSWER)) onError(error);
          if (error.status === NO_ANSWER) setTimeout(() => wanted && ask(true), RETRY_MS);
        },
      );
    ask();
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(key)]);
  return answer;
}

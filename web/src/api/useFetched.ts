import { useEffect, useState } from "preact/hooks";
import { complain } from "../shared/Toasts";
import { THINKING } from "./client";

const ASK_AGAIN_MS = 400;

/** The answer to a request, made again when `key` changes and while the coach thinks. The old answer stays meanwhile. */
export function useFetched<Answer>(request: () => Promise<Answer>, key: unknown, onError = complain) {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      request().then(
        (fetched) => wanted && setAnswer(fetched),
        (error) => {
          if (error.status === THINKING) setTimeout(() => wanted && ask(), ASK_AGAIN_MS);
          else if (wanted) onError(error);
        },
      );
    ask();
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(key)]);
  return answer;
}

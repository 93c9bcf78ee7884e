import { useEffect, useState } from "preact/hooks";
import { complain } from "../shared/Toasts";

/** The answer to a request, which is made again when `key` changes. The old answer stays meanwhile. */
export function useFetched<Answer>(request: () => Promise<Answer>, key: unknown, onError = complain) {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    request().then(
      (fetched) => wanted && setAnswer(fetched),
      (error) => wanted && onError(error),
    );
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(key)]);
  return answer;
}

import { useState } from "preact/hooks";
import { useFetched } from "../../api/useFetched";

/** The answer for this `key` and no older one, or the problem in getting it. */
export function useAsked<Answer>(request: () => Promise<Answer>, key: string) {
  const [tries, setTries] = useState(0);
  const [failure, setFailure] = useState<{ asked: string; problem: string }>();
  const asked = `${tries} ${key}`;
  const fetched = useFetched(
    async () => ({ key, answer: await request() }),
    asked,
    (error) => setFailure({ asked, problem: (error as Error).message }),
  );
  return {
    answer: fetched?.key === key ? fetched.answer : undefined,
    problem: failure?.asked === asked ? failure.problem : undefined,
    onAgain: () => setTries(tries + 1),
  };
}

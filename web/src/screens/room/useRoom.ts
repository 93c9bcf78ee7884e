import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { useFetched } from "../../api/useFetched";

/** The view of a room's newest game, or why there is none. */
export function useRoom(code: string) {
  const [refusal, setRefusal] = useState<string>();
  const view = useFetched(
    () => api.room(code),
    code,
    (error) => setRefusal((error as Error).message),
  );
  return { view, refusal };
}

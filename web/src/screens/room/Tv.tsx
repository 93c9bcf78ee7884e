import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { Notice } from "../../shared/Notice";
import { TableScreen } from "../table/TableScreen";

/** Watches a room by its code alone, from one game to the next. */
export function Tv({ code }: { code: string }) {
  const [refusal, setRefusal] = useState<string>();
  const [next, setNext] = useState<string>();
  const first = useFetched(
    () => api.room(code),
    code,
    (error) => setRefusal((error as Error).message),
  );
  const id = next ?? first?.id;
  if (refusal) return <Notice text={refusal} />;
  return id ? <TableScreen key={id} id={id} onNext={setNext} /> : null;
}

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Notice } from "../../shared/Notice";
import { TableScreen } from "../table/TableScreen";
import { useRoom } from "./useRoom";

/** Watches a room by its code alone, from one game to the next. */
export function Tv({ code }: { code: string }) {
  const { view: first, refusal } = useRoom(code);
  const [next, setNext] = useState<string>();
  const id = next ?? first?.id;
  const findTheRoom = () =>
    api.room(code).then(
      (view) => setNext(view.id),
      () => {},
    );
  if (refusal) return <Notice text={refusal} />;
  return id ? <TableScreen key={id} id={id} onNext={setNext} onGone={findTheRoom} /> : null;
}

import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../api/types";
import { whoIsUp } from "../../shared/isUp";
import { play } from "../../shared/sound";
import { toast } from "../../shared/Toasts";

/** Tells a phone in a pocket that it is its turn, and the host what needs them. */
export function useRoomAlerts(view: TableView) {
  const myTurn = view.code ? whoIsUp(view) : undefined;
  useEffect(() => {
    if (myTurn) play("turn");
  }, [myTurn]);

  const late = view.is_host ? view.seats.filter((seat) => seat.late).at(-1)?.name : undefined;
  useEffect(() => {
    if (late) toast(`${late} has arrived, and is watching.`);
  }, [late]);

  const wasHost = useRef(view.is_host);
  useEffect(() => {
    if (view.is_host && !wasHost.current) toast("You are the host now.");
    wasHost.current = view.is_host;
  }, [view.is_host]);
}

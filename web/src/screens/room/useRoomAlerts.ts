import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../api/types";
import { whoIsUp } from "../../shared/isUp";
import { play } from "../../shared/sound";
import { toast } from "../../shared/Toasts";

/** Tells a phone in a pocket that it is its turn, the host what needs them, and a device what it has gained or lost. */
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

  const mine = view.seats.filter((seat) => seat.mine).map((seat) => seat.name);
  const wereMine = useRef(mine);
  useEffect(() => {
    const moved = view.seats.find(
      (seat) => wereMine.current.includes(seat.name) && !seat.mine && !seat.removed,
    );
    if (moved && view.code) toast(`${moved.name}’s seat has moved to another device.`);
    wereMine.current = mine;
  }, [mine.join("\n")]);
}

import { api } from "../../api/client";
import type { AnyView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { ShieldedButton } from "../../shared/ShieldedButton";

/** For a player who is waiting for a host who has gone. */
export function ClaimButton({ view, act }: { view: AnyView; act: Act }) {
  return (
    <ShieldedButton class="button big" onPress={() => act(() => api.claim(view.id))}>
      Be the host
      <small>The host is away.</small>
    </ShieldedButton>
  );
}

import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { Dialog } from "../../shared/Dialog";

export function LatePlayer({ view, act, onClose }: { view: TableView; act: Act; onClose(): void }) {
  async function join(event: SubmitEvent) {
    event.preventDefault();
    const by = String(new FormData(event.currentTarget as HTMLFormElement).get("name"));
    if (await act(() => api.play(view, [{ by, do: "join" }]))) onClose();
  }
  return (
    <Dialog title="Add a player" onClose={onClose}>
      <p class="row">They take the last seat, on this device, and start from 0.</p>
      <form class="field-and-button" onSubmit={join}>
        <input class="field" name="name" aria-label="Name" placeholder="Name" autocomplete="off" />
        <button type="submit" class="button primary">
          Join
        </button>
      </form>
    </Dialog>
  );
}

import { Dialog } from "../../shared/Dialog";
import { type BuncoView, SeatFace } from "./Tables";

/** Everybody's card, most wins first. */
export function Cards({ view, onClose }: { view: BuncoView; onClose(): void }) {
  const wins = (name: string) => view.scores[name] ?? 0;
  return (
    <Dialog title="The cards" onClose={onClose}>
      <table class="bunco-cards">
        <thead>
          <tr>
            {["Player", "Won", "Lost", "Buncos"].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...view.playing]
            .sort((one, other) => wins(other) - wins(one))
            .map((name) => (
              <tr key={name}>
                <th scope="row">
                  <span>
                    <SeatFace view={view} name={name} />
                    <span class="clipped">{name}</span>
                  </span>
                </th>
                <td>{wins(name)}</td>
                <td>{view.cards[name]?.losses}</td>
                <td>{view.cards[name]?.buncos}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </Dialog>
  );
}

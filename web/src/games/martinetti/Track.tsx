import type { Schemas } from "../../api/types";
import { Face, portraitOf } from "../../shared/Face";
import { Icon } from "../../shared/Icon";

const TOP = 12;

/** The way up runs left to right, and the way down comes back beneath it. */
const spotOf = (steps: number) =>
  steps <= TOP ? { "--column": steps, "--row": 0 } : { "--column": 2 * TOP - steps, "--row": 1 };

export function Track({ view }: { view: Schemas["MartinettiTableView"] }) {
  const markers = Object.entries(view.markers);
  const wanted = (view.markers[view.roller] ?? 0) + 1;
  const told = markers.map(([name, steps]) => `${name} has taken ${steps} of ${view.track.length} steps`);
  return (
    <div class="track" role="img" aria-label={told.join(". ")}>
      <span class="spot end" style={spotOf(0)}>
        <Icon name="next" />
      </span>
      {view.track.map((number, place) => (
        <span key={place} class="spot" data-wanted={place + 1 === wanted} style={spotOf(place + 1)}>
          {number}
        </span>
      ))}
      <span class="spot end" style={spotOf(2 * TOP)}>
        <Icon name="crown" />
      </span>
      <span class="spot end" style={{ "--column": TOP, "--row": 1 }}>
        <Icon name="back" />
      </span>
      {markers.map(([name, steps]) => {
        const here = markers.filter(([, other]) => other === steps).map(([other]) => other);
        const pile = here.length > 1 ? here.indexOf(name) / (here.length - 1) : 0.5;
        return (
          <span
            key={name}
            class="marker"
            data-up={name === view.roller}
            style={{ ...spotOf(steps), "--pile": pile }}
          >
            <Face portrait={portraitOf(name, view.seats)} />
          </span>
        );
      })}
    </div>
  );
}

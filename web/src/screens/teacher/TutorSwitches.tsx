import { Fold } from "../../shared/Fold";
import { listed } from "../../shared/format";
import { Switch } from "../../shared/Switch";
import { useTutored } from "./tutored";

const WHAT_IT_DOES = "Asks “Rethink?” before a blunder.";

/** A row of a dialog, where each of these people turns their own tutor on or off. */
export function TutorSwitches({ names }: { names: readonly string[] }) {
  const [tutored, setTutored] = useTutored();
  const switches = names.map((name) => (
    <Switch
      key={name}
      icon={names.length === 1 ? "bell" : undefined}
      title={`Tutor for ${name}`}
      detail={names.length === 1 ? WHAT_IT_DOES : undefined}
      on={tutored.includes(name)}
      onChange={(on) => setTutored([...tutored.filter((other) => other !== name), ...(on ? [name] : [])])}
    />
  ));
  const pupils = names.filter((name) => tutored.includes(name));
  if (names.length < 2) return names.length ? <li class="row-line">{switches}</li> : null;
  return (
    <li>
      <Fold title="Tutor" detail={`${WHAT_IT_DOES} ${pupils.length ? `On for ${listed(pupils)}.` : ""}`}>
        {switches}
      </Fold>
    </li>
  );
}

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Notice } from "../../shared/Notice";
import { go, useTitle } from "../../shared/navigation";

/** The page that a one-time QR code opens. It waits for a tap, so that a scanner's preview cannot use the code up. */
export function Take() {
  const [refusal, setRefusal] = useState<string>();
  const [isTaking, setTaking] = useState(false);
  useTitle("Take over · Zilch");
  function take() {
    if (isTaking) return;
    setTaking(true);
    api.takeOver(location.hash.slice(1)).then(
      (id) => go(`/game/${id}`, { replace: true }),
      (error) => setRefusal(error.message),
    );
  }
  if (refusal) return <Notice text={refusal} />;
  return (
    <main class="notice">
      <h1>The dice are coming your way</h1>
      <button type="button" class="button primary big" onClick={take}>
        Carry on with this device
      </button>
    </main>
  );
}

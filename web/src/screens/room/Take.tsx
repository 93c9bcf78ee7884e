import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { NO_ANSWER } from "../../api/transport";
import { Notice } from "../../shared/Notice";
import { go, useTitle } from "../../shared/navigation";
import { complain } from "../../shared/Toasts";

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
      (error) => {
        setTaking(false);
        if (error.status === NO_ANSWER || error.status >= 500) complain(error);
        else setRefusal(error.message);
      },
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

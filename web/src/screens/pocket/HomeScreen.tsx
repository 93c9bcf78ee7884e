import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { Icon } from "../../shared/Icon";
import { ShieldedButton } from "../../shared/ShieldedButton";

/** Only an iPhone's or iPad's browser has `standalone`, and only the home screen saves it from forgetting. */
export const mayForget = (navigator as { standalone?: boolean }).standalone === false;

export function HomeScreen() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ShieldedButton class="pill" onPress={() => setOpen(true)}>
        <Icon name="plus" />
        Add to your home screen
      </ShieldedButton>
      {isOpen && (
        <Dialog title="Keep your games" onClose={() => setOpen(false)}>
          <p>Safari may forget your games after seven days away. On the home screen they stay.</p>
          <p>
            Tap <strong>Share</strong>, then <strong>Add to Home Screen</strong>.
          </p>
          <p>
            Zilch starts empty there. To take games along, tap <strong>Back up</strong> in History here, and{" "}
            <strong>Restore</strong> there.
          </p>
        </Dialog>
      )}
    </>
  );
}

import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import { NO_ANSWER, type Refused } from "../../api/transport";
import type { CheckedRules } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { IS_POCKET } from "../../shared/edition";
import { complain } from "../../shared/Toasts";

interface Props {
  game: string;
  text: string;
  onRead(rules: CheckedRules): void;
  onClose(): void;
}

/** Reads the rules of a link. While the pocket edition warms up, it keeps Play from starting without them. */
export function LinkedRules({ game, text, onRead, onClose }: Props) {
  function refused(error: unknown) {
    if ((error as Refused).status !== NO_ANSWER) onClose();
    complain(error);
  }
  const rules = useFetched(() => api.ruleFile(game, new Blob([text])), text, refused);
  useEffect(() => {
    if (!rules) return;
    onRead(rules);
    onClose();
  }, [rules]);
  return IS_POCKET ? (
    <Dialog title="Rules from a link" onClose={onClose}>
      <p role="status">They open as soon as the dice have warmed up.</p>
    </Dialog>
  ) : null;
}

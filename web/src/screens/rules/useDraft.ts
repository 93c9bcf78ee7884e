import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { CheckedRules, FormProblem } from "../../api/types";

const TYPING_MS = 200;

/** The editor's keys as they are typed, and what the server makes of them. */
export function useDraft(game: string, start: CheckedRules) {
  const [draft, setDraft] = useState(start.rules);
  const [valid, setValid] = useState({ of: draft, checked: start });
  const [problems, setProblems] = useState<readonly FormProblem[]>([]);

  /** Resolves to nothing if the draft has problems. */
  async function check(isWanted = () => true) {
    const answer = await api.checkForm(game, draft).catch((error: Error) => ({
      checked: null,
      problems: [{ text: error.message, keys: [], part: null, face: null }],
    }));
    if (isWanted()) {
      setProblems(answer.problems);
      if (answer.checked) setValid({ of: draft, checked: answer.checked });
    }
    return answer.checked ?? undefined;
  }

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => check(() => wanted), TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft]);

  return {
    draft,
    setDraft,
    problems,
    /** The newest draft that had no problems. */
    lastValid: valid.checked,
    /** This very draft, once it is known to have none. */
    checked: valid.of === draft ? valid.checked : undefined,
    check,
  };
}

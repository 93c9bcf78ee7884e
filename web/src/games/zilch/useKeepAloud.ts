import { useEffect, useRef } from "preact/hooks";
import { say } from "../../shared/speech/speaker";
import { useIsSpeaking } from "../../shared/speech/useVoice";
import { worthOf } from "./aloud";
import type { ZilchView } from "./types";
import type { useKeep } from "./useKeep";

/** Says what the picked dice are worth whenever the roller picks others. */
export function useKeepAloud(view: ZilchView, { choice, toggle, obstacle }: ReturnType<typeof useKeep>) {
  const isSpeaking = useIsSpeaking();
  const text = choice?.keep ? worthOf(choice) : toggle && obstacle;
  const [best] = view.choices;
  const said = useRef({ seq: -1, text: "" });
  // The best keep is said with its roll.
  if (said.current.seq !== view.seq) said.current = { seq: view.seq, text: best ? worthOf(best) : "" };
  useEffect(() => {
    if (!text || text === said.current.text) return;
    said.current.text = text;
    // A lesson has this screen too, but is at no table.
    if (isSpeaking && view.id) say([{ text }]);
  }, [text]);
}

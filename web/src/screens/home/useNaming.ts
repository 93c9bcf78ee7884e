import { useEffect, useState } from "preact/hooks";

/** Set while people are being named, until a tap or the focus goes elsewhere. `place` is the seat in hand. */
export function useNaming() {
  const [naming, setNaming] = useState<{ place?: number }>();
  useEffect(() => {
    const leave = ({ target }: Event) =>
      (target as Element).closest(".seats input, .saved-faces") || setNaming(undefined);
    for (const kind of ["pointerdown", "focusin"]) document.addEventListener(kind, leave);
    return () => {
      for (const kind of ["pointerdown", "focusin"]) document.removeEventListener(kind, leave);
    };
  }, []);
  return [naming, setNaming] as const;
}

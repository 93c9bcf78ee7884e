import { useEffect, useReducer } from "preact/hooks";

// Stands in for localStorage where a browser refuses it.
const thisVisit = new Map<string, unknown>();
const listeners = new Set<() => void>();

export function recall<Value>(name: string, otherwise: Value): Value {
  if (thisVisit.has(name)) return thisVisit.get(name) as Value;
  try {
    return JSON.parse(localStorage.getItem(`zilch.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name: string, value: unknown) {
  try {
    localStorage.setItem(`zilch.${name}`, JSON.stringify(value));
    thisVisit.delete(name);
  } catch {
    thisVisit.set(name, value);
  }
  for (const listener of listeners) listener();
}

export function useRemembered<Value>(name: string, otherwise: Value) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  return [recall(name, otherwise), (value: Value) => remember(name, value)] as const;
}

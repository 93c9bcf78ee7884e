/** The question that is open in this tab. It outlasts a reload, but greets nobody on their next visit. */

const keyOf = (game: string) => `zilch.question ${game}`;

export function recallPlace(game: string) {
  try {
    const noted = sessionStorage.getItem(keyOf(game));
    return noted === null ? undefined : Number(noted) || 0;
  } catch {
    return undefined;
  }
}

export function notePlace(game: string, at?: number) {
  try {
    if (at === undefined) sessionStorage.removeItem(keyOf(game));
    else sessionStorage.setItem(keyOf(game), String(at));
  } catch {
    // Where a browser refuses storage, a reload loses the answers too.
  }
}

import { go } from "./navigation";

/** A whole screen that says why there is nothing to show. */
export function Notice({ text }: { text: string }) {
  return (
    <main class="notice">
      <h1>No dice</h1>
      <p>{text}</p>
      <button type="button" class="button primary" onClick={() => go("/")}>
        Back to the start
      </button>
    </main>
  );
}

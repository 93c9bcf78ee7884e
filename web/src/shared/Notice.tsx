import { go } from "./navigation";

/** A whole screen that says why there is nothing to show. The trouble `mayPass` if it can be a lost connection. */
export function Notice({ text, mayPass }: { text: string; mayPass?: boolean }) {
  return (
    <main class="notice">
      <h1>No dice</h1>
      <p>{text}</p>
      {mayPass && (
        <button type="button" class="button" onClick={() => location.reload()}>
          Try again
        </button>
      )}
      <button type="button" class="button primary" onClick={() => go("/")}>
        Back to the start
      </button>
    </main>
  );
}

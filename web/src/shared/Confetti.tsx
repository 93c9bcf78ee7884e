import "./confetti.css";

const COLOURS = ["#ffbe3d", "#fff6e0", "#ff8d7a", "#86e8cf"] as const;

export const confetti = Array.from({ length: 36 }, (_, piece) => ({
  across: ((piece * 37) % 100) / 100,
  background: COLOURS[piece % COLOURS.length] ?? COLOURS[0],
  animationDelay: `${(piece * 53) % 900}ms`,
  animationDuration: `${1800 + ((piece * 211) % 1300)}ms`,
}));

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {confetti.map(({ across, ...style }, piece) => (
        <i key={piece} style={{ ...style, left: `${100 * across}%` }} />
      ))}
    </div>
  );
}

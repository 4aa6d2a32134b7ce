const PIECES = Array.from({ length: 28 }, (_, piece) => piece);

/** Falls once, when it is first drawn. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((piece) => (
        <i key={piece} style={{ "--across": (piece * 37) % 100, "--late": (piece * 11) % 9 }} />
      ))}
    </div>
  );
}

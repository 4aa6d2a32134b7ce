// Where the pips of each face lie, on a grid of three by three that is counted by rows.
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A picture only. The face 0 is blank. */
export function Face({ face }: { face: number }) {
  return (
    <svg class={face ? "face" : "face blank"} viewBox="0 0 100 100" aria-hidden="true">
      {PIPS[face]?.map((at) => (
        <circle key={at} cx={27 + 23 * (at % 3)} cy={27 + 23 * Math.floor(at / 3)} r="9" />
      ))}
    </svg>
  );
}

/** A die that tumbles in when it is first drawn, unless `still`. Opposite sides add up to seven. */
export function Cube({ face, still }: { face: number; still?: boolean }) {
  const [a = 0, b = 0] = [1, 2, 3].filter((other) => other !== face && other !== 7 - face);
  return (
    <span class={still ? "cube still" : "cube"}>
      {[face, 7 - face, a, 7 - a, b, 7 - b].map((side) => (
        <Face key={side} face={side} />
      ))}
    </span>
  );
}

/** Five small dice, some of them perhaps marked as held. */
export function Hand({ dice, held }: { dice: number[]; held?: boolean[] }) {
  return (
    <span class="hand" role="img" aria-label={`Dice ${dice.join(" ")}`}>
      {dice.map((face, die) => (
        <span key={die} class={held?.[die] ? "marked" : ""}>
          <Face face={face} />
        </span>
      ))}
    </span>
  );
}

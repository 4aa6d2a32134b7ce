import type { ComponentChildren } from "preact";
import type { Line, Seat } from "../engine/api.ts";

interface Props {
  seats: Seat[];
  /** Makes a button of each score that can be corrected. */
  onCorrect?: ((turn: number) => void) | undefined;
}

/** Everyone's sheets, side by side. */
export function AllSheets({ seats, onCorrect }: Props) {
  const row = (name: string, cell: (seat: Seat) => ComponentChildren, sum = true) => (
    <tr key={name} class={sum ? "strong" : ""}>
      <th scope="row">{name}</th>
      {seats.map((seat, at) => (
        <td key={at}>{cell(seat)}</td>
      ))}
    </tr>
  );
  const score = (seat: Seat, line?: Line) => {
    if (!line || line.filled === null) return <span class="unseen">Open</span>;
    const { turn, filled, name } = line;
    if (turn === null || !onCorrect) return filled;
    const label = `Correct ${seat.name}'s ${filled} in ${name}`;
    return (
      <button type="button" class="correct" aria-label={label} onClick={() => onCorrect(turn)}>
        {filled}
      </button>
    );
  };
  const lines = (part: "upper" | "lower") =>
    seats[0]?.sheet[part].map((line, at) =>
      row(line.name, (seat) => score(seat, seat.sheet[part][at]), false),
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it
    <section class="sideways" tabIndex={0} aria-label="Everyone's sheets">
      <table class={seats.length > 4 ? "figures crowded" : "figures"}>
        <thead>
          <tr>
            <th scope="col">Line</th>
            {seats.map((seat, at) => (
              <th key={at} scope="col" title={seat.name}>
                <span aria-hidden="true">{seat.heading}</span>
                <span class="unseen">{seat.name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines("upper")}
          {row("Bonus", ({ sheet }) => sheet.bonus)}
          {lines("lower")}
          {seats.some(({ sheet }) => sheet.extras) && row("Extras", ({ sheet }) => sheet.extras)}
          {row("Total", ({ sheet }) => sheet.total)}
        </tbody>
      </table>
    </section>
  );
}

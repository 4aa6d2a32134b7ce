import type { Seat, Sheet } from "../engine/api.ts";

/** Everyone's sheets, side by side. */
export function AllSheets({ seats }: { seats: Seat[] }) {
  const row = (name: string, value: (sheet: Sheet) => number | null | undefined, sum = false) => (
    <tr key={name} class={sum ? "strong" : ""}>
      <th scope="row">{name}</th>
      {seats.map((seat, at) => (
        <td key={at}>{value(seat.sheet) ?? <span class="unseen">Open</span>}</td>
      ))}
    </tr>
  );
  const lines = (part: "upper" | "lower") =>
    seats[0]?.sheet[part].map((line, at) => row(line.name, (sheet) => sheet[part][at]?.filled));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it
    <section class="sideways" tabIndex={0} aria-label="Everyone's sheets">
      <table class={seats.length > 4 ? "figures crowded" : "figures"}>
        <thead>
          <tr>
            <th scope="col">Line</th>
            {seats.map((seat, at) => (
              <th key={at} scope="col">
                {seat.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines("upper")}
          {row("Bonus", (sheet) => sheet.bonus, true)}
          {lines("lower")}
          {seats.some((seat) => seat.sheet.extras) && row("Extras", (sheet) => sheet.extras, true)}
          {row("Total", (sheet) => sheet.total, true)}
        </tbody>
      </table>
    </section>
  );
}

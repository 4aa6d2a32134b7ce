// The roles are repeated because some browsers forget a table that CSS lays out as a grid.
import type { Line, Sheet } from "../engine/api.ts";

interface Props {
  sheet: Sheet;
  caption: string;
  /** `touched` is whether a finger did it. */
  onChoose?(line: Line, touched: boolean): void;
  onCorrect?: ((turn: number) => void) | undefined;
  chosen?: number | null;
  advised?: number | null;
  fresh?: number | null;
}

/** Safari's click does not say what made it. */
let pointer = "";
addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
addEventListener("keydown", () => (pointer = ""), true);

function moveFocus(event: KeyboardEvent): void {
  const table = event.currentTarget as HTMLElement;
  const offers = [...table.querySelectorAll("button")];
  const from = event.target as HTMLButtonElement;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) offers.at((offers.indexOf(from) + step) % offers.length)?.focus();
  else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
    const top = (offer: Element) => offer.getBoundingClientRect().top;
    const gap = (offer: Element) => Math.abs(top(offer) - top(from));
    const across = offers.filter((offer) => offer.closest("tbody") !== from.closest("tbody"));
    across.sort((one, other) => gap(one) - gap(other))[0]?.focus();
  } else return;
  event.preventDefault();
}

function Row({ line, ...props }: Props & { line: Line }) {
  const is = (number?: number | null) => number === line.line;
  const { turn } = line;
  const state = line.filled !== null ? "filled" : line.pays ? "pays" : "open";
  const marks = [is(props.chosen) && "chosen", is(props.advised) && "advised"];
  return (
    <tr role="row" class={[state, is(props.fresh) && "fresh", ...marks].filter(Boolean).join(" ")}>
      <th role="rowheader" scope="row">
        {line.name}
      </th>
      <td role="cell">
        {line.pays !== null && props.onChoose ? (
          <button
            type="button"
            aria-label={line.offer}
            onClick={(event) => props.onChoose?.(line, pointer === "touch" && event.detail > 0)}
          >
            <span key={line.pays} class="points">
              {line.pays}
            </span>
          </button>
        ) : turn !== null && props.onCorrect ? (
          <button
            type="button"
            class="correct"
            aria-label={`Correct ${line.filled} in ${line.name}`}
            onClick={() => props.onCorrect?.(turn)}
          >
            <span class="points">{line.filled}</span>
          </button>
        ) : (
          <span class="points">
            {line.filled ?? (line.pays || <span class="unseen">Open</span>)}
          </span>
        )}
      </td>
    </tr>
  );
}

function Bonus({ sheet }: { sheet: Sheet }) {
  const share = Math.min(sheet.upperTotal / sheet.bonusTarget, 1);
  return (
    <tr role="row" class={sheet.bonus ? "sum earned" : "sum"} style={{ "--share": share }}>
      <th role="rowheader" scope="row">
        Bonus {!sheet.bonus && `+${sheet.bonusWorth}`}
      </th>
      <td role="cell">
        {sheet.bonus ? (
          <span class="points">{sheet.bonus}</span>
        ) : (
          `${sheet.upperTotal} of ${sheet.bonusTarget}`
        )}
      </td>
    </tr>
  );
}

export function SheetTable(props: Props) {
  const { sheet } = props;
  const rows = (lines: Line[]) =>
    lines.map((line) => <Row key={line.line} {...props} line={line} />);
  return (
    <table role="table" class="sheet" aria-label={props.caption} onKeyDown={moveFocus}>
      <thead role="rowgroup" class="unseen">
        <tr role="row">
          <th role="columnheader" scope="col">
            Line
          </th>
          <th role="columnheader" scope="col">
            Points
          </th>
        </tr>
      </thead>
      <tbody role="rowgroup">
        {rows(sheet.upper)}
        <Bonus sheet={sheet} />
        {sheet.extras > 0 && (
          <tr role="row" class="sum earned">
            <th role="rowheader" scope="row">
              Extras
            </th>
            <td role="cell">
              <span class="points">{sheet.extras}</span>
            </td>
          </tr>
        )}
      </tbody>
      <tbody role="rowgroup">{rows(sheet.lower)}</tbody>
      <tfoot role="rowgroup" class="unseen">
        <tr role="row">
          <th role="rowheader" scope="row">
            Total
          </th>
          <td role="cell">{sheet.total}</td>
        </tr>
      </tfoot>
    </table>
  );
}

import { Face } from "../parts/Dice.tsx";
import type { Seat } from "./api.ts";
import { rankOf } from "./artwork.ts";
import { Card } from "./Card.tsx";

function Short({ seen, said }: { seen: string; said: string }) {
  return (
    <>
      <span aria-hidden="true">{seen}</span>
      <span class="unseen">{said}</span>
    </>
  );
}

function Cell({ seat: { scores, banked }, card }: { seat: Seat; card: number }) {
  if (scores[card] === 0) return <Short seen="×" said="Lost" />;
  if (card === scores.length && banked) {
    return <Short seen={`+${banked}`} said={`Head start ${banked}`} />;
  }
  return <>{scores[card]}</>;
}

/** A row for each player. `now` is whose turn it is, and at which card. */
export function Scores(props: { cards: string[]; seats: Seat[]; now?: [number, number] }) {
  const { cards, seats, now: [player, inPlay] = [] } = props;
  const several = seats.length > 1;
  return (
    <table class="scores" aria-label="Scores">
      <thead>
        <tr>
          {several && <td class="name" />}
          {cards.map((name, card) => (
            <th key={name} scope="col">
              <Short seen={rankOf(card)} said={name} />
            </th>
          ))}
          <th scope="col" class="sum">
            Total
          </th>
        </tr>
      </thead>
      <tbody>
        {seats.map((seat, at) => (
          <tr key={at}>
            {several && (
              <th scope="row" data-colour={at + 1}>
                {seat.name}
              </th>
            )}
            {cards.map((name, card) => (
              <td key={name} aria-current={at === player && card === inPlay}>
                <Cell seat={seat} card={card} />
              </td>
            ))}
            <td class="sum">{seat.total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One player's cards, each under the die that scored it. */
export function Won({ cards, seat }: { cards: string[]; seat: Seat }) {
  return (
    <ol class="spread-cards" aria-label="Scores">
      {cards.map((name, card) => {
        const score = seat.scores[card];
        return (
          <li key={name} class={score ? "" : "unscored"}>
            <Card card={card} />
            <span class="on-card">{score ? <Face face={score} /> : null}</span>
            <span class="unseen">
              {name}: {score ?? "not reached"}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

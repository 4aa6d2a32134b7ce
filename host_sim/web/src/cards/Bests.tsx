import { useAnswer } from "../engine/engine.ts";

/** For Statistics: each mode's tally, and its best with each set of options. */
export function Bests() {
  return (
    <>
      {useAnswer("cards_statistics", {}).map(({ title, games, wins, streak, bests }) => (
        <section key={title} class="card bests">
          <h2>{title}</h2>
          <dl class="tiles centred">
            {Object.entries({ Games: games, Wins: wins, "In a row": streak }).map(
              ([name, count]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{count}</dd>
                </div>
              ),
            )}
          </dl>
          {bests.length > 0 && (
            <table class="figures" aria-label={`Bests in ${title}`}>
              <thead>
                <tr>
                  <th scope="col">Options</th>
                  <th scope="col">Best</th>
                </tr>
              </thead>
              <tbody>
                {bests.map(({ options, total }) => (
                  <tr key={options}>
                    <th scope="row">{options}</th>
                    <td>{total}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </section>
      ))}
    </>
  );
}

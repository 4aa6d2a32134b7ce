import { attempt, useAnswer } from "../engine/engine.ts";
import { Entry } from "../parts/Fields.tsx";
import { Row } from "../parts/Row.tsx";
import { Screen } from "../parts/Screen.tsx";
import { go } from "../shell/router.ts";

export function Friends() {
  const games = useAnswer("friends_games", {});
  return (
    <Screen title="Friends">
      <section class="card">
        <Entry
          label="Paste a shared result, or its link"
          action="Open"
          onEnter={(text, refuse) => {
            const game = attempt("shared_game", { text }, refuse);
            if (game) go(game.link);
          }}
        />
      </section>
      <section class="card list">
        <h2>Friends' games</h2>
        {games.map(({ name, link, title, total }) => (
          <Row
            key={link}
            title={name}
            detail={title}
            end={<b class="total">{total}</b>}
            to={link}
          />
        ))}
        {!games.length && (
          <p class="quiet">None yet. When a friend shares a game, you can keep it here.</p>
        )}
      </section>
    </Screen>
  );
}

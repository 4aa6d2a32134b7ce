import { useState } from "preact/hooks";
import type { SharedGame } from "../engine/api.ts";
import { attempt, attemptLater, useAnswer } from "../engine/engine.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { useDiscarding } from "../parts/discarding.tsx";
import { Entry } from "../parts/Fields.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Row } from "../parts/Row.tsx";
import { Screen } from "../parts/Screen.tsx";
import { tell } from "../shell/messages.ts";
import { start } from "../shell/starting.ts";
import { Comparisons } from "./Comparisons.tsx";

function Invitation({ game }: { game: SharedGame }) {
  const { guard, question } = useDiscarding(game.discards, "Practice game");
  const play = () => guard(() => start(game.mode, "play_shared", { text: game.link }));
  const again = game.underWay ? "Continue on the same dice" : "Play the same dice again";
  if (game.played) {
    return (
      <>
        <a class="button primary" href={`#/result/${game.played}`}>
          {game.own ? "See the result" : "See your own game"}
        </a>
        {game.gaveUp && !game.own && !game.cannotPlay && (
          <button type="button" class="button" onClick={play}>
            {again}
          </button>
        )}
        {question}
      </>
    );
  }
  if (game.cannotPlay) return <p>{game.cannotPlay}</p>;
  return (
    <>
      <p>
        Can you beat it? The dice stay hidden until you roll them. {game.caution}{" "}
        {game.player && `You are playing as ${game.player}.`}
      </p>
      <button type="button" class="button primary" onClick={play}>
        {game.underWay ? "Continue on the same dice" : "Play the same dice"}
      </button>
      {question}
    </>
  );
}

function Keeping({ game }: { game: SharedGame }) {
  const [asking, setAsking] = useState(false);
  const text = game.link;
  const report = (words?: string) => words && tell(words);
  if (game.friend) {
    return (
      <section class="card">
        <p>It is kept as {game.friend}'s game.</p>
        <button type="button" class="button" onClick={() => setAsking(true)}>
          Forget it
        </button>
        {asking && (
          <Confirm
            title={`Forget ${game.friend}'s game?`}
            action="Forget it"
            onConfirm={() => attempt("forget_friends_game", { text })}
            onClose={() => setAsking(false)}
          >
            It leaves Friends, for every player here. Only its link can bring it back.
          </Confirm>
        )}
      </section>
    );
  }
  return (
    <section class="card">
      <h2>Keep this game</h2>
      <Entry
        label="As a friend's, under their name"
        action="Keep"
        onEnter={(name) => attemptLater("keep_as_friend", { text, name }).then(report)}
      />
      <button type="button" class="button" onClick={() => setAsking(true)}>
        It's mine, from another device
      </button>
      {asking && (
        <Confirm
          title="Keep it as your own?"
          action="Keep as mine"
          onConfirm={() => attemptLater("keep_as_own", { text }).then(report)}
          onClose={() => setAsking(false)}
        >
          It joins {game.player ? `${game.player}'s` : "your"} history and figures, as if it had
          been played here.
        </Confirm>
      )}
    </section>
  );
}

/** What a link opens. */
export function Shared({ text }: { text: string }) {
  const game = useAnswer("shared_game", { text });
  const whose = game.own ? game.player || "You" : game.friend || "A friend";
  return (
    <Screen title="A shared game" subtitle={game.title}>
      <section class="card felt centred">
        <h2>
          <small>{whose} scored</small> <span class="score">{game.total}</span>
        </h2>
        <p class="streak">
          <Icon name="check" /> Every move checks out. {game.remark && `${game.remark}.`}
        </p>
        <Invitation game={game} />
      </section>
      {!game.played && (
        <nav class="card list" aria-label="Help">
          <Row
            icon="help"
            title="How to play Roll Call"
            detail="Five dice, three rolls a round, one sheet to fill"
            to={`/help/${game.link}`}
          />
        </nav>
      )}
      {!game.own && game.played > 0 && <Comparisons serial={game.played} text={game.link} />}
      {!game.own && <Keeping game={game} />}
    </Screen>
  );
}

import { useState } from "preact/hooks";
import { attempt, useAnswer } from "../engine/engine.ts";
import { tell } from "../shell/messages.ts";
import { go } from "../shell/router.ts";
import { Row } from "./Row.tsx";
import { Whose } from "./Whose.tsx";

/** For a game that went to the wrong player. */
export function Giving({ serial }: { serial: number }) {
  const [asking, setAsking] = useState(false);
  const playing = useAnswer("players", {}).players.find((it) => it.playing);
  const give = (to: string) => {
    setAsking(false);
    const done = attempt("move_game", { serial, to });
    if (!done) return;
    go("/statistics");
    tell(done);
  };
  return (
    <>
      <Row icon="person" title="Give to another player" to={() => setAsking(true)} />
      {asking && (
        <Whose
          title="Whose game was it?"
          but={playing?.id}
          onChoose={give}
          onClose={() => setAsking(false)}
        >
          It moves to their history and figures.
        </Whose>
      )}
    </>
  );
}

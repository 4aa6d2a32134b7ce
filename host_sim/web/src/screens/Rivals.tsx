import { attempt, useAnswer } from "../engine/engine.ts";
import { useDiscarding } from "../parts/discarding.tsx";
import { Row } from "../parts/Row.tsx";
import { Screen } from "../parts/Screen.tsx";
import { start } from "../shell/starting.ts";

/** The player's record against each level. A row starts a game against it. */
export function Ladder({ instead = false }) {
  const { levels } = useAnswer("rivals", {});
  const { party } = useAnswer("home", {}).games;
  const { guard, question } = useDiscarding(party?.begun, "game of pass and play");
  return (
    <section class="card list">
      <h2>The ladder</h2>
      {levels.map(({ level, title, note, tally }) => (
        <Row
          key={level}
          title={title}
          detail={`${note} ${tally}`}
          to={() => guard(() => start("party", "start_against", { level }, { instead }))}
        />
      ))}
      {question}
    </section>
  );
}

export function Rivals() {
  return (
    <Screen title="Play a rival" subtitle={useAnswer("home", {}).player}>
      <Ladder instead />
      <section class="card list">
        <Row icon="people" title="With friends, or more rivals" to="/new/party" />
        <Row icon="help" title="How they play" detail="They never cheat" to="/help/rivals" />
      </section>
    </Screen>
  );
}

/** How many of each level join the next pass and play. */
export function RivalsChoice({ rules }: { rules: string }) {
  const { levels, full, onlyOurRules } = useAnswer("rivals", {});
  const button = (level: string, title: string, more: boolean, idle: boolean) => (
    <button
      type="button"
      class="round"
      data-light
      aria-label={`One ${title} ${more ? "more" : "fewer"}`}
      aria-disabled={idle}
      onClick={() => attempt("seat_rival", { level, more })}
    >
      {more ? "+" : "−"}
    </button>
  );
  return (
    <section class="card">
      <h2>Rivals</h2>
      {levels.map(({ level, title, chosen }) => (
        <p key={level} class="spread">
          <span class="grow">{title}</span>
          {button(level, title, false, !chosen)}
          <output aria-label={title}>{chosen}</output>
          {button(level, title, true, full)}
        </p>
      ))}
      {rules !== "rollcall" && <p class="quiet">{onlyOurRules}</p>}
    </section>
  );
}

// What the trainer shows in a turn. It is drawn anew for each move that it has judged.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Advice, Game } from "../engine/api.ts";
import { attempt } from "../engine/engine.ts";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import { cue } from "../sound/cue.ts";
import { Actions, MainButton, Reasons, SideButton } from "./Controls.tsx";
import type { Judged, Stop } from "./training.ts";

interface RemarkProps {
  game: Game;
  /** What the move scored. */
  news: string | undefined;
  remark: NonNullable<Judged["remark"]>;
}

/** On the move that has just been made, with the reason a press away. */
export function Remark({ game, news, remark }: RemarkProps) {
  const [advice, setAdvice] = useState<Advice>();
  const explain = () => setAdvice(attempt("explain_last_move", { mode: game.mode, at: game.at }));
  useKeys({ w: explain });
  return (
    <>
      <p>
        {game.board.fiveAlike || news}{" "}
        <strong class={remark.best ? "praised" : undefined}>{remark.words}</strong>
      </p>
      <button type="button" class="why" onClick={explain}>
        Why?
      </button>
      {advice && <Reasons why={advice.why} onClose={() => setAdvice(undefined)} />}
    </>
  );
}

interface Props {
  game: Game;
  stop: Stop;
  onWithdraw(): void;
  onShow(advice: Advice | undefined): void;
  onKeep(line: number | null): void;
}

/** In place of a turn's buttons. The main one is the safe one, since it lies where Roll did. */
export function SteppingIn({ game, stop, onWithdraw, onShow, onKeep }: Props) {
  useLayoutEffect(() => {
    say(`Wait. ${stop.words} The move has not been made. Try again, Show or Keep.`);
    cue("warning");
  }, [stop]);
  const tryAgain = () => {
    onWithdraw();
    say(game.board.position);
  };
  const show = () => {
    onWithdraw();
    onShow(attempt("show_better", { mode: game.mode, at: game.at, move: stop.move }));
  };
  return (
    <Actions reason="The move has not been made">
      <SideButton icon="check" label="Keep" shortcut="k" onPress={() => onKeep(stop.line)} />
      <MainButton onPress={tryAgain}>Try again</MainButton>
      <SideButton icon="hint" label="Show" shortcut="h" onPress={show} />
    </Actions>
  );
}

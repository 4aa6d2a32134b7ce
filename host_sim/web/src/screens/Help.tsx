import { KEYS as CARDS_KEYS, CONTROLS } from "../cards/help.ts";
import type { Section } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { Screen, type WayBack } from "../parts/Screen.tsx";
import { modes } from "../shell/games.tsx";

const KEYS = [
  ["1–5", "Hold or release a die. On the scorepad, 1–6 enter a face"],
  ["R", "Roll again, take your turn, or hurry a rival"],
  ["S", "Go to the sheet. The arrows move, and Enter scores"],
  ["H", "Hint. In a retry, show the answer"],
  ["W", "Why, after a hint or a rival's turn"],
  ["K", "Keep a move that the trainer has stopped"],
  ["U", "Undo"],
  ["N", "Skip a position in a retry"],
  ["D", "Have a screen reader say the dice again"],
  ["M", "Menu"],
];

function Topic({ title, sections }: { title: string; sections: Section[] }) {
  return (
    <section class="card prose">
      <h2>{title}</h2>
      {sections.map(([heading, text]) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <p>{text}</p>
        </div>
      ))}
    </section>
  );
}

function Keys({ title, keys }: { title: string; keys: string[][] }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      <dl class="keys">
        {keys.map(([key, action]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Help({ back }: { back?: WayBack }) {
  const guide = useAnswer("guide", {});
  const party: Section = [
    "Pass and play",
    "Take turns on this device, each with dice of your own. After you score, pass it on.",
  ];
  const cards = (
    <>
      <Topic title="Cards" sections={[...guide.cards, ...CONTROLS]} />
      <Keys title="Keys in Cards and Table" keys={CARDS_KEYS} />
    </>
  );
  const fromCards = modes().some(
    ({ key, game }) => game === "cards" && back?.to.endsWith(`/${key}`),
  );
  return (
    <Screen title="How to play" back={back} wide>
      <div class="stack">
        {fromCards && cards}
        <Topic title="Rules" sections={guide.rules} />
        <Topic title="Tips" sections={guide.tips} />
        {!fromCards && cards}
      </div>
      <div class="stack">
        <Topic title="The coach" sections={guide.coach} />
        <Topic title="Together" sections={[party, ...guide.together]} />
        <Topic title="The computer" sections={guide.rivals} />
        <Topic title="Other rules" sections={guide.variants} />
        <Keys title="Keys" keys={KEYS} />
      </div>
    </Screen>
  );
}

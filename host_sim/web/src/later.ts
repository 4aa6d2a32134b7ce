// The screens that a first Daily doesn't need. They are fetched with the Python that bridge.py
// lists under LATER, and with styles/later.css.

export { Cards } from "./cards/Cards.tsx";
export { CardsResult } from "./cards/CardsResult.tsx";
export { NewCards } from "./cards/NewCards.tsx";
export { Retry } from "./game/Retry.tsx";
export { Remark, SteppingIn } from "./game/Trainer.tsx";
export { Handheld } from "./handheld/Handheld.tsx";
export { Help } from "./screens/Help.tsx";
export { NewTogether } from "./screens/NewTogether.tsx";
export { Players } from "./screens/Players.tsx";
export { Rivals } from "./screens/Rivals.tsx";
export { Statistics } from "./screens/Statistics.tsx";
export { Speaker } from "./sound/Speaker.tsx";

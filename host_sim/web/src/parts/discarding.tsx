import { useState } from "preact/hooks";
import { Confirm } from "./Dialog.tsx";

/** `guard(begin)` asks first if a game would be lost. Draw `question` somewhere. */
export function useDiscarding(wouldLose: boolean | undefined, what: string) {
  const [pending, setPending] = useState<{ begin(): void } | null>(null);
  const guard = (begin: () => void) => (wouldLose ? setPending({ begin }) : begin());
  const question = pending && (
    <Confirm
      title="Start a new game?"
      action="Discard it"
      onConfirm={pending.begin}
      onClose={() => setPending(null)}
    >
      The {what} in progress will be lost.
    </Confirm>
  );
  return { guard, question };
}

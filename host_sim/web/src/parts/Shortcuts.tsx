import { useAnswer } from "../engine/engine.ts";

/** What the main keys do. It is shown where there is a keyboard and room. */
export function Shortcuts({ keys }: { keys: Record<string, string> }) {
  const { nokeys } = useAnswer("settings", {});
  return (
    <p class="shortcuts">
      {Object.entries(nokeys ? {} : keys).map(([key, does]) => (
        <span key={key}>
          <kbd>{key}</kbd> {does}
        </span>
      ))}
    </p>
  );
}

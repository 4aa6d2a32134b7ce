import { useId, useState } from "preact/hooks";

interface ChoiceProps<T> {
  legend: string;
  options: { key: T; title: string }[];
  value: T;
  onChange(value: T): void;
}

export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{props.legend}</legend>
      <div>
        {props.options.map(({ key, title }) => (
          <label key={key}>
            <input
              type="radio"
              name={name}
              checked={key === props.value}
              onChange={() => props.onChange(key)}
            />
            <span>{title}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Tick(props: {
  label: string;
  about?: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label class="tick">
      <span>
        {props.label} {props.about && <small>{props.about}</small>}
      </span>
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface EntryProps {
  label: string;
  action: string;
  initial?: string;
  numeric?: boolean;
  /** Reports a refusal, or else the field is cleared. */
  onEnter(text: string, refuse: (words: string) => void): void;
}

/** One field, its button, and any refusal beneath them. */
export function Entry({ label, action, initial = "", numeric, onEnter }: EntryProps) {
  const [text, setText] = useState(initial);
  const [refusal, setRefusal] = useState("");
  const id = useId();
  const submit = (event: Event) => {
    event.preventDefault();
    // As `rollcall` tidies a name: one line, single spaces, and no control characters.
    const tidy = text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Bidi_C}\u200b]/gu, "");
    let refused = tidy.trim() ? "" : "Type something here first.";
    if (!refused) onEnter(tidy.normalize().trim(), (words) => (refused = words));
    setRefusal(refused);
    if (!refused) setText("");
  };
  return (
    <form class="entry" onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        value={text}
        inputMode={numeric ? "numeric" : "text"}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(refusal)}
        aria-describedby={`${id}-refusal`}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {action}
      </button>
      <p id={`${id}-refusal`} class="refusal" role="alert">
        {refusal}
      </p>
    </form>
  );
}

import { useState } from "preact/hooks";
import { attempt } from "../engine/engine.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Icon } from "../parts/Icon.tsx";
import { site } from "../shell/router.ts";

/** Copies the spoiler-free text, and shows it, since a browser may refuse the clipboard. */
export function ShareButton({ serial }: { serial: number }) {
  const [text, setText] = useState("");
  const [status, setStatus] = useState("");

  const copy = async (text: string) => {
    setStatus("");
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied. Paste it to a friend.");
    } catch {
      setStatus("This browser won't copy it. Select the text, and copy it yourself.");
    }
  };
  const send = () =>
    navigator.share({ text }).catch((error: Error) => {
      if (error.name !== "AbortError") setStatus("This browser won't send it. Copy it instead.");
    });
  const open = () => {
    const lines = attempt("share", { serial, site: site() });
    if (!lines) return;
    setText(lines.join("\n"));
    copy(lines.join("\n"));
  };

  return (
    <>
      <button type="button" class="button primary" onClick={open}>
        <Icon name="share" /> Share
      </button>
      {text && (
        <Dialog title="Share your result" onClose={() => setText("")}>
          <textarea aria-label="Your result" readOnly rows={8} value={text} />
          <p class="quiet">The link lets a friend play the same dice, without seeing them first.</p>
          <p role="status" class="status">
            {status}
          </p>
          <div class="buttons">
            <button type="button" class="button" onClick={() => copy(text)}>
              Copy
            </button>
            {"share" in navigator && (
              <button type="button" class="button primary" onClick={send}>
                Send…
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

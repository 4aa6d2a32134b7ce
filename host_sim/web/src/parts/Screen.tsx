import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon.tsx";

/** A control that goes when it is pressed must not take the keyboard's place with it. */
function catchFocus(fallback: HTMLElement | null): () => void {
  let last = document.activeElement;
  const note = () => (last = document.activeElement);
  const watcher = new MutationObserver(() => {
    if (last?.isConnected || document.activeElement !== document.body) return;
    fallback?.focus({ preventScroll: true });
  });
  addEventListener("focusin", note);
  watcher.observe(document.body, { childList: true, subtree: true });
  return () => {
    removeEventListener("focusin", note);
    watcher.disconnect();
  };
}

/** The screen's h1. It names the tab, and takes the focus so that a new screen is announced. */
export function Title({ children, tab }: { children: ComponentChildren; tab: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = tab ? `${tab} · Roll Call` : "Roll Call";
  }, [tab]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    return catchFocus(heading.current);
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export interface WayBack {
  to: string;
  label: string;
}

export function Back({ to = "/", label = "Home" }: Partial<WayBack>) {
  return (
    <a class="round" href={`#${to}`} aria-label={label}>
      <Icon name="back" />
    </a>
  );
}

interface Props {
  title: string;
  subtitle?: string;
  back?: WayBack;
  /** Two columns, where there is room. */
  wide?: boolean;
  children: ComponentChildren;
}

/** A page of cards, which scrolls. */
export function Screen({ title, subtitle, back, wide, children }: Props) {
  return (
    <div class={wide ? "screen wide" : "screen"}>
      <header class="bar">
        <Back {...back} />
        <Title tab={title}>
          {title} {subtitle && <small>{subtitle}</small>}
        </Title>
      </header>
      <main>{children}</main>
    </div>
  );
}

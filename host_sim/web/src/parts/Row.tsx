import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  icon?: IconName;
  title: string;
  detail?: string;
  end?: ComponentChildren;
  /** An address after the #, or what a press does. */
  to: string | (() => void);
}

/** A row of a list that leads somewhere. */
export function Row({ icon, title, detail, end, to }: Props) {
  const content = (
    <>
      {icon && <Icon name={icon} />}
      <span class="grow">
        <b>{title}</b> {detail && <small>{detail}</small>}
      </span>{" "}
      {end ?? <Icon name="next" />}
    </>
  );
  return typeof to === "string" ? (
    <a class="row" href={`#${to}`}>
      {content}
    </a>
  ) : (
    <button type="button" class="row" onClick={to}>
      {content}
    </button>
  );
}

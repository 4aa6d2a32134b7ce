// A browser translates a page by putting nodes of its own in place of ours. Preact would go on
// changing ours, which nobody sees any more, and the page would keep its old figures. So ours are
// put back for each drawing, and afterwards the translation returns to wherever nothing changed.
// What did change is new text, which the browser translates in its turn.
import { options } from "preact";

/** An element's children, each with its words if it is text. */
type Content = [node: Node, words: string | null][];

const contentOf = (parent: Node): Content => [...parent.childNodes].map((it) => [it, it.nodeValue]);

const isSame = (one: Content, other: Content) =>
  one.length === other.length &&
  one.every(([node, words], at) => node === other[at]?.[0] && words === other[at]?.[1]);

/** Leaves alone any child that is in its place, so that it keeps the focus. */
function fill(parent: Node, content: Content): void {
  const wanted = new Set(content.map(([node]) => node));
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  content.forEach(([node, words], at) => {
    const there = parent.childNodes[at] ?? null;
    if (there !== node) parent.insertBefore(node, there);
    if (node.nodeValue !== words) node.nodeValue = words;
  });
}

/** Calls `first`, which draws the page in `root`, and keeps every later drawing true. */
export function allowTranslation(root: Element, first: () => void): void {
  /** What Preact last left in each element. */
  let drawn = new Map<Node, Content>();

  const redraw = (draw: () => void) => {
    const translated = [...drawn]
      .map(([parent, ours]) => ({ parent, ours, theirs: contentOf(parent) }))
      .filter(({ ours, theirs }) => !isSame(ours, theirs));
    for (const { parent, ours } of translated) fill(parent, ours);
    try {
      draw();
    } finally {
      drawn = new Map([...root.querySelectorAll("*")].map((it) => [it, contentOf(it)]));
      for (const { parent, ours, theirs } of translated) {
        if (isSame(ours, contentOf(parent))) fill(parent, theirs);
      }
    }
  };

  options.debounceRendering = (draw) => queueMicrotask(() => redraw(draw));
  redraw(first);
}

/** Such as +3, 0 or −3, with a real minus sign, which screen readers say. */
export const signed = (number: number) =>
  number < 0 ? `−${-number}` : `${number ? "+" : ""}${number}`;

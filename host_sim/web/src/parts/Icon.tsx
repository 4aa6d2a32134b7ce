// Each is one stroked path on a 24 by 24 grid.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  chart: "M5 20v-7M12 20V5M19 20V10",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M3 20a6 6 0 0112 0M16 4.5a3.5 3.5 0 010 6M18 15a6 6 0 013 5",
  person: "M12 11a4 4 0 100-8 4 4 0 000 8M5 21a7 7 0 0114 0",
  rival: "M6 8h12a2 2 0 012 2v8a2 2 0 01-2 2H6a2 2 0 01-2-2v-8a2 2 0 012-2M12 8V4M9 13v1M15 13v1",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v.01",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 9a2 2 0 100-4 2 2 0 000 4M9 19a2 2 0 100-4 2 2 0 000 4",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 8.5v.01M12 12v.01M15.5 15.5v.01",
  cards:
    "M11 3h7a2 2 0 012 2v11a2 2 0 01-2 2h-7a2 2 0 01-2-2V5a2 2 0 012-2M5 7v11a3 3 0 003 3h7M14.5 8l2 2.5-2 2.5-2-2.5z",
  table: "M3 13h18M6 13v7M18 13v7M9 4h6v6H9zM12 7v.01",
  knock: "M13 8h8v8h-8zM3 12h6M6 8l4 4-4 4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10",
  check: "M5 13l4 4L19 7",
  skip: "M6 6l8 6-8 6zM18 6v12",
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

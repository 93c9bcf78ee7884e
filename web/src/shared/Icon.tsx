const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  sheet: "M6 3h12a1 1 0 011 1v16a1 1 0 01-1 1H6a1 1 0 01-1-1V4a1 1 0 011-1zM9 8h6M9 12h6M9 16h3",
  card: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.2M12 17h0",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  moon: "M20 14.5A8 8 0 019.5 4 8.2 8.2 0 1020 14.5z",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M9 12h10",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  bulb: "M9.5 18h5M10.5 21h3M12 3a6 6 0 00-3 11.2V15h6v-.8A6 6 0 0012 3z",
  double: "M3 9l7 8M10 9l-7 8M14 9a3.2 3.2 0 116 1.5L14 17h7",
  piggyback: "M6 13l6-5 6 5M6 19l6-5 6 5M12 4h0",
  target: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v5M12 17v5M2 12h5M17 12h5M12 12h0",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  coins: "M5 7c0-4 14-4 14 0s-14 4-14 0v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z",
  heart: "M12 20C2 13 2 5 8 5c2 0 3.3 1.2 4 2.5C12.7 6.2 14 5 16 5c6 0 6 8-4 15z",
  clock: "M12 5a8 8 0 100 16 8 8 0 000-16zM12 9v4l3 2M9 2h6",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20c0-8 12-8 12 0M16 5a3 3 0 010 6M18 15c2 1 3 2.5 3 5",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h0M12 12h0M15.5 15.5h0",
  up: "M5 15l7-7 7 7",
  phone: "M9 3h6a2 2 0 012 2v14a2 2 0 01-2 2H9a2 2 0 01-2-2V5a2 2 0 012-2zM12 18h0",
  robot: "M7 8h10a2 2 0 012 2v7a2 2 0 01-2 2H7a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9.5 13h0M14.5 13h0",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  keypad:
    "M7 3h10a2 2 0 012 2v14a2 2 0 01-2 2H7a2 2 0 01-2-2V5a2 2 0 012-2zM9 7h6M9 12h1M14 12h1M9 17h1M14 17h1",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  bell: "M5 17h14c-2-2-2-4-2-7a5 5 0 00-10 0c0 3 0 5-2 7zM10 20.5h4M12 5V3",
  letters: "M2 19L8 5l6 14M4 14.5h8M15 19l3.5-8 3.5 8M16.2 16.5h4.6",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  tv: "M4 5h16a1 1 0 011 1v10a1 1 0 01-1 1H4a1 1 0 01-1-1V6a1 1 0 011-1zM8 20.5h8",
  crown: "M4 8l4 4 4-7 4 7 4-4-1.5 10h-13z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

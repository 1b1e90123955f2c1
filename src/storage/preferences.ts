/** Small choices that hold for every project in this browser. */
export interface Preferences {
  readonly grid: boolean;
  readonly jumpReach: boolean;
  readonly wires: boolean;
  readonly dimOthers: boolean;
  /** Show the values of auto layers over their art. */
  readonly showValues: boolean;
  readonly muted: boolean;
  /** Show where the last run went. */
  readonly trail: boolean;
  readonly shadeUnreachable: boolean;
  /** Say during a play-test when the win has been lost. */
  readonly tellsLostWin: boolean;
  /** Show the tightest jump, or how far a search came. */
  readonly checkMarks: boolean;
  readonly shadeLostCrates: boolean;
  readonly hintDismissed: boolean;
  /** Where the project has rules for Tiled's automapping. */
  readonly automapsWhileDrawing?: boolean;
  /** Where the project has things of its own. */
  readonly foldsBuiltInThings?: boolean;
  /** In CSS pixels, once the user has dragged one. */
  readonly sidebarWidths?: readonly [left: number, right: number];
}

const KEY = 'tilewalk.preferences';
const DEFAULTS: Preferences = {
  grid: false,
  jumpReach: false,
  wires: true,
  dimOthers: false,
  showValues: false,
  muted: false,
  trail: false,
  shadeUnreachable: false,
  tellsLostWin: true,
  checkMarks: true,
  shadeLostCrates: false,
  hintDismissed: false,
};

export function loadPreferences(): Preferences {
  try {
    return { ...DEFAULTS, ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Preferences>) };
  } catch {
    return DEFAULTS;
  }
}

/** Leaves the others as they are stored, since another tab may have changed them. */
export function savePreferences(change: Partial<Preferences>): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...loadPreferences(), ...change }));
  } catch {
    // Where storage is blocked they last until the page closes.
  }
}

let query: MediaQueryList | undefined;

/** Whether the user's system asks for reduced motion. */
export const prefersStillness = (): boolean =>
  (query ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;

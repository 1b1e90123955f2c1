/** Besides `LIMITS`, whose `cells` holds here for all levels of a project together. */
export const LDTK_LIMITS = {
  /** In one file. A placed tile takes 13. */
  jsonValues: 20_000_000,
  levels: 10_000,
  /** Different values in one IntGrid layer. */
  gridValues: 1024,
  /** Of the coloured squares that stand for all IntGrid values. */
  valuePixels: 2 ** 24,
  /** The layers that one LDtk layer of a level becomes. */
  sheets: 256,
} as const;

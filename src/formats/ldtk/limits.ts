/** Besides `LIMITS`, whose `cells` holds here for all levels of a project together. */
export const LDTK_LIMITS = {
  /** In one file. A placed tile takes 13. */
  jsonValues: 20_000_000,
  levels: 10_000,
  /** Different values in one IntGrid layer. */
  gridValues: 1024,
  /** Of the coloured squares that stand for all IntGrid values. */
  valuePixels: 2 ** 24,
  /** In a level, and of those that one of them becomes. */
  layers: 256,
} as const;

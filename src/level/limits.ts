/** What Tilewalk opens and writes. Anything past these is refused before it is allocated. */
export const LIMITS = {
  /** One file, or all that an archive unpacks to. */
  fileBytes: 512 * 2 ** 20,
  /** Cells along one side of a finite map. */
  mapSide: 8192,
  /** Cells over all layers; for an infinite map, over its stored chunks. */
  cells: 2 ** 27,
  /** How far from the origin a cell of an infinite map can lie. */
  cellCoordinate: 2 ** 23,
  /** Pixels along one side of an image that is read; also of a tile, of its offset and of a grid's skew. */
  imageSide: 16384,
  /** Tiles that one image is cut into. */
  sheetTiles: 2 ** 22,
  /** Pixels of an image that is written. */
  picturePixels: 2 ** 28,
  /** Depth of groups, properties and references. */
  nesting: 64,
  objects: 200_000,
  /** Painted tiles that are things. A map with more can be edited and saved, but not played. */
  paintedThings: 2 ** 21,
  /** Elements, attributes and JSON values in one file, cells aside. */
  markup: 6_000_000,
} as const;

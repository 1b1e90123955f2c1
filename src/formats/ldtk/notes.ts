import { someNames } from '../../level/wording';

/** What the import could not carry over, each with the names of what it concerns. */
const SENTENCES = {
  exported: (names: string) =>
    `A PNG of the same name stands in for each Aseprite file that is missing or cannot be read: ${names}.`,
  missing: (names: string) => `Images that are missing show as placeholders: ${names}.`,
  unreadable: (names: string) =>
    `Images that are damaged, or of a kind that Tilewalk cannot read, show as placeholders: ${names}.`,
  noWalls: (names: string) =>
    `No IntGrid value is named like a wall in ${names}. To make a tile block, give it the property solid = true.`,
  guessedWalls: (names: string) => `These values block because of their layer's name: ${names}.`,
  shiftedWalls: (names: string) => `On a grid, walls block as if their layer had no offset: ${names}.`,
  sideView: (names: string) =>
    `The entities of ${names} stand on walls, so its maps have movement = platformer.`,
  gates: (names: string) =>
    `There is no Switch or Plate entity in ${names}, so gates have inert = true and let the player through.`,
  doors: (names: string) =>
    `There is no Key entity in ${names}, so doors have inert = true and let the player through.`,
  rules: (names: string) =>
    `Rules that cannot be read, are past the limits, or lack values or an image are left out. Their tiles are kept: ${names}.`,
  ruleGrids: (names: string) =>
    `Rules are left out where a layer's grid is no multiple of the map's, or differs from its source's. Their tiles are kept: ${names}.`,
  icons: (names: string) =>
    `Tiles from LDtk's own icons or from a tileset without an image are left out: ${names}.`,
  offSheet: (names: string) => `Tiles that lie outside their tileset's image are left out: ${names}.`,
  entityTiles: (names: string) =>
    `Tiles are stretched over these entities, not fitted, repeated or sliced: ${names}.`,
  scaling: (names: string) => `Parallax moves these layers but does not scale them: ${names}.`,
  repeated: (names: string) => `A repeated background image is shown once: ${names}.`,
  references: (names: string) => `References to entities that do not exist are left out: ${names}.`,
  nulls: (names: string) =>
    `A member of a class cannot be null, so these fields are properties only where they are set: ${names}.`,
  renamed: (names: string) => `Renamed to be distinct, valid file names: ${names}.`,
};

type Topic = keyof typeof SENTENCES;

export class Notes {
  readonly #names = new Map<Topic, Set<string>>();

  add(topic: Topic, name = ''): void {
    this.#names.set(topic, (this.#names.get(topic) ?? new Set<string>()).add(name));
  }

  include(other: Notes): void {
    for (const [topic, names] of other.#names) for (const name of names) this.add(topic, name);
  }

  /** What matters most for play comes first. */
  sentences(): string[] {
    return Object.entries(SENTENCES).flatMap(([topic, sentence]) => {
      const names = [...(this.#names.get(topic as Topic) ?? [])];
      return names.length > 0 ? sentence(someNames(names)) : [];
    });
  }
}

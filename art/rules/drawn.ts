// Maps whose art the built-in rules draw, by the same code as in the editor.
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { readLevel, writeLevel } from '../../src/formats';
import { withRuleSets } from '../../src/formats/ruleSet/ruleSets';
import { FLIP_X, withoutFlips } from '../../src/level/cells/gid';
import { forEachTile } from '../../src/level/cells/grid';
import type { Level } from '../../src/level/level';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { type Plan, sizeOf } from '../examples/plan';
import { filled, flipped, type Picture, pixelAt, type Placed, stack } from '../picture';
import { buildMap, type ExampleMap } from '../tiled/map';
import { TILEWALK } from '../tiles/sheet';
import type { BuiltRuleSet } from './ruleSet';

/** The files that are built so far, by name. */
export type Texts = (name: string) => string | undefined;

/** `letters` has, for each value in turn, those that stand for it in the plan. */
export function paintedMap(
  { art, values, options }: BuiltRuleSet,
  plan: Plan,
  letters: readonly string[],
): ExampleMap {
  const auto = {
    autoRules: { type: 'file', value: `${art.file}.rules.json` },
    autoOptions: options,
  } as const;
  return {
    ...sizeOf(plan),
    tileset: TILEWALK,
    extras: [values, art],
    layers: [
      {
        name: art.name.replace(' art', ''),
        auto,
        tileAt: (x, y) => values.tiles[letters.findIndex((each) => each.includes(pixelAt(plan, x, y)))],
      },
    ],
  };
}

function drawnLevel(map: ExampleMap, texts: Texts): Level {
  const files = (name: string): Uint8Array | undefined => {
    const text = name === 'map.tmx' ? buildMap(map) : texts(name);
    return text === undefined ? undefined : new TextEncoder().encode(text);
  };
  return drawnAfresh(withRuleSets(readLevel('map.tmx', files).level, files));
}

export const drawnMap = (map: ExampleMap, texts: Texts): string =>
  new TextDecoder().decode(writeLevel(drawnLevel(map, texts), 'map.tmx').bytes);

/** The small picture by which a rule set is chosen. */
export function previewOf(rules: BuiltRuleSet, texts: Texts): Picture {
  const level = drawnLevel(paintedMap(rules, rules.sample, ['1', '2', '3', '4', '5']), texts);
  const firstGid = level.tilesets.at(-1)?.firstGid ?? 0;
  const placed: Placed[] = [];
  for (const layer of autoLayersOf(level).flatMap(({ art }) => art)) {
    if (layer.kind !== 'tiles') continue;
    forEachTile(layer.cells, (x, y, gid) => {
      const picture = rules.art.tiles[withoutFlips(gid) - firstGid]?.picture ?? [];
      // A stack cannot blend, so shadows and glows are left out.
      const solid = picture.map((row) => row.replace(/[-=+]/g, '.'));
      placed.push([gid & FLIP_X ? flipped(solid) : solid, x * 16, y * 16]);
    });
  }
  return stack(filled('X', level.width * 16, level.height * 16), ...placed);
}

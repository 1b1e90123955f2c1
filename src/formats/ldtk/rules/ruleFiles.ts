// The rule files of a project: one for each layer with rules, and each tileset that levels give that layer.
import type { ProjectPath } from '../../../level/paths';
import {
  DEFAULT_RULE_SET,
  nameOfTileset,
  RULE_LIMITS,
  type RuleGroup,
  type RuleSet,
  type SheetPlace,
} from '../../../level/rules/ruleSet';
import { FormatError, orFormatError } from '../../formatError';
import { readRuleSet } from '../../ruleSet/read';
import { writeRuleSet } from '../../ruleSet/write';
import type { ProjectContext } from '../context';
import { distinctNames } from '../distinctNames';
import { isOpaque } from './opaque';
import type { LdtkLayer, LdtkLevel } from '../project';
import { RULE_GROUPS } from './ruleSchema';
import type { LayerDefinition } from '../schema';
import { toRule } from './toRule';

export interface RuleFile {
  readonly path: ProjectPath;
  readonly bytes: Uint8Array;
  readonly ruleSet: RuleSet;
  /** By LDtk's uid. */
  readonly optionalGroups: ReadonlyMap<number | undefined, string>;
}

/** How a layer of one level is drawn. */
export interface LayerRules extends RuleFile {
  readonly source: LdtkLayer;
}

type Needs = Pick<ProjectContext, 'project' | 'art' | 'notes' | 'side' | 'valueTilesetOf'>;

const countRules = ({ autoRuleGroups }: LayerDefinition): number =>
  autoRuleGroups.reduce((sum, { rules }) => sum + rules.length, 0);

/** Adds a group that a rule names though it is gone, or the one of the values that are in none. */
function valueGroupsOf({ intGridValues, intGridValuesGroups }: LayerDefinition): {
  groups: Map<string, number[]>;
  groupName: (uid: number) => string;
} {
  const [groups, names] = [new Map<string, number[]>(), new Map<number, string>()];
  const distinct = distinctNames('_');
  function groupName(uid: number, identifier?: string | null): string {
    const known = names.get(uid);
    if (known) return known;
    const word = identifier?.replace(/[^\p{L}\p{N}_-]+/gu, '_').replace(/^[\p{N}-]/u, '_$&');
    const name = distinct(word || (uid === 0 ? 'ungrouped' : `group${uid}`));
    const members = intGridValues.flatMap(({ value, groupUid }, index) =>
      (groupUid ?? 0) === uid ? (value ?? index + 1) : [],
    );
    names.set(uid, name);
    groups.set(name, members);
    return name;
  }
  for (const { uid, identifier } of intGridValuesGroups) groupName(uid, identifier);
  return { groups, groupName };
}

function placedBy(groups: readonly RuleGroup[]): SheetPlace[] {
  const pieces = groups.flatMap(({ rules }) => rules.flatMap(({ choices }) => choices.flat()));
  return [...new Map(pieces.map(({ column, row }) => [`${column},${row}`, { column, row }])).values()];
}

export class RuleFiles {
  readonly #files = new Map<string, RuleFile | undefined>();
  readonly #needs: Needs;
  readonly #pathFor: (name: string) => ProjectPath;

  constructor(needs: Needs, pathFor: (name: string) => ProjectPath) {
    this.#needs = needs;
    this.#pathFor = pathFor;
  }

  all(): RuleFile[] {
    return [...this.#files.values()].flatMap((file) => file ?? []);
  }

  /** Nothing if the layer has no rules that can run here. A note says so, unless they do not run in LDtk either. */
  of(level: LdtkLevel, layer: LdtkLayer): LayerRules | undefined {
    const { notes, side } = this.#needs;
    const { __identifier: name, __type, __gridSize, definition, tileset } = layer;
    const source =
      __type === 'AutoLayer'
        ? level.layers.find(({ layerDefUid }) => layerDefUid === definition.autoSourceLayerDefUid)
        : layer;
    if (!source || !tileset || countRules(definition) === 0) return undefined;
    if (__gridSize % side !== 0 || source.__gridSize !== __gridSize) {
      notes.add('ruleGrids', name);
      return undefined;
    }
    const key = [definition.uid, tileset.uid, __gridSize].join();
    if (!this.#files.has(key)) this.#files.set(key, this.#make(layer, source));
    const file = this.#files.get(key);
    if (!file) notes.add('rules', name);
    return file && { ...file, source };
  }

  #make(layer: LdtkLayer, source: LdtkLayer): RuleFile | undefined {
    const { project, art, valueTilesetOf } = this.#needs;
    const { __identifier: name, definition, tileset } = layer;
    const [sheet, values] = [art.tilesets.get(tileset?.uid ?? NaN), valueTilesetOf(source)];
    if (!tileset || !sheet || !values || countRules(definition) > RULE_LIMITS.rules) return undefined;
    const stated = RULE_GROUPS.safeParse(definition.autoRuleGroups).data;
    if (!stated) return undefined;

    const { groups: valueGroups, groupName } = valueGroupsOf(source.definition);
    const biome = project.levelFields.find(({ uid }) => uid === definition.biomeFieldUid);
    const distinct = distinctNames(' ');
    const groups = stated.map((group): RuleGroup => ({
      name: distinct(group.name?.replace(/\s+/g, ' ').trim() || 'Group'),
      enabled: group.active,
      optional: group.isOptional,
      biomes: biome ? group.requiredBiomeValues : [],
      needsAllBiomes: group.biomeRequirementMode === 1,
      rules: group.rules.map((rule) => toRule(rule, { definition, tileset, groupName })),
    }));
    const isOwn = tileset.uid === (definition.tilesetDefUid ?? definition.autoTilesetDefUid ?? tileset.uid);
    const path = this.#pathFor(isOwn ? name : `${name} ${tileset.identifier}`);
    const bytes = writeRuleSet(
      {
        tileset: nameOfTileset(sheet),
        values: nameOfTileset(values),
        valueGroups,
        biomeProperty: biome?.identifier ?? DEFAULT_RULE_SET.biomeProperty,
        hangs: tileset.tileGridSize !== layer.__gridSize,
        opaque: placedBy(groups).filter((place) => isOpaque(tileset, sheet, place)),
        groups,
      },
      path,
    );
    // The reader knows the limits of a rule file.
    const ruleSet = orFormatError(() => readRuleSet(path, bytes));
    if (ruleSet instanceof FormatError) return undefined;
    const optional = groups.flatMap((group, at) =>
      group.optional ? [[stated[at]?.uid, group.name] as const] : [],
    );
    return { path, bytes, ruleSet, optionalGroups: new Map(optional) };
  }
}

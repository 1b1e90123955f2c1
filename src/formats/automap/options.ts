// The properties that steer automapping. Their names hold in any case, and old files give every value as text.
import type { MapOptions, RuleOptions } from '../../level/automap/ruleMap';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_120 } from '../../level/cells/gid';
import { clamp } from '../../level/geometry/plane';
import { findProperty, numberProperty, type Properties } from '../../level/properties/properties';
import { quoted } from '../formatError';

/** In cells. */
const MOST_RADIUS = 256;

/** Reads properties, and knows which were never asked for. */
export class Options {
  readonly #properties: Properties;
  readonly #asked = new Set<string>();

  constructor(properties: Properties) {
    this.#properties = properties;
  }

  /** As in Tiled, any text is true but none, `0` and `false`. */
  flag(name: string): boolean | undefined {
    this.#asked.add(name.toLowerCase());
    const value = findProperty(this.#properties, name)?.value;
    return value === undefined || typeof value === 'object' ? undefined : !/^(|0|false)$/i.test(`${value}`);
  }

  number(name: string): number | undefined {
    this.#asked.add(name.toLowerCase());
    return numberProperty(this.#properties, name);
  }

  get others(): Properties {
    return this.#properties.filter(({ name }) => !this.#asked.has(name.toLowerCase()));
  }

  notesOn(owner: string): string[] {
    return this.others.map(({ name }) => `the property ${quoted(name)} of ${owner} is no automapping option`);
  }
}

const USUAL: RuleOptions = {
  probability: 1,
  modX: 1,
  modY: 1,
  offsetX: 0,
  offsetY: 0,
  disabled: false,
  noOverlappingOutput: false,
  ignoreLock: false,
};

export function ruleOptions(options: Options, base: RuleOptions): RuleOptions {
  const whole = (name: 'modX' | 'modY' | 'offsetX' | 'offsetY'): number =>
    Math.round(options.number(name) ?? base[name]);
  return {
    probability: options.number('Probability') ?? base.probability,
    modX: Math.max(1, whole('modX')),
    modY: Math.max(1, whole('modY')),
    offsetX: whole('offsetX'),
    offsetY: whole('offsetY'),
    disabled: options.flag('Disabled') ?? base.disabled,
    noOverlappingOutput: options.flag('NoOverlappingOutput') ?? base.noOverlappingOutput,
    ignoreLock: options.flag('IgnoreLock') ?? base.ignoreLock,
  };
}

/** What a rule map states for all its rules. */
export const usualRuleOptions = (options: Options): RuleOptions =>
  ruleOptions(options, { ...USUAL, noOverlappingOutput: options.flag('NoOverlappingRules') ?? false });

export function mapOptions(options: Options, isLegacy: boolean): MapOptions {
  const [wraps, overflows, matches] = ['WrapBorder', 'OverflowBorder', 'MatchOutsideMap'].map((name) =>
    options.flag(name),
  );
  return {
    deleteTiles: options.flag('DeleteTiles') ?? false,
    radius: clamp(Math.round(options.number('AutomappingRadius') ?? 0), 0, MOST_RADIUS),
    matchInOrder: options.flag('MatchInOrder') ?? isLegacy,
    outside: wraps ? 'wrap' : overflows ? 'overflow' : matches ? 'empty' : 'nothing',
    ignoreLock: options.flag('IgnoreLock') ?? false,
  };
}

export interface InputOptions {
  /** An empty cell of the layer asks for an empty cell. */
  readonly autoEmpty: boolean;
  /** The bits by which a tile may differ. */
  readonly freeFlips: readonly number[];
}

const FLIP_OPTIONS = [
  ['IgnoreHorizontalFlip', FLIP_X],
  ['IgnoreVerticalFlip', FLIP_Y],
  ['IgnoreDiagonalFlip', FLIP_DIAGONAL],
  ['IgnoreHexRotate120', TURN_120],
] as const;

export function inputOptions(options: Options): InputOptions {
  const [strict, auto] = [options.flag('StrictEmpty'), options.flag('AutoEmpty')];
  return {
    autoEmpty: strict ?? auto ?? false,
    freeFlips: FLIP_OPTIONS.flatMap(([name, bit]) => (options.flag(name) ? bit : [])),
  };
}

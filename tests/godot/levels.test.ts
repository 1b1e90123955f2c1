import { describe, expect, it } from 'vitest';
import { example, EXAMPLE_FILES } from '../support/examples';
import { exported } from './exported';
import { FINDINGS } from './findings';
import { generatedLevel } from './generatedLevel';

const EXAMPLES = [...EXAMPLE_FILES.keys()].flatMap((name) => /^(.*)\.tmx$/.exec(name)?.[1] ?? []);
const SEEDS = Array.from({ length: Number(process.env.RANDOM_RUNS ?? 40) }, (_, index) => index + 1);

async function expectCarriedOver(makeLevel) {
  const level = makeLevel();
  const { root, files } = await exported(level);
  for (const kind of ['cells']) expect(await FINDINGS[kind](level, root), kind).toEqual([]);
  const asText = (map) => [...map].map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')]);
  expect(asText((await exported(makeLevel())).files)).toEqual(asText(files));
}

describe('a level is found in its Godot scene, which has the same bytes each time', () => {
  it.each(EXAMPLES)('the example %s', (name) => expectCarriedOver(() => example(name)));

  it.each(SEEDS)('the level of seed %i', (seed) => expectCarriedOver(() => generatedLevel(seed)));
});

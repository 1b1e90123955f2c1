import { LIMITS } from '../../level/limits';
import { type Fail, pastLimit, quoted } from '../formatError';
import type { Scanner } from '../limits/scanner';

/** Besides `LIMITS`, whose `cells` holds here for all levels of a project together. */
export const LDTK_LIMITS = {
  /** In one file. A placed tile takes 13. */
  jsonValues: 20_000_000,
  levels: 10_000,
  /** Of entities. Each becomes a class and a template. */
  definitions: 10_000,
  /** Different values in one IntGrid layer. */
  gridValues: 1024,
  /** Of the coloured squares that stand for all IntGrid values. */
  valuePixels: 2 ** 24,
  /** In a level, and of those that one of them becomes. */
  layers: 256,
} as const;

const memberOf = (json: unknown, name: string): unknown =>
  (json as Record<string, unknown> | null | undefined)?.[name];

function listIn(json: unknown, name: string): readonly unknown[] {
  const list = memberOf(json, name);
  return Array.isArray(list) ? list : [];
}

/** Goes by a project as it was parsed, since checking its shape takes several times as long. */
export function checkCounts(project: unknown, fail: Fail): void {
  const worlds = listIn(project, 'worlds');
  const levels = (worlds.length > 0 ? worlds : [project]).flatMap((world) => listIn(world, 'levels'));
  if (levels.length > LDTK_LIMITS.levels) fail(pastLimit('the project', LDTK_LIMITS.levels, 'levels'));
  if (listIn(memberOf(project, 'defs'), 'entities').length > LDTK_LIMITS.definitions)
    fail(pastLimit('the project', LDTK_LIMITS.definitions, 'kinds of entity'));
  for (const level of levels) {
    const counts = listIn(level, 'layerInstances').map((layer) => listIn(layer, 'entityInstances').length);
    if (counts.reduce((sum, count) => sum + count, 0) <= LIMITS.objects) continue;
    const name = memberOf(level, 'identifier');
    fail(
      `level ${quoted(typeof name === 'string' ? name : '')}: ${pastLimit('the map', LIMITS.objects, 'objects')}`,
    );
  }
}

const [COMMA, BRACKET, BRACE] = [44, 91, 123];

export function ldtkScanner(fail: Fail): Scanner {
  let total = 0;
  return {
    push(text) {
      let count = total;
      for (let at = 0; at < text.length && count <= LDTK_LIMITS.jsonValues; at++) {
        const code = text.charCodeAt(at);
        if (code === COMMA || code === BRACKET || code === BRACE) count++;
      }
      if ((total = count) > LDTK_LIMITS.jsonValues)
        fail(pastLimit('the file', LDTK_LIMITS.jsonValues, 'values'));
    },
    finish: () => undefined,
  };
}

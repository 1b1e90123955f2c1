import { carried, type Field, field, isStated, type Presence, type Rule } from '../schema/field';
import { statedIn } from '../schema/origin';
import { carriedRecord } from '../schema/part';
import { file, integer, lenient, text } from '../schema/scalars';
import { valueName } from '../syntax/tree';

/** The release whose way of writing we follow. Every later one, and 1.8, reads it. */
const VERSIONS = { version: '1.10', tiledversion: '1.10.2' };

/** A file keeps the version that it states for as long as it keeps that version's forms. */
export const VERSION: Rule<unknown> = {
  read(from) {
    from.takeAll(Object.keys(VERSIONS).map((name) => valueName(from.syntax, name)));
    return {};
  },
  write(to) {
    const minor = Number(/^1\.(\d+)/.exec(String(statedIn(to.origin, 'version')))?.[1]);
    // Nothing that is written has changed since 1.9 but `class`, which is kept unless all is to be modern.
    const holds = to.context.modern ? minor >= 10 : to.source !== undefined || minor >= 9;
    for (const [name, current] of Object.entries(VERSIONS)) {
      const key = valueName(to.syntax, name);
      if (holds && to.source) to.keep([key]);
      else to.set(key, holds ? String(statedIn(to.origin, name) ?? current) : current);
    }
  },
};

export const carriedInteger = (name: string, fallback?: number, presence?: Presence): Rule<unknown> =>
  carried(name, lenient(integer), fallback, presence);

export const EDITOR_SETTINGS = carriedRecord(
  'editorsettings',
  carriedRecord('chunksize', carriedInteger('width'), carriedInteger('height')),
  carriedRecord('export', carried('target', file), carried('format', text)),
);

export const CLASS = field('class', text);

/** The class of a tile or object is named `type`, except in the files of Tiled 1.9. */
export function typeOrClass(presence?: Presence): Field<string> {
  const type = field('type', text, presence);
  return {
    read: (from, fallback) => CLASS.read(from, type.read(from, fallback)),
    write(to, value, fallback) {
      const [typeName, className] = [valueName(to.syntax, 'type'), valueName(to.syntax, 'class')];
      const stated = statedIn(to.origin, 'class');
      const saysClass = isStated(stated) || (to.stated(className) && !to.stated(typeName));
      if (saysClass && !to.context.modern) {
        if (value !== fallback) to.keep([typeName]);
        CLASS.write(to, value, fallback);
      } else {
        type.write(to, value, fallback);
        if (!isStated(stated)) to.keep([className]);
      }
    },
  };
}

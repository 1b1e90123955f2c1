import { carried, type Field, field, isStated, type Presence, type Rule } from '../schema/field';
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
    const minor = /^1\.(\d+)/.exec(String(to.stated(valueName(to.syntax, 'version'))?.value))?.[1];
    const holds = to.source && (!to.context.modern || Number(minor) >= 10);
    for (const [name, version] of Object.entries(VERSIONS)) {
      if (holds) to.keep([valueName(to.syntax, name)]);
      else to.set(valueName(to.syntax, name), version);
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
      const stated = to.stated(className);
      if (stated && !to.context.modern && (isStated(stated.value) || !to.stated(typeName))) {
        if (value !== fallback) to.keep([typeName]);
        CLASS.write(to, value, fallback);
      } else {
        type.write(to, value, fallback);
        if (!isStated(stated?.value)) to.keep([className]);
      }
    },
  };
}

import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../../src/formats';
import { importLdtk } from '../../src/formats/ldtk';
import { readFragment, writeFragment } from '../../src/formats/link';
import { readCustomTypes } from '../../src/formats/tiledProject';
import { packGame, unpackGame } from '../../src/player/pack';
import { entities, entity, field, level, project } from '../support/ldtk';
import { meaning, objectsOf, openText, reopen, save, tmj, tmx } from './support';

const utf8 = (text) => new TextEncoder().encode(text);

test.each(['__proto__', 'constructor', 'toString', 'hasOwnProperty'])(
  '%s is an ordinary name',
  async (name) => {
    const members = `<properties><property name="${name}" value="${name}"/></properties>`;
    const properties = `<properties><property name="${name}" type="class" propertytype="${name}">${members}</property></properties>`;
    const body = `${properties}<tileset firstgid="1" source="${name}"/><objectgroup name="${name}" class="${name}"><object name="${name}" type="${name}"/></objectgroup>`;
    const files = { [name]: `<tileset name="${name}" tilewidth="1" tileheight="1"/>` };
    const map = openText(tmx(body, { [name]: 'kept' }), files);
    expect(map.properties).toMatchObject([{ name, propertyType: name, value: [{ name, value: name }] }]);
    expect([map.tilesets[0].tileset.name, map.layers[0].name, objectsOf(map)[0].className]).toEqual([
      name,
      name,
      name,
    ]);
    for (const path of ['a.tmx', 'a.tmj']) {
      expect(meaning(reopen(map, path, files))).toEqual(meaning(map));
      expect(save(map, path)).toMatch(new RegExp(`${name}"?[=:] ?"kept"`));
    }
    expect(openText(tmj({ properties: { [name]: 'old' } })).properties).toMatchObject([
      { name, value: 'old' },
    ]);

    const game = await unpackGame(
      await packGame({ title: name, start: name, levels: new Map([[name, map]]) }),
    );
    expect(meaning(game.levels.get(name))).toEqual(meaning(map));
    const link = { name, start: name, files: new Map([[name, utf8('x')]]), builtIn: [] };
    expect(readFragment(writeFragment(link))).toEqual(link);

    const types = utf8(JSON.stringify({ propertyTypes: [{ name, type: 'enum', values: [name] }] }));
    expect(readCustomTypes('a.tiled-project', types)).toMatchObject([{ name, values: [name] }]);

    const thing = entity(name, 0, 0, { fieldInstances: [field(name, `LocalEnum.${name}`, name)] });
    const json = utf8(JSON.stringify(project([level(name, [entities([thing], { __identifier: name })])])));
    const [[path, imported]] = importLdtk('a.ldtk', json, { files: () => undefined, folder: '' }).levels;
    const { bytes } = writeLevel(imported, path);
    const [object] = objectsOf(readLevel(path, (wanted) => (wanted === path ? bytes : undefined)).level);
    expect([path, object.className]).toEqual([`${name}.tmj`, name]);
    expect(object.properties[0]).toMatchObject({ name, propertyType: name, value: name });
    expect(Object.keys(Object.prototype)).toEqual([]);
  },
);

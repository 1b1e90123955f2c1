import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../../src/formats';

function converted(text, from, to) {
  const { level } = readLevel(from, () => new TextEncoder().encode(text));
  return new TextDecoder().decode(writeLevel(level, to).bytes);
}

// Tiled 1.8.2 misreads these in one syntax or the other, so it cannot be their judge.

test('an image layer still repeats after JSON becomes XML', () => {
  const layers = [{ type: 'imagelayer', id: 1, name: 'Sky', image: '', repeatx: true, repeaty: true }];
  const json = JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: 1,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    layers,
  });
  expect(converted(json, 'a.tmj', 'a.tmx')).toMatch(/<imagelayer [^>]*repeatx="1" repeaty="1"/);
});

test('a list, and a class without members, keep their types when XML becomes JSON', () => {
  const xml = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><properties>
    <property name="bare" type="class" propertytype="Loot"/>
    <property name="steps" type="list"><item type="int" value="4"/><item type="list"><item value="x"/></item></property>
  </properties></map>`;
  expect(JSON.parse(converted(xml, 'a.tmx', 'a.tmj')).properties).toEqual([
    { name: 'bare', type: 'class', propertytype: 'Loot', value: {} },
    {
      name: 'steps',
      type: 'list',
      value: [
        { type: 'int', value: 4 },
        { type: 'list', value: [{ type: 'string', value: 'x' }] },
      ],
    },
  ]);
});

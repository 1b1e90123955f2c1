import { expect, test } from 'vitest';
import { dab, pixelsOf, RED, sheetDriver } from './support';

const sheetOf = (driver) => driver.level.tilesets[0].tileset.image.bytes;

test('a stroke changes its pixels of the sheet and no others, in one step that leaves the map alone', async () => {
  const driver = sheetDriver();
  const before = sheetOf(driver);
  dab(
    driver,
    [0, 1],
    [
      { x: 4, y: 0, pixel: RED },
      { x: -1, y: 5, pixel: RED },
    ],
  );
  const wanted = (await pixelsOf(before)).with(5, RED).with(9 + 8, RED);
  expect(await pixelsOf(sheetOf(driver))).toEqual(wanted);
  expect([...driver.project.changes.keys(), ...driver.project.edits.keys()]).toEqual(['sheet.png']);
  expect(sheetOf(driver.travel('past'))).toBe(before);
  expect(await pixelsOf(sheetOf(driver.travel('future')))).toEqual(wanted);
});

test('a stroke that changes no pixel is no step', () => {
  const driver = dab(sheetDriver(), [0], [{ x: 0, y: 0, pixel: 0x03100000 }]);
  expect(driver.workspace.history.past).toEqual([]);
});

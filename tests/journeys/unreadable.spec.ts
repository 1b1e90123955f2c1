import { expect, test } from './app';

const sheet = (source, firstGid) =>
  `<tileset firstgid="${firstGid}" name="t${firstGid}" tilewidth="16" tileheight="16"><image source="${source}" width="32" height="16"/></tileset>`;
const mapOf = (
  tilesets,
) => `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
  ${tilesets}<layer id="1" name="L" width="2" height="1"><data encoding="csv">1,2</data></layer></map>`;

test('an image that cannot be read is not called missing', async ({ app, page }) => {
  await app.open();
  await app.drop({ 'loose.tga': 'pixels' });
  await expect(page.getByText('loose.tga is a TGA image, which Tilewalk cannot read')).toBeVisible();

  await app.drop({ 'a.tmx': mapOf(sheet('art.psd', 1) + sheet('gone.png', 3)), 'art.psd': '8BPS' });
  const notice = page.getByRole('alert').filter({ hasText: 'art.psd' });
  await expect(notice).toContainText('Missing: gone.png. Drop it here. art.psd is a Photoshop file');
  await app.drop({ 'gone.png': 'II*\0' });
  await expect(notice).toContainText('gone.png is a TIFF image');
  await expect(notice).not.toContainText('Missing');
});

test("one of Tiled's own tilesets is not asked for", async ({ app, page }) => {
  await app.open();
  await app.drop({ 'rules.tmx': mapOf('<tileset firstgid="1" source="ext:rules.tsx"/>') });
  await expect(page.getByRole('note')).toContainText('rules.tsx is built into Tiled');
  await expect(page.getByText(/missing/i)).toHaveCount(0);
});

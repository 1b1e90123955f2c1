// Retakes the manual's pictures from the built site.
import { expect } from '../journeys/app';
import { withBuiltSite } from './builtSite';
import { followFirstLevel } from './firstLevel';

await withBuiltSite(async (app) => {
  const { page } = app;
  const picture = (name) => page.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled' });
  await app.open();
  await app.button('Dismiss the hint').click();
  await page.mouse.move(885, 460);
  await expect(page.getByText('Walkable')).toBeVisible();
  await expect(page.getByLabel('Verdict', { exact: true })).not.toContainText('Checking');
  await picture('editor');
  await followFirstLevel(app, picture);
});

// The script of an exported game. The page holds the pack as base64, in its one template.
import { gamePlatform } from './gamePlatform';
import { mountGame } from './mount';
import { unpackGame } from './pack';

async function start(): Promise<void> {
  const text = atob(document.querySelector('template')?.innerHTML ?? '');
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  await mountGame(document.body, await unpackGame(bytes), gamePlatform());
}

start().catch((error: unknown) => {
  document.body.textContent = `This game could not be started. The file may be incomplete. (${String(error)})`;
});

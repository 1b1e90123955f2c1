import { version } from '../../package.json';
import { database } from './database';

/** The system's clipboard cannot hold tilesets with their images, so tabs share what is copied through the database. */
export async function storeClip(clip: object): Promise<void> {
  await (await database()).put('clipboard', clip, version);
}

export async function loadClip(): Promise<unknown> {
  return (await database()).get('clipboard', version);
}

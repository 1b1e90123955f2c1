import { asFileName } from '../level/paths';
import { runJob } from '../storage/background/runJob';
import { blobOf } from '../storage/background/task';
import { download } from '../storage/disk/download';
import { listProjects } from '../storage/shelf';
import { messageOf, notify, whileBusy } from './shell';

/** Downloads a stored project without opening it. `isUnsound` adds its records as they are. */
export async function downloadStored(id: string, name: string, isUnsound: boolean): Promise<void> {
  download(`${asFileName(name)}.zip`, await blobOf(await runJob('rescue', { id, isUnsound })));
}

export async function reportUnopened(id: string, error: unknown): Promise<void> {
  const listing = (await listProjects().catch(() => [])).find((each) => each.id === id);
  if (!listing) {
    notify({ kind: 'error', text: messageOf(error) });
    return;
  }
  const cause = listing.isNewer
    ? 'was stored by a newer Tilewalk. Update this one to open it'
    : `is damaged and cannot be opened (${messageOf(error)}). File, Your projects has its snapshots`;
  const run = (): void => void whileBusy('Packing the project', () => downloadStored(id, listing.name, true));
  notify({
    kind: 'error',
    text: `“${listing.name}” ${cause}. It is left as it is.`,
    action: { label: 'Download', run },
  });
}

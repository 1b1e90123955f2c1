import { asFileName } from '../../level/paths';
import { runJob } from '../../storage/background/runJob';
import { blobOf } from '../../storage/background/task';
import { download } from '../../storage/disk/download';
import { loadProject } from '../../storage/loadProject';
import { listProjects } from '../../storage/projectList';
import { storeAsSaved } from '../../storage/storedAsSaved';
import { hasUnsavedWork } from '../../storage/unsaved';
import { projectPlan } from '../files/savePlan';
import { messageOf, notify, whileReading } from '../shell/shell';
import { getState } from '../store';

/** Downloads a stored project without opening it. Of one that `isUnsound` or cannot be read, the records go along as they are. */
export async function downloadStored(id: string, name: string, isUnsound: boolean): Promise<void> {
  const { project: open } = getState();
  const isOpen = open.id === id;
  const stored = isUnsound || isOpen ? undefined : await loadProject(id).catch(() => undefined);
  const project = isOpen && !isUnsound ? open : stored?.project;
  if (!project) {
    await download(`${asFileName(name)}.zip`, await blobOf(await runJob('rescue', { id, isUnsound: true })));
    return;
  }
  // The first map does not wait for this code.
  const { downloadAs } = await import('../files/saving');
  const saved = await downloadAs(project, projectPlan(project), {});
  if (saved && stored && !project.folder && hasUnsavedWork(project)) await storeAsSaved(stored, saved);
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
  const run = (): void =>
    void whileReading('Packing the project', () => downloadStored(id, listing.name, true));
  notify({
    kind: 'error',
    text: `“${listing.name}” ${cause}. It is left as it is.`,
    action: { label: 'Download', run },
  });
}

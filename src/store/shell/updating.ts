import { hasUnwrittenWork, settled } from '../projects/autosave';
import { notify } from './shell';
import { getState } from '../store';

/** Why a reload would lose something now. */
function obstacle(): string | undefined {
  const { desk, busy, question, behind } = getState();
  if (desk.active) return 'Finish the edit that is under way, or cancel it with Escape. Then reload.';
  if (busy ?? question ?? behind.size > 0) return 'Tilewalk is still working. Reload when it is done.';
  if (hasUnwrittenWork())
    return 'Your latest work is not stored in this browser, and a reload would lose it. Save it as files first, then reload from the browser.';
  return undefined;
}

/** Reloads once autosave is done, or says why not. */
export async function reloadForUpdate(): Promise<void> {
  await settled();
  const text = obstacle();
  if (text) notify({ kind: 'info', text, refusal: true });
  else location.reload();
}

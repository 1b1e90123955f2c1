import { FileQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { missingFiles } from '../../level/references';
import { locateMissing } from '../../store/missing';
import { named } from '../../store/shell';
import { useStore } from '../../store/store';

/** Asks for the files that the open map has placeholders for. */
export function MissingFiles(): ReactNode {
  const missing = useStore(useShallow(({ desk, play }) => (play ? [] : missingFiles(desk.history.present))));
  return (
    missing.length > 0 && (
      <div className="chip notice error" role="alert" title={missing.join('\n')}>
        <FileQuestion size={16} />
        <p>
          Missing: <b>{named(missing)}</b>. Drop {missing.length > 1 ? 'them' : 'it'} here. Saving loses
          nothing meanwhile.
        </p>
        <button type="button" className="button" onClick={() => void locateMissing()}>
          Locate…
        </button>
      </div>
    )
  );
}

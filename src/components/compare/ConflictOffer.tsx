import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../level/wording';
import { withComparing } from '../../store/compare/onDemand';

/** It stays for as long as the open map holds conflicts. */
export function ConflictOffer({ count }: { count: number }): ReactNode {
  const open = (): unknown => withComparing(({ compareWith }) => compareWith({ kind: 'conflicts' }));
  return (
    <div className="chip notice error" role="alert">
      <TriangleAlert size={16} />
      <p>A merge left {counted(count, 'conflict')} in this map or its tilesets.</p>
      <button type="button" className="button primary" onClick={open}>
        Settle…
      </button>
    </div>
  );
}

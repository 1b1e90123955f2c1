import { Mountain } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../controls/CommandButton';

export function TerrainButton(): ReactNode {
  return <CommandButton name="terrain" icon={Mountain} />;
}

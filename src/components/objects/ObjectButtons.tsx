import { MapPinPlus, MousePointer2, VectorSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../controls/CommandButton';

export function ObjectButtons(): ReactNode {
  return (
    <>
      <CommandButton name="place" icon={MapPinPlus} />
      <CommandButton name="drawObject" icon={VectorSquare} />
      <CommandButton name="select" icon={MousePointer2} />
    </>
  );
}

import { type ReactNode, useEffect } from 'react';
import { customTypesFault } from '../../store/objectTypes';
import { notify } from '../../store/shell';
import { useStore } from '../../store/store';
import { Section } from '../panels/Section';
import { ObjectList } from './ObjectList';

export function ObjectsPanel(): ReactNode {
  const fault = useStore(customTypesFault);
  const projectId = useStore(({ project }) => project.id);
  useEffect(() => {
    if (fault) notify({ kind: 'error', text: `${fault}. Its classes and enums are left out.` });
  }, [fault, projectId]);
  return (
    <Section title="Objects" startsFolded>
      <ObjectList />
    </Section>
  );
}

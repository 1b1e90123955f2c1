import type { ReactNode } from 'react';
import { Modal } from '../dialogs/Modal';
import { ProjectList } from './ProjectList';

export function ProjectsDialog(): ReactNode {
  return (
    <Modal title="Your projects" width={680}>
      <ProjectList />
    </Modal>
  );
}

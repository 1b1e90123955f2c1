import './share.css';
import type { ReactNode } from 'react';
import { Modal } from '../dialogs/Modal';
import { FriendPane } from './FriendPane';

export function ShareDialog(): ReactNode {
  return (
    <Modal title="Share" width={600}>
      <FriendPane />
    </Modal>
  );
}

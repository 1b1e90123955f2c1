import './share.css';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { Modal } from '../dialogs/Modal';
import { onDemand } from '../onDemand';
import { FriendPane } from './FriendPane';
import { StoryPane } from './StoryPane';
import { closeDialog } from '../../store/shell/shell';

const EnginePane = onDemand(
  async () => (await import('./EnginePane')).EnginePane,
  closeDialog,
  <p className="muted">Loading…</p>,
);

const OnSavePane = onDemand(
  async () => (await import('./onSave/OnSavePane')).OnSavePane,
  closeDialog,
  <p className="muted">Loading…</p>,
);

export function ShareDialog({
  tab = 'friend',
}: {
  tab?: 'friend' | 'story' | 'engine' | 'exports';
}): ReactNode {
  return (
    <Modal title="Share" width={660}>
      <Tabs.Root className="share-tabs" defaultValue={tab}>
        <Tabs.List aria-label="Share">
          <Tabs.Trigger value="friend">With a friend</Tabs.Trigger>
          <Tabs.Trigger value="story">Story and sound</Tabs.Trigger>
          <Tabs.Trigger value="engine">To an engine</Tabs.Trigger>
          <Tabs.Trigger value="exports">Export on save</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="friend" tabIndex={-1}>
          <FriendPane />
        </Tabs.Content>
        <Tabs.Content value="story" tabIndex={-1}>
          <StoryPane />
        </Tabs.Content>
        <Tabs.Content value="engine" tabIndex={-1}>
          <EnginePane />
        </Tabs.Content>
        <Tabs.Content value="exports" tabIndex={-1}>
          <OnSavePane />
        </Tabs.Content>
      </Tabs.Root>
    </Modal>
  );
}

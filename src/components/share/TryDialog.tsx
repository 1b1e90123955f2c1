import './share.css';
import { Dialog } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { mountGame } from '../../player/mount';
import { art } from '../../store/view/art';
import { gatherFrom, friendsGame } from '../../store/export/sharing';
import { stopPlaying } from '../../store/play/playing';
import type { DialogSubjects } from '../../store/shell/dialogs';
import { messageOf, notify, showDialog } from '../../store/shell/shell';

/** Plays the game over the editor, as a friend first meets it. */
export function TryDialog({ start, back }: DialogSubjects['tryGame']): ReactNode {
  const [root, setRoot] = useState<HTMLElement | null>(null);
  useEffect(() => {
    if (!root) return;
    stopPlaying();
    const control = new AbortController();
    const leave = (): void => showDialog(back);
    const mounting = gatherFrom(start, control.signal)
      .then((game) =>
        mountGame(root, friendsGame(game), art.platform, {
          actions: { 'Back to Share': leave },
          isTrial: true,
        }),
      )
      .catch((cause: unknown) => {
        if (control.signal.aborted) return;
        notify({ kind: 'error', text: messageOf(cause) });
        leave();
      });
    return () => {
      control.abort();
      void mounting.then((stop) => stop?.());
    };
  }, [root, start, back]);
  return (
    <Dialog.Root open onOpenChange={() => showDialog(back)}>
      <Dialog.Portal>
        <Dialog.Content
          className="game-trial"
          aria-describedby={undefined}
          // The list of levels offers Escape as its own way back.
          onEscapeKeyDown={(event) => root?.querySelector('[data-scene=levels]') && event.preventDefault()}
        >
          <Dialog.Title className="unseen">The game as a friend gets it</Dialog.Title>
          <div ref={setRoot} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

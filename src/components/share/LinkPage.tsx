import { type ReactNode, useEffect, useRef, useState } from 'react';
import { mountGame } from '../../player/mount';
import { art } from '../../store/view/art';
import { newProject } from '../../project/project';
import { keepOffline, useUpdateReady } from '../../store/shell/offline';
import { messageOf } from '../../store/shell/shell';
import type { Copy } from '../../store/projects/startup';
import { readVisit } from '../../store/import/visiting';

/** Plays the game in the address. `onLeave` opens the editor: on a copy of the game, or on the visitor's own work. */
export function LinkPage({ onLeave }: { onLeave: (copy?: Copy) => void }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();
  const isUpdateReady = useUpdateReady();
  useEffect(() => {
    const mounting = readVisit(location.hash).then(({ game, name, files }) => {
      document.title = `${game.title} – Tilewalk`;
      const edit = (): void => onLeave({ project: newProject(name, files), path: game.start });
      return ref.current
        ? mountGame(ref.current, game, art.platform, { actions: { 'Edit a copy': edit } })
        : undefined;
    });
    const stopping = mounting.catch((error: unknown) => setFailure(messageOf(error)));
    void stopping.then(keepOffline);
    return () => void stopping.then((stop) => stop?.());
  }, [onLeave]);
  if (failure === undefined) return <div ref={ref} />;
  return (
    <main className="plain-page">
      <img src="icon.png" alt="" width={64} height={64} />
      <h1>There is no game to play here</h1>
      <p role="alert">{failure}</p>
      {/* The link may come from a newer release than the stored one. */}
      {isUpdateReady && (
        <button type="button" onClick={() => location.reload()}>
          Reload to update
        </button>
      )}
      <button type="button" onClick={() => onLeave()}>
        Open the editor
      </button>
    </main>
  );
}

import { Map as MapIcon } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Listing } from '../../storage/projectList';
import { THUMBNAIL, thumbnailOf } from '../../store/projects/list';

/** Making the picture reads the project, so this is also where damage is found. */
export function Thumbnail({ listing, onDamage }: { listing: Listing; onDamage: () => void }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isDrawn, setDrawn] = useState(false);
  const draw = useEffectEvent(async (signal: AbortSignal) => {
    const picture = await thumbnailOf(listing, signal).catch(onDamage);
    const context = canvas.current?.getContext('2d');
    if (!picture || !context) return;
    context.reset();
    context.drawImage(picture, 0, 0);
    setDrawn(true);
  });
  useEffect(() => {
    const controller = new AbortController();
    void Promise.resolve(controller.signal).then(draw);
    return () => controller.abort();
  }, [listing.id, listing.revision]);
  return (
    <span className="project-picture">
      <canvas ref={canvas} {...THUMBNAIL} />
      {!isDrawn && <MapIcon size={22} strokeWidth={1.5} />}
    </span>
  );
}

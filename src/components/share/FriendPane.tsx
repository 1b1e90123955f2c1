import { Check, Copy, FileArchive, FileDown, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { fileName } from '../../level/paths';
import { counted } from '../../level/wording';
import { useCheck } from '../../store/checking';
import { downloadGame, type Offer, prepareOffer } from '../../store/sharing';
import { messageOf, named } from '../../store/shell';
import { VERDICT_ICONS } from '../check/CheckBadge';
import { badgeOf } from '../check/wording';
import { Failure, useExport } from './exporting';
import { linkWarnings } from './linkAdvice';

function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="share-warning">
      <TriangleAlert size={15} />
      <span>{children}</span>
    </p>
  );
}

function Verdict({ offer }: { offer: Offer | undefined }): ReactNode {
  const { text, tone } = useCheck(useShallow(badgeOf));
  const problems = useCheck((state) => state.problems?.length ?? 0);
  const Icon = VERDICT_ICONS[tone];
  const others = offer ? offer.game.levels.size - 1 : 0;
  return (
    <div className="share-verdict">
      <span className={`check-badge ${tone}`}>
        <Icon size={14} />
        <output aria-label="Verdict">{text}</output>
        {problems > 0 && <span className="check-count">{counted(problems, 'problem')}</span>}
      </span>
      {offer && (
        <span className="muted">
          {fileName(offer.game.start)}
          {others > 0 && `, and the ${counted(others, 'map')} that it leads to`}
        </span>
      )}
    </div>
  );
}

function LinkRow({ link, onError }: { link: string; onError: (text: string) => void }): ReactNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      onError('The browser did not allow copying. Select the link and copy it yourself.');
    }
  }
  return (
    <div className="share-row">
      <input
        className="input"
        aria-label="Link"
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button type="button" className="button" onClick={() => void copy()}>
        {copied ? <Check size={15} /> : <Copy size={15} />}
        {copied ? 'Copied' : 'Copy link'}
      </button>
    </div>
  );
}

function Ways({ offer, onError }: { offer: Offer; onError: (text: string) => void }): ReactNode {
  const { game, link, lackingArt } = offer;
  const { run, outcome } = useExport();
  const warnings = link === undefined ? ['This game is too large for a link.'] : linkWarnings(link);
  return (
    <>
      {game.missing.length > 0 && (
        <Warning>The game leads to {named(game.missing)}, which the project lacks or cannot read.</Warning>
      )}
      {lackingArt.length > 0 && (
        <Warning>
          Placeholders will stand in for {named(lackingArt)}, which the project lacks or cannot read.
        </Warning>
      )}
      <section className="share-way">
        <h3>One file</h3>
        <p className="muted">
          The whole game as a web page. It plays offline, by keyboard, touch or gamepad, and needs nothing
          else.
        </p>
        <div className="share-row">
          <button
            type="button"
            className="button primary"
            onClick={() => run(() => downloadGame(game, 'html'))}
          >
            <FileDown size={15} />
            Download HTML file
          </button>
          <button type="button" className="button" onClick={() => run(() => downloadGame(game, 'zip'))}>
            <FileArchive size={15} />
            Zip for itch.io
          </button>
          {outcome}
        </div>
      </section>
      <section className="share-way">
        <h3>A link</h3>
        <p className="muted">
          The game is inside the link, and is sent to no server. Whoever opens it can play, and edit a copy.
        </p>
        {link !== undefined && <LinkRow link={link} onError={onError} />}
        {warnings.length > 0 && <Warning>{warnings.join(' ')} Send the HTML file instead.</Warning>}
      </section>
    </>
  );
}

/** The game as a file or a link. */
export function FriendPane(): ReactNode {
  const [offer, setOffer] = useState<Offer>();
  const [error, setError] = useState<string>();
  useEffect(() => void prepareOffer().then(setOffer, (cause: unknown) => setError(messageOf(cause))), []);
  return (
    <>
      <Verdict offer={offer} />
      {offer?.obstacle && <Warning>{offer.obstacle}</Warning>}
      {offer && !offer.obstacle && <Ways offer={offer} onError={setError} />}
      {!offer && !error && <p className="muted">Gathering the game…</p>}
      <Failure text={error} />
    </>
  );
}

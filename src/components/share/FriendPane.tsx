import { conflictedFiles } from '../../level/conflictNotes';
import { Check, Copy, FileArchive, FileDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Pack } from '../../check/starts';
import { fileName } from '../../level/paths';
import { counted } from '../../level/wording';
import { packChoices } from '../../store/export/shareStarts';
import { downloadGame, type Offer, prepareOffer } from '../../store/export/sharing';
import { messageOf, named } from '../../store/shell/shell';
import { Failure, GATHERING, useExport, Warning } from './exporting';
import { linkWarnings } from './linkAdvice';
import { PackVerdict } from './PackVerdict';
import { audioSize, audioWarnings } from './soundWording';
import { TryButton } from './TryButton';
import { useLoaded } from './useLoaded';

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
  const { game, link, lackingArt, oldArt, sound } = offer;
  const conflicted = conflictedFiles(game.levels);
  const { run, outcome } = useExport();
  const tooLarge = `This game is too large for a link${sound.audio.files.size > 0 ? ' with its audio' : ''}.`;
  const warnings = link === undefined ? [tooLarge] : linkWarnings(link);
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
      {conflicted.length > 0 && (
        <Warning>
          A merge left conflicts in {named(conflicted)}. The game will have our side of each. To settle them
          first, go to the Problems tab.
        </Warning>
      )}
      {oldArt.length > 0 && (
        <Warning>
          The art of {named(oldArt)} is out of date. To redraw it first, go to the Problems tab.
        </Warning>
      )}
      {audioWarnings(sound).map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
      <section className="share-way">
        <h3>One file</h3>
        <p className="muted">
          The whole game as a web page. It plays offline, by keyboard, touch or gamepad, and needs nothing
          else. {audioSize(sound.audio)}
        </p>
        <div className="share-row">
          <button
            type="button"
            className="button primary"
            onClick={() => run((signal) => downloadGame(game, 'html', signal))}
          >
            <FileDown size={15} />
            Download HTML file
          </button>
          <button
            type="button"
            className="button"
            onClick={() => run((signal) => downloadGame(game, 'zip', signal))}
          >
            <FileArchive size={15} />
            Zip for itch.io
          </button>
          {outcome}
          <TryButton start={game.start} back="share" />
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

function Game({ pack }: { pack: Pack }): ReactNode {
  const [offer, setOffer] = useState<Offer>();
  const [error, setError] = useState<string>();
  const { start, levels, leftOut } = pack;
  useEffect(() => {
    const control = new AbortController();
    prepareOffer(start, control.signal).then(
      setOffer,
      (cause: unknown) => control.signal.aborted || setError(messageOf(cause)),
    );
    return () => control.abort();
  }, [pack, start]);
  const others = offer ? offer.game.levels.size - 1 : 0;
  return (
    <>
      <PackVerdict starts={levels} onError={setError}>
        <span className="muted">
          {fileName(start)}
          {others > 0 && `, and the ${counted(others, 'map')} that it leads to`}
        </span>
      </PackVerdict>
      {leftOut.length > 0 && <Warning>Starting here leaves out {named(leftOut)}.</Warning>}
      {offer?.obstacle && <Warning>{offer.obstacle}</Warning>}
      {offer && !offer.obstacle && <Ways offer={offer} onError={setError} />}
      {!offer && !error && GATHERING}
      <Failure text={error} />
    </>
  );
}

/** The game as a file or a link. */
export function FriendPane(): ReactNode {
  const { value: packs = [], error } = useLoaded(packChoices);
  const [chosen, setChosen] = useState(0);
  const pack = packs[chosen] ?? packs[0];
  if (!pack) return error ? <Failure text={error} /> : GATHERING;
  return (
    <>
      {packs.length > 1 && (
        <label className="share-row">
          Start in
          <select className="input" value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
            {packs.map(({ start, leftOut }, index) => (
              <option key={start} value={index}>
                {leftOut.length > 0 ? start : `${start} (the whole game)`}
              </option>
            ))}
          </select>
        </label>
      )}
      <Game key={pack.start} pack={pack} />
    </>
  );
}

import { Link } from 'lucide-react';
import { Suspense, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { makeLink } from '../state/links.ts';
import { useText } from '../text/text.ts';
import { CopyField } from './copy-field.tsx';
import { lazyPart } from './lazy-part.tsx';

const OtherWays = lazyPart(() => import('../saved/other-ways.tsx'));

/** Chat and mail programs often cut a longer link. */
const SAFE_LENGTH = 2000;

export function Share() {
  const t = useText();
  const [made, setMade] = useState<{ link?: string }>();
  const link = made?.link ?? '';
  const panel = useRef<HTMLDivElement>(null);

  async function share() {
    const link = await makeLink();
    flushSync(() => setMade({ link }));
    panel.current!.showPopover();
    panel.current!.querySelector('input')?.focus();
  }

  return (
    <>
      <button className="primary" onClick={() => void share()}>
        <Link size={15} aria-hidden />
        {t.share.button}
      </button>
      <div ref={panel} className="popover" popover="auto">
        <p>{t.share.help}</p>
        {link && <CopyField label={t.share.link} value={link} />}
        {link.length > SAFE_LENGTH && <p className="warning">{t.share.long(link.length)}</p>}
        <Suspense>{made && <OtherWays link={made.link} />}</Suspense>
      </div>
    </>
  );
}

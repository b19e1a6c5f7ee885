import { Link } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { makeLink } from '../state/links.ts';
import { useText } from '../text/text.ts';

/** Chat and mail programs often cut a longer link. */
const SAFE_LENGTH = 2000;

export function Share() {
  const t = useText();
  const [link, setLink] = useState('');
  const [isCopied, setCopied] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);

  async function share() {
    const made = await makeLink();
    if (made === undefined) return;
    flushSync(() => {
      setLink(made);
      setCopied(false);
    });
    panel.current!.showPopover();
    input.current!.focus();
  }

  function copy() {
    input.current!.select();
    // The clipboard API is missing on a classroom's plain-HTTP address. This works everywhere.
    setCopied(document.execCommand('copy'));
  }

  return (
    <>
      <button className="primary" onClick={() => void share()}>
        <Link size={15} aria-hidden />
        {t.share.button}
      </button>
      <div ref={panel} className="popover" popover="auto">
        <p>{t.share.help}</p>
        {link && (
          <div className="field-row">
            <input
              ref={input}
              aria-label={t.share.link}
              value={link}
              readOnly
              onFocus={(event) => event.target.select()}
            />
            <button className="primary" onClick={copy} aria-live="polite">
              {isCopied ? t.share.copied : t.share.copy}
            </button>
          </div>
        )}
        {link.length > SAFE_LENGTH && <p className="warning">{t.share.long(link.length)}</p>}
      </div>
    </>
  );
}

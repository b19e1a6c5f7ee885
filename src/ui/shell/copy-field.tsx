import { useRef, useState } from 'react';
import { useText } from '../text/text.ts';

export function CopyField({ label, value }: { label: string; value: string }) {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy() {
    input.current!.select();
    // The clipboard API is missing on a classroom's plain-HTTP address. This works everywhere.
    if (document.execCommand('copy')) setCopied(value);
  }

  return (
    <div className="field-row">
      <input
        ref={input}
        aria-label={label}
        value={value}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <button className="primary" onClick={copy} aria-live="polite">
        {copied === value ? t.share.copied : t.share.copy}
      </button>
    </div>
  );
}

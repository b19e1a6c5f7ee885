import { useMemo, useRef } from 'react';
import { encode } from 'uqr';
import { useWords } from '../text/bilingual.ts';
import { WORDS } from './words.ts';

/** The largest code holds this many bytes. */
export const QR_CAPACITY = 2953;
const QUIET_ZONE = 4;
/** It is rounded up to whole pixels for each square, since uneven squares can't be read. */
const LEAST_WIDTH = 200;

/** Black on white in either theme, since not every camera reads the reverse. */
export function QrCode({ link }: { link: string }) {
  const words = useWords(WORDS);
  const dialog = useRef<HTMLDialogElement>(null);
  const code = useMemo(() => {
    const { size, data } = encode(link, { ecc: 'L', border: QUIET_ZONE });
    const path = data
      .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
    return (
      <svg
        viewBox={`0 0 ${size} ${size}`}
        style={{ width: size * Math.ceil(LEAST_WIDTH / size) }}
        role="img"
        aria-label={words.qr}
        shapeRendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={path} fill="#000" />
      </svg>
    );
  }, [link, words]);
  return (
    <div className="qr-code">
      {code}
      <button className="outlined" onClick={() => dialog.current!.showModal()}>
        {words.project}
      </button>
      <dialog ref={dialog} aria-label={words.qr}>
        {code}
        <button className="primary" onClick={() => dialog.current!.close()}>
          {words.close}
        </button>
      </dialog>
    </div>
  );
}

import { describeCause } from '../../classroom/file.ts';
import type { Remark, Review } from '../../worker/instructor.ts';
import { useWords } from '../text/bilingual.ts';
import { MISTAKE_WORDS } from './mistake-words.ts';
import { WORDS } from './words.ts';

interface Props {
  review?: Review;
  /** Without this, a remark is told with no line. */
  onLine?: (line: number) => void;
}

export function Remarks({ review, onLine }: Props) {
  const words = useWords(WORDS);
  const wording = useWords(MISTAKE_WORDS);
  const list = (remarks: Remark[] | undefined, kind: 'mistake' | 'caution') =>
    remarks?.map(({ line, cause }, index) => (
      <p
        key={index}
        className={`verdict ${kind}`}
        data-holds={kind === 'mistake' ? false : undefined}
      >
        {onLine && (
          <button className="line-number" onClick={() => onLine(line)}>
            {words.line(line)}
          </button>
        )}
        {describeCause(cause, wording)}
      </p>
    ));
  return (
    <div className="stack" role="status">
      {list(review?.mistakes, 'mistake')}
      {list(review?.warnings, 'caution')}
    </div>
  );
}

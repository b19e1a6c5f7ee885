import { ArrowRight } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { Conversion } from '../../engine/inspect/conversion.ts';
import { goToIteration, run } from '../state/actions.ts';
import { useText } from '../text/text.ts';

const GivenUp = lazy(() => import('../views/listpack/given-up.tsx'));

interface Props {
  conversion: Conversion;
  width: number;
  isPreview: boolean;
}

/** What a value was, and the rule that ended it. What it became is the picture below. */
export function Promotion({ conversion, width, isPreview }: Props) {
  const t = useText();
  const { from, to, rule, before, bytesBefore, bytesAfter, iteration } = conversion;
  const { encodings } = t.stage;
  return (
    <div className="promotion">
      <div className="rule" role="note">
        <strong>
          {from} <ArrowRight size={15} aria-label="→" /> {to}
        </strong>
        <p>
          {isPreview && `${t.promotion.would(encodings[from], encodings[to])} `}
          {t.promotion.rule(rule)}{' '}
          {bytesBefore &&
            t.promotion.memory(bytesBefore, bytesAfter, to === 'skiplist' || to === 'hashtable')}
        </p>
        {iteration && !isPreview && (
          <button onClick={() => goToIteration(iteration)}>{t.promotion.goTo}</button>
        )}
      </div>
      <Suspense>{before && <GivenUp picture={before} width={width} />}</Suspense>
    </div>
  );
}

export function PromotionOffer({ lines }: { lines: string[] }) {
  const t = useText();
  return (
    <div className="promotion-offer">
      <p>{t.promotion.offer}</p>
      <button className="primary" onClick={() => run(lines.join('\n'), { view: 'structure' })}>
        {t.promotion.button}
      </button>
    </div>
  );
}

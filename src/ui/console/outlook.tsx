import { usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';
import { Replies } from './entry.tsx';

/** The reply that Enter would get. Where the transcript is out of sight, the last reply stands here otherwise. */
export function Outlook() {
  const t = useText();
  const { outcome, isTooCostly } = usePlayground((state) => state.preview);
  const latest = usePlayground(({ frame }) => frame?.lines[frame.inForce - 1]);

  if (isTooCostly) return <p className="outlook">{t.prompt.tooCostly}</p>;
  if (outcome && (outcome.deliveryCount > 0 || outcome.waiting || outcome.problem)) {
    return (
      <div className="outlook" role="status" aria-label={t.prompt.preview} tabIndex={0}>
        <b>{t.prompt.wouldReply}</b>
        <div>
          <Replies line={outcome} namesClients />
        </div>
      </div>
    );
  }
  return (
    latest && (
      <div className="last-reply" role="status" tabIndex={0}>
        <Replies key={latest.id} line={latest} namesClients />
      </div>
    )
  );
}

import { X } from 'lucide-react';
import { type Notice, setState, usePlayground } from '../state/store.ts';
import { type Text, useText } from '../text/text.ts';
import { IconButton } from './icon-button.tsx';

function wordsFor(notice: Notice, { notices }: Text): string {
  if (notice.kind === 'link') return notices.link[notice.problem];
  return notice.kind === 'fault' ? notices.fault(notice.message) : notices.unsaved;
}

export function NoticeBar() {
  const t = useText();
  const notice = usePlayground((state) => state.notice);
  return (
    notice && (
      <div className="notice" role="alert">
        <p>{wordsFor(notice, t)}</p>
        <IconButton
          icon={X}
          label={t.notices.dismiss}
          onClick={() => setState({ notice: undefined })}
        />
      </div>
    )
  );
}

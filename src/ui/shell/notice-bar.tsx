import { X } from 'lucide-react';
import type { Cleaning } from '../../scenario/paste.ts';
import { downloadScenario } from '../state/actions.ts';
import { type Notice, setState, usePlayground } from '../state/store.ts';
import { type Text, useText } from '../text/text.ts';
import { IconButton } from './icon-button.tsx';

function wordsFor(notice: Notice, { notices }: Text): string {
  switch (notice.kind) {
    case 'link':
      return notices.link[notice.problem];
    case 'fault':
      return notices.fault(notice.message);
    case 'refused':
      return notices.refused[notice.refusal];
    case 'unsaved':
      return notices.unsaved;
    case 'cleaned': {
      const cleanings = Object.entries(notice.cleanings) as [Cleaning, number][];
      return notices.cleaned(
        cleanings.map(([cleaning, lines]) => `${notices.cleanings[cleaning]} (${lines})`),
      );
    }
  }
}

export function NoticeBar() {
  const t = useText();
  const notice = usePlayground((state) => state.notice);
  return (
    notice && (
      <div
        className="notice"
        data-kind={notice.kind}
        role={notice.kind === 'cleaned' ? 'status' : 'alert'}
      >
        <p>{wordsFor(notice, t)}</p>
        {notice.kind === 'unsaved' && (
          <button className="outlined" onClick={downloadScenario}>
            {t.notices.download}
          </button>
        )}
        <IconButton
          icon={X}
          label={t.notices.dismiss}
          onClick={() => setState({ notice: undefined })}
        />
      </div>
    )
  );
}

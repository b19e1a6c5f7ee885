import { useState } from 'react';
import { Mistake, textOf } from '../../classroom/file.ts';
import { sheets } from '../../classroom/sheet.ts';
import { LinkError } from '../../scenario/link-error.ts';
import { FileButton } from '../shell/file-button.tsx';
import { setState } from '../state/store.ts';
import { useWords } from '../text/bilingual.ts';
import { replaceDraft } from './draft.ts';
import { Remarks } from './remarks.tsx';
import { reportFault } from './use-review.ts';
import { WORDS } from './words.ts';

/** Opens either kind of file: an instructor's becomes the draft, and a student's opens to be answered. */
export function OpenFile({ label, className }: { label: string; className?: string }) {
  const words = useWords(WORDS);
  const [refusal, setRefusal] = useState<Mistake | LinkError | 'handIn'>();

  async function open(file: File) {
    try {
      const text = textOf(new Uint8Array(await file.arrayBuffer()));
      const isFile = (kind: string) => /^\s*\{/.test(text) && text.includes(`"${kind}"`);
      if (isFile('keyglassHandIn')) return setRefusal('handIn');
      setRefusal(undefined);
      if (isFile('keyglassSheet'))
        return setState({ side: { kind: 'sheet', sheet: sheets.fromFile(text) } });
      replaceDraft(text);
      setState(({ side }) =>
        side?.kind === 'classroom' && side.page
          ? {}
          : { side: { kind: 'classroom', page: 'write' } },
      );
    } catch (error) {
      if (!(error instanceof Mistake || error instanceof LinkError)) throw error;
      setRefusal(error);
    }
  }

  return (
    <>
      <FileButton
        label={label}
        className={className}
        onFiles={([file]) => void open(file).catch(reportFault)}
      />
      {refusal instanceof Mistake ? (
        <Remarks review={{ mistakes: [refusal], warnings: [] }} />
      ) : (
        refusal && (
          <p className="verdict" data-holds={false} role="alert">
            {refusal === 'handIn'
              ? words.isHandIn
              : refusal.problem === 'newer'
                ? words.newerSheet
                : words.damagedSheet}
          </p>
        )
      )}
    </>
  );
}

import { lazy, Suspense, useRef, useState } from 'react';
import { setState } from '../../state/store.ts';
import { useWords } from '../../text/bilingual.ts';
import { WORDS } from './words.ts';

const CsvForm = lazy(() => import('./csv-form.tsx'));

export function CsvButton() {
  const words = useWords(WORDS);
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<{ id: number; name: string; bytes: Uint8Array }>();

  async function take(input: HTMLInputElement) {
    const chosen = input.files![0];
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    // The same file may be chosen again, once it is mended.
    input.value = '';
    setFile({ id: (file?.id ?? 0) + 1, name: chosen.name, bytes });
  }

  return (
    <>
      <button className="outlined" onClick={() => picker.current!.click()}>
        {words.loadCsv}
      </button>
      <input
        ref={picker}
        type="file"
        accept=".csv,.tsv,.txt"
        hidden
        onChange={({ target }) => {
          take(target).catch(({ message }: Error) =>
            setState({ notice: { kind: 'fault', message } }),
          );
        }}
      />
      {file && (
        <Suspense>
          <CsvForm
            key={file.id}
            name={file.name}
            bytes={file.bytes}
            close={() => setFile(undefined)}
          />
        </Suspense>
      )}
    </>
  );
}
